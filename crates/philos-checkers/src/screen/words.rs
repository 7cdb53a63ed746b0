//! The messages of refusals and endings.

use philos_scene::{Arg, Message, message, shared};

use crate::{Ending, Illegal, Square};

pub(super) fn refusal(illegal: Illegal) -> Message {
    use Illegal::*;
    match illegal {
        Common(refusal) => shared::refusal(refusal),
        NoPiece(square) => message!("board-refused-no-piece", square),
        NotYours(square) => message!("board-refused-not-yours", square),
        Stuck(square) => message!("board-refused-stuck", square),
        CannotReach { from, to } => message!("board-refused-cannot-reach", from, to),
        Backward(square) => message!("checkers-refused-backward", square),
        Occupied(square) => message!("board-refused-occupied", square),
        NothingToJump(square) => message!("checkers-refused-nothing-to-jump", square),
        JumpedTwice(square) => message!("board-refused-jumped-twice", square),
        MustCapture { from, over } => message!("board-refused-must-capture", from, over),
        MustGoOn { at, over } => message!("board-refused-must-go-on", at, over),
        StepEndsMove(square) => message!("board-refused-step-ends-move", square),
        CrowningEndsMove(square) => message!("checkers-refused-crowning-ends-move", square),
        Ambiguous(one, other) => {
            message!("board-refused-ambiguous", one = Arg::text(one), other = Arg::text(other))
        }
    }
}

pub(super) fn ending(ending: Ending) -> Message {
    match ending {
        Ending::NoPieces(loser) => message!("board-ending-no-pieces", player = loser.player()),
        Ending::Blocked(loser) => message!("board-ending-blocked", player = loser.player()),
        Ending::Forfeit(forfeit) => shared::forfeit(forfeit),
        Ending::Agreement => message!("ending-agreement"),
        Ending::Repetition => message!("board-ending-repetition"),
        Ending::FortyMoves => message!("checkers-ending-forty-moves"),
    }
}

/// A square is its number, as text.
impl From<Square> for Arg {
    fn from(square: Square) -> Self {
        Self::text(square)
    }
}
