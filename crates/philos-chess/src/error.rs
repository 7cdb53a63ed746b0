use philos_core::{Refusal, board::Square};

use crate::{Role, Wing};

/// The rule that a move or a declaration breaks.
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
    /// The move starts with a man of the other side.
    #[error("the {role} on {from} is not yours")]
    NotYours { role: Role, from: Square },
    /// The move ends on one of the mover's own men.
    #[error("your own {role} stands on {to}")]
    OwnPiece { role: Role, to: Square },
    /// This kind of piece does not move like that.
    #[error("a {role} cannot move from {from} to {to}")]
    CannotReach { role: Role, from: Square, to: Square },
    /// A man stands in the way.
    #[error("the {role} on {from} is blocked by the piece on {by}")]
    Blocked { role: Role, from: Square, by: Square },
    /// A pawn goes diagonally to an empty square, and may not capture there en passant.
    #[error("a pawn moves diagonally only to capture, and there is nothing it may capture on {0}")]
    NothingToCapture(Square),
    /// The move would uncover the king to the enemy on `by`.
    #[error("the {role} on {from} is pinned to your king")]
    Pinned { role: Role, from: Square, by: Square },
    /// The move does not answer a check.
    #[error("your king is in check from the {role} on {by}")]
    InCheck { role: Role, by: Square },
    /// The king would go to an attacked square, or castle across one.
    #[error("your king would be attacked on {square} by the {role} on {by}")]
    Attacked { square: Square, role: Role, by: Square },
    /// A pawn reaches the last rank, and the move names no new piece.
    #[error("say what the pawn becomes on {0}: a queen, rook, bishop or knight")]
    PromotionMissing(Square),
    /// The move names a new piece, but brings no pawn to the last rank.
    #[error("only a pawn that reaches the last rank is promoted")]
    PromotionNotDue,
    /// The text promotes to a king.
    #[error("a pawn cannot become a king")]
    PromotionToKing,
    /// The right to castle on this wing is gone.
    #[error("you can no longer castle {0}")]
    NoCastlingRight(Wing),
    /// A man stands where king or rook must pass.
    #[error("you cannot castle while a piece stands on {0}")]
    CastlingBlocked(Square),
    /// The king is in check.
    #[error("you cannot castle out of check")]
    CastlingInCheck,
    /// No man fits the text. Without `to`, it named only the file of a pawn's capture.
    #[error("you have no such {role} that can {}", philos_core::text::display(|f| match to {
        Some(to) => write!(f, "move to {to}"),
        None => f.write_str("make that capture"),
    }))]
    NoSuchMover { role: Role, to: Option<Square> },
    /// Several moves fit the text, among them one from each of these squares.
    #[error("that could be the piece on {0} or the one on {1}; say which")]
    Ambiguous(Square, Square),
    /// The text passes the turn: `--`, `Z0` or `0000`.
    #[error("a null move is not legal: you cannot pass")]
    NullMove,
    /// A draw is claimed by the player who is not to move.
    #[error("only the player to move may claim a draw")]
    ClaimOutOfTurn,
    /// A draw is claimed without grounds.
    #[error(
        "a claim needs the same position a third time, or 50 moves each without a capture or pawn move"
    )]
    NothingToClaim,
}
