//! What happens at every card table.

use alloc::vec::Vec;

use philos_core::{
    Player, Secret,
    cards::{Card, Dealt, Held},
};

use super::{Felt, spread::Spread};
use crate::{
    message,
    picture::{
        happening::{Action, Happening, Motion},
        thing::Thing,
    },
    words::message::{Arg, Message},
};

impl Happening {
    /// A card was `dealt` from the stock of a [`Felt`], and left the viewer knowing these `hands`. A
    /// player is said to draw it if it `is_drawn` in play.
    pub fn from_stock(dealt: Dealt<Secret<Card>>, hands: &[Held], is_drawn: bool) -> Self {
        match dealt {
            Dealt::To(player, card) => {
                let held = hands.get(player.index()).copied().unwrap_or_default();
                let motion = Motion::new(card, Felt::STOCK, Spread::place_of(player, held, card.0));
                if is_drawn { Self::drew(player, motion) } else { Self::dealt(player, motion) }
            }
            Dealt::Up(card) => Self::new(None, Action::Dealt, message!("turned-up", card))
                .moving(Motion::new(card, Felt::STOCK, Felt::PILE)),
            _ => Self::new(None, Action::Dealt, message!("dealing")),
        }
    }

    /// The pile of a [`Felt`] became its stock.
    pub fn restocked() -> Self {
        Self::new(None, Action::Other, message!("restocked")).moving(Motion::new(
            Thing::CardBack,
            Felt::PILE,
            Felt::STOCK,
        ))
    }

    /// A `player` showed the cards or tiles that they were left with at the end of a round, if any.
    pub fn left_with(player: Player, hand: impl IntoIterator<Item: Into<Arg>>) -> Option<Self> {
        let things: Vec<_> = hand.into_iter().map(Into::into).collect();
        (!things.is_empty()).then(|| {
            Self::new(
                player,
                Action::Showed,
                message!("left-with", player, things = Arg::List(things)),
            )
        })
    }

    /// A round ended as `message` says, and then each player won or lost their `points`.
    pub fn round_ended(winner: Option<Player>, message: Message, points: &[i64]) -> Vec<Self> {
        let scored = (0..=u8::MAX).map(Player).zip(points).filter_map(|(player, &points)| {
            let lost = || message!("lost-points", player, points = points.unsigned_abs());
            match points {
                ..0 => Some(Self::new(player, Action::Scored(points), lost())),
                0 => None,
                1.. => Some(Self::scored(player, points)),
            }
        });
        let ended = Self::new(winner, Action::RoundEnded(points.to_vec()), message);
        [ended].into_iter().chain(scored).collect()
    }
}
