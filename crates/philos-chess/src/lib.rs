//! Chess.
#![no_std]

#[cfg(test)]
extern crate std;

pub mod attacks;

mod castling;
mod error;
mod fen;
mod movegen;
mod moves;
mod piece;
mod position;
mod san;

pub use castling::{Castling, Wing};
pub use error::Illegal;
pub use fen::{Epd, Fen, FenError};
pub use movegen::Moves;
pub use moves::{Move, Promotion};
pub use philos_core::board::{Bitboard, File, Rank, Square};
pub use piece::{Color, Piece, Role};
pub use position::{Builder, Effect, Position, SetupError};
pub use san::San;
