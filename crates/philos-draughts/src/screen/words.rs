//! The messages of refusals and endings.

use philos_scene::{Arg, Message, message, shared};

use crate::{Endgame, Ending, Illegal, Square};

pub(super) fn refusal(illegal: Illegal) -> Message {
    use Illegal::*;
    match illegal {
        Common(refusal) => shared::refusal(refusal),
        OffBoard(square) => message!("draughts-refused-off-board", square),
        NoPiece(square) => message!("board-refused-no-piece", square),
        NotYours(square) => message!("board-refused-not-yours", square),
        Stuck(square) => message!("board-refused-stuck", square),
        CannotReach { from, to } => message!("board-refused-cannot-reach", from, to),
        Backward(square) => message!("draughts-refused-backward", square),
        TooFar { from, to } => message!("draughts-refused-too-far", from, to),
        Occupied(square) => message!("board-refused-occupied", square),
        OwnPieceInTheWay(square) => message!("draughts-refused-own-piece", square),
        TwoAtOnce(one, other) => message!("draughts-refused-two-at-once", one, other),
        NothingToJump { from, to } => message!("draughts-refused-nothing-to-jump", from, to),
        JumpedTwice(square) => message!("draughts-refused-jumped-twice", square),
        StepEndsMove(square) => message!("board-refused-step-ends-move", square),
        MustCapture { from, over } => message!("board-refused-must-capture", from, over),
        MustGoOn { at, over } => message!("board-refused-must-go-on", at, over),
        MustLandToGoOn { at, over } => message!("draughts-refused-must-land", at, over),
        MustCaptureMost(mv) => {
            message!(
                "draughts-refused-must-capture-most",
                notation = Arg::text(mv),
                count = mv.capture_count()
            )
        }
        ListedAs(mv) => message!("draughts-refused-listed-as", notation = Arg::text(mv)),
        Ambiguous(one, other) => {
            message!("board-refused-ambiguous", one = Arg::text(one), other = Arg::text(other))
        }
    }
}

pub(super) fn ending(ending: Ending) -> Message {
    match ending {
        Ending::NoPieces(side) => message!("board-ending-no-pieces", player = side.player()),
        Ending::Blocked(side) => message!("board-ending-blocked", player = side.player()),
        Ending::Endgame(Endgame::TwoAgainstOne) => message!("draughts-ending-two-against-one"),
        Ending::Endgame(Endgame::LongDiagonal) => message!("draughts-ending-long-diagonal"),
        Ending::Endgame(Endgame::ThreeAgainstOne) => message!("draughts-ending-three-against-one"),
        Ending::Endgame(Endgame::SameMaterial) => message!("draughts-ending-same-material"),
        Ending::KingMoves => message!("draughts-ending-king-moves"),
        Ending::Repetition => message!("board-ending-repetition"),
        Ending::Agreement => message!("ending-agreement"),
        Ending::Forfeit(forfeit) => shared::forfeit(forfeit),
    }
}

/// A square is its name, as text.
impl From<Square> for Arg {
    fn from(square: Square) -> Self {
        Self::text(square)
    }
}
