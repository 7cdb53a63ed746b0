//! The refusals and the endings, as messages.

use philos_core::Player;
use philos_scene::{Arg, Message, message, shared};

use crate::{Ending, Illegal};

pub(super) fn refusal(illegal: Illegal) -> Message {
    match illegal {
        Illegal::Common(refusal) => shared::refusal(refusal),
        Illegal::OneDieDue => message!("ludo-refused-one-die"),
        Illegal::TwoDiceDue => message!("ludo-refused-two-dice"),
        Illegal::NotRolled { by, dice } => {
            message!("ludo-refused-not-rolled", by, dice = Arg::list(dice.dice()))
        }
        Illegal::NotTheTotal(total) => message!("ludo-refused-not-the-total", total),
        Illegal::NoToken(square) => message!("ludo-refused-no-token", square),
        Illegal::InHouse => message!("ludo-refused-in-house"),
        Illegal::NoSix => message!("ludo-refused-no-six"),
        Illegal::YardEmpty => message!("ludo-refused-yard-empty"),
        Illegal::Overshoots(distance) => message!("ludo-refused-overshoots", distance),
        Illegal::EndsWhereItBegan => message!("ludo-refused-ends-where-it-began"),
        Illegal::OwnToken(square) => message!("ludo-refused-own-token", square),
        Illegal::OwnPair(square) => message!("ludo-refused-own-pair", square),
        Illegal::NoRoomBehind => message!("ludo-refused-no-room"),
        Illegal::Blocked(square) => message!("ludo-refused-blocked", square),
        Illegal::SafeStart(owner) => message!("ludo-refused-safe-start", owner),
        Illegal::MustMove { from, by } => message!("ludo-refused-must-move", from, by),
        Illegal::ThirdSix => message!("ludo-refused-third-six"),
        Illegal::MustEnter => message!("ludo-refused-must-enter"),
        Illegal::PartnersToken(square) => message!("ludo-refused-partners-token", square),
        Illegal::HasFinished(player) => message!("ludo-refused-has-finished", player),
    }
}

pub(super) fn ending(ending: Ending) -> Message {
    match ending {
        Ending::House(player) => message!("ludo-ending-house", player),
        Ending::Forfeit(forfeit) => shared::forfeit(forfeit),
        Ending::Team(team) => {
            message!("ludo-ending-team", player = Player(team), partner = Player(team ^ 2))
        }
    }
}
