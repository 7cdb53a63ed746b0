use alloc::vec::Vec;

use philos_core::{Player, dice::Die};

use super::{id::Id, thing::Thing};
use crate::{
    message,
    words::message::{Arg, Message},
};

/// One thing that an event did, as one viewer saw it: for a log, a sound or an animation.
#[derive(Clone, PartialEq, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[doc(alias("Notification", "LogEntry"))]
pub struct Happening {
    /// The player who did it, or who was dealt something.
    pub player: Option<Player>,
    /// What kind of thing it is.
    pub action: Action,
    /// What moved, all at once.
    pub motions: Vec<Motion>,
    /// What happened, in a sentence.
    pub message: Message,
}

/// The kinds of [`Happening`], which all games share.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Action {
    /// These dice were rolled.
    Rolled(Vec<Die>),
    /// A piece moved, was placed, or was taken off by its owner.
    Moved,
    /// A piece of this player was captured, hit or sent home.
    Captured(Player),
    /// A piece became another.
    Promoted,
    /// A king was put in check.
    Checked,
    /// A card or a tile was dealt or turned up.
    Dealt,
    /// A card or a tile was drawn or taken up.
    Drew,
    /// Cards or a tile were laid on the table.
    Laid,
    /// Cards were thrown away.
    Discarded,
    /// Hidden cards or tiles were shown.
    Showed,
    /// A player passed, checked, or could not move.
    Passed,
    /// This many chips were put in.
    Bet(u64),
    /// A player gave up the round.
    Folded,
    /// This many points or chips were won, or if negative, lost.
    Scored(i64),
    /// Something was announced, offered or answered.
    Declared,
    /// A round ended, and brought each player these points.
    RoundEnded(Vec<i64>),
    /// The game ended, with each player in these places.
    GameEnded(Vec<u8>),
    /// Anything else.
    Other,
}

/// A thing going from one place to another. The places are ids of the viewer's scenes: `from` of
/// the one before the event, and `to` of the one after it.
#[derive(Clone, PartialEq, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[doc(alias = "Tween")]
pub struct Motion {
    /// What moves, as the viewer sees it.
    pub thing: Thing,
    /// Where it comes from; `None` if it appears.
    pub from: Option<Id>,
    /// The places that it touches on its way.
    pub via: Vec<Id>,
    /// Where it goes; `None` if it vanishes.
    pub to: Option<Id>,
}

impl Motion {
    /// A `thing` goes straight `from` one place `to` another.
    pub fn new(thing: impl Into<Thing>, from: impl Into<Id>, to: impl Into<Id>) -> Self {
        Self { from: Some(from.into()), ..Self::appear(thing, to) }
    }

    /// A `thing` appears `at` a place.
    pub fn appear(thing: impl Into<Thing>, at: impl Into<Id>) -> Self {
        Self { thing: thing.into(), from: None, via: Vec::new(), to: Some(at.into()) }
    }

    /// A `thing` vanishes `from` a place.
    pub fn vanish(thing: impl Into<Thing>, from: impl Into<Id>) -> Self {
        Self { thing: thing.into(), from: Some(from.into()), via: Vec::new(), to: None }
    }

    /// This motion by way of these `places`.
    #[must_use]
    pub fn via(self, places: impl IntoIterator<Item = Id>) -> Self {
        Self { via: places.into_iter().collect(), ..self }
    }
}

impl Happening {
    /// A happening in which nothing moves yet.
    pub fn new(player: impl Into<Option<Player>>, action: Action, message: Message) -> Self {
        Self { player: player.into(), action, motions: Vec::new(), message }
    }

    /// This happening with one more `motion`.
    #[must_use]
    pub fn moving(mut self, motion: Motion) -> Self {
        self.motions.push(motion);
        self
    }

    /// A `player` rolled these `dice`, which appear at the places `dice.0`, `dice.1` and so on.
    pub fn rolled(player: Player, dice: impl IntoIterator<Item = Die>) -> Self {
        let dice: Vec<_> = dice.into_iter().collect();
        let appear = |(index, &die): (usize, &Die)| Motion::appear(die, crate::id!("dice.{index}"));
        let motions = dice.iter().enumerate().map(appear).collect();
        let message = message!("rolled", player, dice = Arg::list(dice.iter().copied()));
        Self { motions, ..Self::new(player, Action::Rolled(dice), message) }
    }

    /// A `player` passed.
    pub fn passed(player: Player) -> Self {
        Self::new(player, Action::Passed, message!("passed", player))
    }

    /// A `player` scored so many `points`.
    pub fn scored(player: Player, points: i64) -> Self {
        Self::new(player, Action::Scored(points), message!("scored", player, points))
    }

    /// A `player` was dealt the card or the tile of `motion`.
    pub fn dealt(player: Player, motion: Motion) -> Self {
        let message = match (&motion.thing, face(&motion.thing)) {
            (Thing::Tile(..), Some(things)) => message!("dealt-tiles", player, things),
            (_, Some(things)) => message!("dealt-cards", player, things),
            (Thing::TileBack, _) => message!("dealt-hidden-tiles", player, count = 1),
            _ => message!("dealt-hidden-cards", player, count = 1),
        };
        Self::new(player, Action::Dealt, message).moving(motion)
    }

    /// A `player` drew the card or the tile of `motion`.
    pub fn drew(player: Player, motion: Motion) -> Self {
        let message = match (&motion.thing, face(&motion.thing)) {
            (_, Some(things)) => message!("drew", player, things),
            (Thing::TileBack, _) => message!("drew-hidden-tiles", player, count = 1),
            _ => message!("drew-hidden-cards", player, count = 1),
        };
        Self::new(player, Action::Drew, message).moving(motion)
    }

    /// Whether it hands out a card or a tile.
    pub(crate) fn is_deal(&self) -> bool {
        matches!(self.action, Action::Dealt | Action::Drew)
    }
}

fn face(thing: &Thing) -> Option<Arg> {
    match *thing {
        Thing::Card(card) => Some(Arg::list([card])),
        Thing::Tile(left, right) => {
            philos_core::tiles::Tile::new(left, right).map(|tile| Arg::list([tile]))
        }
        _ => None,
    }
}

/// These happenings as a log wants them: all that one player is dealt in a deal, or draws at once,
/// becomes one happening. Its message's lists are joined, and its `count` is added up. That a player
/// goes to the stock is left out once they have drawn.
pub fn condense(happenings: impl IntoIterator<Item = Happening>) -> Vec<Happening> {
    let (mut condensed, mut run): (Vec<Happening>, _) = (Vec::new(), 0);
    for next in happenings {
        let announces = |last: &mut Happening| {
            let key = last.message.key();
            (key, last.player, &next.action) == (Some("went-to-stock"), next.player, &Action::Drew)
        };
        if condensed.pop_if(announces).is_some() {
            run = condensed.len();
        }
        let adds_up = |(name, arg): (&str, &Arg)| name == "count" || matches!(arg, Arg::List(_));
        let is_part = next.is_deal() && next.message.args().any(adds_up);
        let is_alike = |earlier: &&mut Happening| {
            (earlier.player, earlier.message.key()) == (next.player, next.message.key())
        };
        // Draws are told in their order, whereas a deal goes round the table.
        let first = if next.action == Action::Drew {
            condensed.len().saturating_sub(1).max(run)
        } else {
            run
        };
        match condensed[first..].iter_mut().find(is_alike).filter(|_| is_part) {
            Some(earlier) => {
                earlier.message.absorb(next.message);
                earlier.motions.extend(next.motions);
            }
            None => {
                condensed.push(next);
                run = if is_part { run } else { condensed.len() };
            }
        }
    }
    condensed
}
