//! The refusals and the endings, as messages.

use philos_scene::{Arg, Message, message, shared};

use crate::{Ending, Form, Illegal};

impl From<Form> for Arg {
    fn from(form: Form) -> Self {
        Self::text(form)
    }
}

pub(super) fn refusal(illegal: Illegal) -> Message {
    match illegal {
        Illegal::Common(refusal) => shared::refusal(refusal),
        Illegal::GapDue => message!("carbomorphozis-refused-gap-due"),
        Illegal::PlacementDue => message!("carbomorphozis-refused-placement-due"),
        Illegal::SetupOver => message!("carbomorphozis-refused-setup-over"),
        Illegal::NoPiece(square) => message!("board-refused-no-piece", square),
        Illegal::NotYours(square) => message!("board-refused-not-yours", square),
        Illegal::Stuck(square) => message!("board-refused-stuck", square),
        Illegal::NoPassing => message!("carbomorphozis-refused-no-passing"),
        Illegal::CannotReach { form, from, to } => {
            message!("carbomorphozis-refused-cannot-reach", form, from, to)
        }
        Illegal::Blocked { from, by, .. } => message!("carbomorphozis-refused-blocked", from, by),
        Illegal::Occupied(square) => message!("board-refused-occupied", square),
        Illegal::NotAdjacent { at, victim } => {
            message!("carbomorphozis-refused-not-adjacent", at, victim)
        }
        Illegal::NoEnemy(square) => message!("carbomorphozis-refused-no-enemy", square),
        Illegal::CannotCapture { form, at, victim } => {
            message!("carbomorphozis-refused-cannot-capture", form, at, victim)
        }
        Illegal::TurnComplete => message!("carbomorphozis-refused-turn-complete"),
    }
}

pub(super) fn ending(ending: Ending) -> Message {
    match ending {
        Ending::NoPieces(player) => message!("board-ending-no-pieces", player),
        Ending::Blocked(player) => message!("board-ending-blocked", player),
        Ending::Forfeit(forfeit) => shared::forfeit(forfeit),
        Ending::Agreement => message!("ending-agreement"),
        Ending::QuietLimit => message!("carbomorphozis-ending-quiet-limit"),
    }
}
