//! What the screens of rummy and gin rummy share: a hand that is sorted into melds, and the
//! happenings of a draw and a discard.

use philos_core::{
    Player,
    cards::{Card, CardSet, Held, Rank},
};
use philos_scene::{Action, Felt, Happening, Mark, Message, Motion, Spread, Thing, message};

use crate::Arrangement;

pub(crate) const DISCARD: &str = "discard";

/// The cards of the player to move that a click chooses or puts back.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choosing {
    pub(crate) chosen: CardSet,
    pub(crate) clickable: CardSet,
}

/// The hand of `owner`: the melds of its `arrangement`, its other cards, and so many `hidden` ones.
pub(crate) fn hand(
    owner: Player,
    arrangement: &Arrangement,
    hidden: u8,
    choosing: Choosing,
) -> Spread {
    let add = |hand: &mut Spread, card: Card| {
        let is_chosen = choosing.chosen.contains(card);
        let label = choosing.clickable.contains(card).then(|| match is_chosen {
            true => message!("unchoose-card", card),
            false => message!("choose-card", card),
        });
        hand.add(card).mark(Mark::Selected, is_chosen).target(label);
    };
    let mut hand = Spread::hand(owner);
    for meld in &arrangement.melds {
        meld.iter().for_each(|card| add(&mut hand, card));
        hand.gap();
    }
    aces_first(arrangement.unmelded).for_each(|card| add(&mut hand, card));
    hand.add_all((0..hidden).map(|_| Thing::CardBack));
    hand
}

/// `cards` as they are, with no melds picked out.
pub(crate) fn unarranged(cards: CardSet) -> Arrangement {
    Arrangement { unmelded: cards, ..Arrangement::default() }
}

pub(crate) fn aces_first(cards: CardSet) -> impl Iterator<Item = Card> {
    let aces = cards & CardSet::rank(Rank::Ace);
    aces.iter().chain(cards - aces)
}

pub(crate) fn went_to_stock(player: Player) -> Happening {
    Happening::new(player, Action::Other, message!("went-to-stock", player))
}

/// `player` took `card` from the pile. Everyone then knows it to be in the hand.
pub(crate) fn took(player: Player, card: Card) -> Happening {
    let place = Spread::place_of(player, Held::new(card.into(), true), Some(card));
    Happening::new(player, Action::Drew, message!("took-card", player, card)).moving(Motion::new(
        card,
        Felt::PILE,
        place,
    ))
}

/// `player` threw `card` from the hand that they `held`, as `message` says.
pub(crate) fn discarded(player: Player, held: Held, card: Card, message: Message) -> Happening {
    let motion = Motion::new(card, Spread::place_of(player, held, Some(card)), Felt::PILE);
    Happening::new(player, Action::Discarded, message).moving(motion)
}
