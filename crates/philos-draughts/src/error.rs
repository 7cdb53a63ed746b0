use philos_core::Refusal;

use crate::{moves::Move, square::Square};

/// Why a move, a click or a declaration is refused.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the message of each variant says what its fields are")]
pub enum Illegal {
    /// The reason is not particular to draughts.
    #[error(transparent)]
    Common(#[from] Refusal),
    /// The square belongs to the board of the other size.
    #[error("this board has no square {0}")]
    OffBoard(Square),
    /// Nothing stands where the move starts.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The opponent's piece stands where the move starts.
    #[error("the piece on {0} is your opponent's")]
    NotYours(Square),
    /// The piece that is picked cannot move.
    #[error("the piece on {0} has no move")]
    Stuck(Square),
    /// Two squares in a row are not on one diagonal, and no capture joins them.
    #[error("no diagonal and no capture leads from {from} to {to}")]
    CannotReach { from: Square, to: Square },
    /// A man steps towards its own side.
    #[error("the man on {0} goes backward only to capture")]
    Backward(Square),
    /// A man moves or captures at a distance, as only a king may.
    #[error("a man cannot go from {from} to {to}: it steps one square, or jumps a neighbour")]
    TooFar { from: Square, to: Square },
    /// The piece would land on another.
    #[error("square {0} is occupied")]
    Occupied(Square),
    /// The piece would pass over one of its own side.
    #[error("your own piece on {0} is in the way")]
    OwnPieceInTheWay(Square),
    /// One jump passes over two pieces.
    #[error("one jump cannot take both {0} and {1}")]
    TwoAtOnce(Square, Square),
    /// A part of a capture passes over no piece.
    #[error("there is nothing to capture between {from} and {to}")]
    NothingToJump { from: Square, to: Square },
    /// A capture meets a piece that it has already taken.
    #[error("the piece on {0} stays until the move ends, and cannot be jumped twice")]
    JumpedTwice(Square),
    /// Something follows a step.
    #[error("a move that captures nothing ends on {0}")]
    StepEndsMove(Square),
    /// A capture is possible, and the move is none.
    #[error("you must capture: your piece on {from} can jump {over}")]
    MustCapture { from: Square, over: Square },
    /// A capture stops where it can go on.
    #[error("you must go on capturing: from {at} you can jump {over}")]
    MustGoOn { at: Square, over: Square },
    /// A king stops, although it could go on from another square behind the captured piece.
    #[error("the king must land where it can go on capturing: from {at} it can jump {over}")]
    MustLandToGoOn { at: Square, over: Square },
    /// A capture takes fewer pieces than this legal one.
    #[error("you must capture the most pieces: {} takes {}", .0, .0.capture_count())]
    MustCaptureMost(Move),
    /// The route is allowed, but its move is listed with another route or sign.
    #[error("that move is entered as {0}")]
    ListedAs(Move),
    /// A short form fits these two moves, and maybe more.
    #[error("that is ambiguous: it could be {0} or {1}")]
    Ambiguous(Move, Move),
}
