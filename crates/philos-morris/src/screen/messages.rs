//! The refusals and the endings, as messages.

use philos_scene::{Arg, Message, message, shared};

use crate::{Ending, Illegal, Point};

impl From<Point> for Arg {
    fn from(point: Point) -> Self {
        Self::text(point)
    }
}

pub(super) fn refusal(illegal: Illegal) -> Message {
    match illegal {
        Illegal::Common(refusal) => shared::refusal(refusal),
        Illegal::MustPlace(count) => message!("morris-refused-must-place", count),
        Illegal::NoneInHand => message!("morris-refused-none-in-hand"),
        Illegal::NoPiece(point) => message!("morris-refused-no-piece", point),
        Illegal::NotYours(point) => message!("morris-refused-not-yours", point),
        Illegal::Stuck(point) => message!("morris-refused-stuck", point),
        Illegal::Occupied(point) => message!("morris-refused-occupied", point),
        Illegal::NotAdjacent { from, to } => message!("morris-refused-not-adjacent", from, to),
        Illegal::Seesaw { from, to } => message!("morris-refused-seesaw", from, to),
        Illegal::MustRemove { to, free } => message!("morris-refused-must-remove", to, free),
        Illegal::NoMill(point) => message!("morris-refused-no-mill", point),
        Illegal::NoEnemy(point) => message!("morris-refused-no-enemy", point),
        Illegal::InMill { man, free } => message!("morris-refused-in-mill", man, free),
        Illegal::OneRemoval => message!("morris-refused-one-removal"),
    }
}

pub(super) fn ending(ending: Ending) -> Message {
    match ending {
        Ending::TooFewMen(loser) => message!("morris-ending-too-few", player = loser.player()),
        Ending::Blocked(loser) => message!("morris-ending-blocked", player = loser.player()),
        Ending::Forfeit(forfeit) => shared::forfeit(forfeit),
        Ending::Agreement => message!("ending-agreement"),
        Ending::EndgameLimit => message!("morris-ending-endgame-limit"),
        Ending::QuietLimit => message!("morris-ending-quiet-limit"),
    }
}
