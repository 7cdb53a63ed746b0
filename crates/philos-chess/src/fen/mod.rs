//! FEN and its relatives: X-FEN, Shredder-FEN and EPD.

mod epd;
mod read;
mod write;

use philos_core::{SyntaxError, board::Rank, text::Excerpt};

pub use self::{epd::Epd, write::Fen};
use crate::SetupError;

/// Why a text is no position: the field, and what is wrong with it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum FenError {
    /// There is no text.
    #[error("the FEN is empty")]
    Empty,
    /// The text is longer than any FEN or EPD.
    #[error("the FEN is longer than {} bytes", read::MAX_BYTES)]
    TooLong,
    /// The board does not have eight ranks.
    #[error("board: expected 8 ranks separated by `/`, but found {0}")]
    RankCount(usize),
    /// A rank does not have eight squares.
    #[error("board: rank {rank} has {squares} squares, not 8")]
    RankLength { rank: Rank, squares: usize },
    /// A rank holds something that is neither a piece nor a number of empty squares.
    #[error("board: {found:?} on rank {rank} is none of PNBRQK, pnbrqk and 1 to 8")]
    Piece { rank: Rank, found: char },
    /// The second field is wrong.
    #[error("side to move: {0}")]
    Turn(SyntaxError),
    /// The third field is wrong.
    #[error("castling rights: {0}")]
    Castling(SyntaxError),
    /// The fourth field is wrong.
    #[error("en passant square: {0}")]
    EnPassant(SyntaxError),
    /// The fifth field is wrong.
    #[error("halfmove clock: {0}")]
    HalfmoveClock(SyntaxError),
    /// The sixth field is wrong.
    #[error("move number: {0}")]
    MoveNumber(SyntaxError),
    /// Something follows the last field.
    #[error("extra field: `{0}` follows the move number")]
    ExtraField(Excerpt),
    /// Every field can be read, but together they make no position.
    #[error(transparent)]
    Setup(#[from] SetupError),
}
