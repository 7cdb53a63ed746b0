use philos_core::board::{Bitboard, Direction, Square};

use super::slide::slide;

/// The four lines through a square, each without that square.
#[derive(Clone, Copy)]
pub(crate) struct Lines {
    pub(crate) file: Bitboard,
    pub(crate) rank: Bitboard,
    /// Parallel to a1–h8.
    pub(crate) diagonal: Bitboard,
    /// Parallel to h1–a8.
    pub(crate) antidiagonal: Bitboard,
}

pub(super) static LINES: [Lines; 64] = {
    let mut table = [Lines::of(Square::A1); 64];
    let mut i = 0;
    while i < 64 {
        table[i] = Lines::of(Square::ALL[i]);
        i += 1;
    }
    table
};

impl Lines {
    const fn of(square: Square) -> Self {
        const fn line(square: Square, way: Direction) -> Bitboard {
            Bitboard::from_bits(slide(square, &[way, way.opposite()], 0))
        }
        Self {
            file: line(square, Direction::North),
            rank: line(square, Direction::East),
            diagonal: line(square, Direction::NorthEast),
            antidiagonal: line(square, Direction::NorthWest),
        }
    }

    #[inline]
    pub(crate) fn through(square: Square) -> &'static Self {
        &LINES[square.index()]
    }

    /// What a rook attacks on an empty board.
    #[inline]
    pub(crate) fn straight(&self) -> Bitboard {
        self.file | self.rank
    }

    /// What a bishop attacks on an empty board.
    #[inline]
    pub(crate) fn slanted(&self) -> Bitboard {
        self.diagonal | self.antidiagonal
    }
}
