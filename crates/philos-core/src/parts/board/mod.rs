//! Squares and bitboards of an 8×8 board.
//!
//! ```
//! use philos_core::board::{Bitboard, Direction, Rank, Square};
//!
//! let pawns = Bitboard::rank(Rank::Second);
//! assert!(pawns.shift(Direction::North).contains(Square::E3));
//! assert_eq!("E4".parse::<Square>()?.step(Direction::NorthEast), Some(Square::F5));
//! # Ok::<(), philos_core::SyntaxError>(())
//! ```

mod bitboard;
mod direction;
mod square;

pub use bitboard::{Bitboard, BitboardIter};
pub use direction::Direction;
pub use square::{File, Rank, Square};
