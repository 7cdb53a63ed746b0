//! The legal move generator.
//!
//! It first surveys the threats to the king, and then every move that it writes is legal. There
//! are three paths, which give the same moves in the same order: a portable one, and on x86-64
//! one each for AVX2 and AVX-512, chosen at run time.

mod list;
mod pawns;
mod portable;
mod strides;
mod threats;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod x86;

use philos_core::List;

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
use self::portable as best;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use self::x86 as best;
use crate::{Move, Position};

/// Room for the moves of any position that can be set up: 27 for each of 15 queens, 8 for the
/// king and 2 for castling; and 16 slots more, which a vector store may write past the last move.
const CAPACITY: usize = 15 * 27 + 8 + 2 + 16;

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
