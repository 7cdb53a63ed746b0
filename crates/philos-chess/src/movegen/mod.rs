//! The legal move generator.
//!
//! It first surveys the threats to the king, and then every move that it writes is legal. All
//! processors run the same generator and get the same moves in the same order. They differ in how
//! they find the attacks of [`pieces`], how they count bits, and how they write the list.

mod count;
mod list;
mod pawns;
mod pieces;
mod portable;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128"),
))]
mod simd;
mod strides;
mod threats;

use philos_core::List;

#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
use self::portable as best;
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128"),
))]
use self::simd as best;
use crate::{Move, Position};

/// Room for the moves of any position that can be set up: 27 for each of 15 queens, 8 for the
/// king and 2 for castling; and 64 slots more, so that one check finds room for any set of targets.
const CAPACITY: usize = 15 * 27 + 8 + 2 + 64;

philos_core::__move_list! {
    /// The legal moves, stored inline.
    List<Move, CAPACITY>
}

impl Position {
    /// The legal moves.
    ///
    /// Their order is the same on every processor and in every release: pawns, knights, moves
    /// along diagonals, moves along ranks and files, the king, castling.
    #[inline]
    pub fn moves(&self) -> Moves {
        Moves::build(|moves| best::list::<false>(self, moves))
    }

    /// The legal moves that capture, en passant too, in the order of [`moves`](Self::moves).
    #[inline]
    pub fn captures(&self) -> Moves {
        Moves::build(|moves| best::list::<true>(self, moves))
    }

    /// How many legal moves there are. Much faster than listing them.
    #[inline]
    pub fn count_moves(&self) -> usize {
        best::count(self)
    }

    /// How many sequences of `depth` legal moves begin here. Draws do not end a sequence.
    ///
    /// ```
    /// assert_eq!(philos_chess::Position::START.perft(4), 197_281);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves() as u64,
            2 => self.moves().iter().map(|&mv| self.after(mv).count_moves() as u64).sum(),
            _ => self.moves().iter().map(|&mv| self.after(mv).perft(depth - 1)).sum(),
        }
    }
}
