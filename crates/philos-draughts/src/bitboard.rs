//! The dark squares as the bits of a word.
//!
//! With the column `x` and the row `y` counted from 0 at the top left of a diagram, a square's bit
//! is `(11y + x − 1) / 2`. So a diagonal step adds or takes away 5 or 6, and a step over the edge
//! ends on a bit that is no square. The small board is the top left corner of the large one.

use core::num::NonZeroU64;

use crate::rules::Variant;

/// The bit of the dark square in column `x` and row `y`.
pub(crate) const fn bit_at(x: u8, y: u8) -> u8 {
    (11 * y + x - 1) / 2
}

/// The column and the row of `bit`.
pub(crate) const fn place_of(bit: u8) -> (u8, u8) {
    ((2 * bit + 1) % 11, (2 * bit + 1) / 11)
}

/// The dark squares of the rows `first..end`, on a board of this `size`.
pub(crate) const fn rows(size: u8, first: u8, end: u8) -> u64 {
    let (mut squares, mut y) = (0, first);
    while y < end {
        squares |= ((1 << (size / 2)) - 1) << bit_at(1 - y % 2, y);
        y += 1;
    }
    squares
}

/// The squares of the variant's board.
#[inline]
pub(crate) const fn board(variant: Variant) -> u64 {
    if variant.size() == 10 { const { rows(10, 0, 10) } } else { const { rows(8, 0, 8) } }
}

/// The diagonal from corner to corner.
pub(crate) fn long_diagonal(variant: Variant) -> u64 {
    let size = variant.size();
    (0..size).map(|y| 1 << bit_at(size - 1 - y, y)).sum()
}

/// The squares of `set`, each as a set of its own, from the lowest bit.
#[inline(always)]
pub(crate) fn singles(mut set: u64) -> impl Iterator<Item = u64> {
    core::iter::from_fn(move || {
        let lowest = 1 << NonZeroU64::new(set)?.trailing_zeros();
        set &= set - 1;
        Some(lowest)
    })
}

/// A diagonal direction. White's men go up.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Direction {
    UpLeft,
    UpRight,
    DownRight,
    DownLeft,
}

impl Direction {
    /// Clockwise.
    pub(crate) const ALL: [Self; 4] =
        [Self::UpLeft, Self::UpRight, Self::DownRight, Self::DownLeft];

    /// The direction after so many quarter turns clockwise.
    #[inline(always)]
    pub(crate) const fn turned(self, quarters: u32) -> Self {
        Self::nth(self as u32 + quarters)
    }

    /// The direction at `index` in [`ALL`](Self::ALL), wrapping round.
    #[inline(always)]
    pub(crate) const fn nth(index: u32) -> Self {
        match index % 4 {
            0 => Self::UpLeft,
            1 => Self::UpRight,
            2 => Self::DownRight,
            _ => Self::DownLeft,
        }
    }

    /// The directions whose set has `square`, a bit for each.
    #[inline(always)]
    pub(crate) fn among(sets: [u64; 4], square: u64) -> u32 {
        sets.into_iter().rev().fold(0, |bits, set| 2 * bits + u32::from(set & square != 0))
    }

    /// The directions that have a bit in `bits`.
    #[inline(always)]
    pub(crate) fn each(bits: u32) -> impl Iterator<Item = Self> {
        singles(bits.into()).map(|bit| Self::nth(bit.trailing_zeros()))
    }

    /// What a step adds to a bit.
    #[inline(always)]
    pub(crate) const fn offset(self) -> i8 {
        const OFFSETS: u32 = u32::from_le_bytes([-6_i8 as u8, -5_i8 as u8, 6, 5]);
        (OFFSETS >> (8 * self as u32)) as i8
    }

    /// `set`, moved by so many `steps`. A square has stayed on the board only if it and all those
    /// on its way are squares of the board.
    #[inline(always)]
    pub(crate) const fn shift(self, set: u64, steps: i32) -> u64 {
        set.rotate_left((self.offset() as i32 * steps) as u32)
    }

    /// The squares that kings on `from` can slide to over the `vacant` ones: a Kogge-Stone fill.
    #[inline(always)]
    pub(crate) fn slide(self, from: u64, vacant: u64) -> u64 {
        let (mut reached, mut open) = (from, vacant);
        for steps in [1, 2, 4, 8] {
            reached |= open & self.shift(reached, steps);
            open &= self.shift(open, steps);
        }
        reached & !from
    }
}
