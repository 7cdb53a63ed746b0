//! A value for the middlegame together with one for the endgame.

use core::ops::{Add, AddAssign, Mul, Sub};

use philos_chess::Bitboard;

/// The phase with all officers on the board. A minor piece counts 1, a rook 2 and a queen 4.
const OPENING: i32 = 24;

#[derive(Clone, Copy, Default)]
pub(super) struct Tapered(pub(super) i32, pub(super) i32);

impl Tapered {
    pub(super) fn blend(self, phase: i32) -> i32 {
        let phase = phase.min(OPENING);
        (self.0 * phase + self.1 * (OPENING - phase)) / OPENING
    }
}

impl Add for Tapered {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Tapered {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Tapered {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<i32> for Tapered {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}

/// Once for each of the squares.
impl Mul<Bitboard> for Tapered {
    type Output = Self;

    fn mul(self, squares: Bitboard) -> Self {
        self * squares.len() as i32
    }
}

/// The worth of a man on each square: its `material`, with one part for the file, counted from the
/// edge, and one for the rank. The parts are given for the middlegame and then for the endgame.
pub(super) const fn by_square(
    material: Tapered,
    files: [[i32; 4]; 2],
    ranks: [[i32; 8]; 2],
) -> [Tapered; 64] {
    let (mut table, mut square) = ([material; 64], 0);
    while square < 64 {
        let (file, rank) = (if square % 8 < 4 { square % 8 } else { 7 - square % 8 }, square / 8);
        table[square].0 += files[0][file] + ranks[0][rank];
        table[square].1 += files[1][file] + ranks[1][rank];
        square += 1;
    }
    table
}
