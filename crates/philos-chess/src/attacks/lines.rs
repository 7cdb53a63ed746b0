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
}

/// What a rook and a bishop attack on an empty board.
pub(super) static RAYS: [[Bitboard; 64]; 2] = {
    let mut table = [[Bitboard::EMPTY; 64]; 2];
    let mut i = 0;
    while i < 64 {
        table[0][i] = Bitboard::from_bits(slide(Square::ALL[i], &Direction::ORTHOGONAL, 0));
        table[1][i] = Bitboard::from_bits(slide(Square::ALL[i], &Direction::DIAGONAL, 0));
        i += 1;
    }
    table
};

/// A square's index on a board of sixteen files, the 0x88 board. There the difference of two
/// indices tells the direction and the distance.
#[inline(always)]
const fn wide_index(square: Square) -> usize {
    square.index() + (square.index() & 56)
}

const WIDEST: usize = wide_index(Square::H8);

/// The squares between two, by the difference of their wide indices, and rotated so that the first
/// of the two is bit 0.
pub(super) static BETWEEN: [u64; 2 * WIDEST + 1] = {
    let mut table = [0; 2 * WIDEST + 1];
    let mut i = 0;
    while i < 64 * 8 {
        let (from, (files, ranks)) = (Square::ALL[i / 8], Direction::ALL[i % 8].delta());
        let (mut last, mut passed) = (from, 0u64);
        while let Some(to) = last.offset(files, ranks) {
            table[WIDEST + wide_index(to) - wide_index(from)] = passed.rotate_right(from as u32);
            passed |= Bitboard::of(to).bits();
            last = to;
        }
        i += 1;
    }
    table
};

#[inline(always)]
pub(super) fn between(a: Square, b: Square) -> Bitboard {
    Bitboard::from_bits(BETWEEN[WIDEST - wide_index(a) + wide_index(b)].rotate_left(a as u32))
}
