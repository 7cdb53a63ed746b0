use philos_core::Refusal;

use crate::{Move, Square};

/// The rule that a move, a click or a declaration breaks.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Illegal {
    /// A reason that all games share.
    #[error(transparent)]
    Common(#[from] Refusal),
    /// The move starts on an empty square.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The move starts with a piece of the other side.
    #[error("the piece on {0} is not yours")]
    NotYours(Square),
    /// The piece that is picked has no move.
    #[error("the piece on {0} has nowhere to go")]
    Stuck(Square),
    /// The squares are not a step or a jump apart, and no legal sequence joins them.
    #[error("no step or jump leads from {from} to {to}")]
    CannotReach { from: Square, to: Square },
    /// A man steps or jumps backward.
    #[error("the man on {0} moves and captures only forward")]
    Backward(Square),
    /// The move lands on a piece.
    #[error("square {0} is occupied")]
    Occupied(Square),
    /// A jump passes over an empty square, or over the mover's own piece.
    #[error("there is no enemy piece on {0} to jump")]
    NothingToJump(Square),
    /// A sequence passes over one piece twice.
    #[error("the piece on {0} cannot be jumped twice")]
    JumpedTwice(Square),
    /// A step is made although a capture is open.
    #[error("you must capture: your piece on {from} can jump {over}")]
    MustCapture { from: Square, over: Square },
    /// A sequence stops too soon.
    #[error("you must go on capturing: from {at} you can jump {over}")]
    MustGoOn { at: Square, over: Square },
    /// The move goes on after a step.
    #[error("a step is a whole move: it ends on {0}")]
    StepEndsMove(Square),
    /// A man goes on jumping from the far row.
    #[error("the man is crowned on {0}, which ends the move")]
    CrowningEndsMove(Square),
    /// The text leaves landing squares out, and fits these two moves at least.
    #[error("that could be {0} or {1}; give the squares between")]
    Ambiguous(Move, Move),
}
