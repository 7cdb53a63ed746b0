//! The checkers of both sides, in the form in which a step is one addition.

use super::steps::Words;
use crate::{Position, Side};

/// Sets of places, with the bit `1 << number` for each, in the mover's numbering.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Places {
    /// Where the mover has a checker.
    pub(super) own: u32,
    /// Where the opponent has one or more.
    pub(super) opposing: u32,
    /// Where the opponent has two or more.
    pub(super) made: u32,
}

/// The opponent's side and then the mover's, which is the position after the play.
pub(super) trait Board: Copy {
    fn places(self) -> Places;

    /// Adds each of four words to the board's, with wrapping and no carry between them.
    fn plus(self, words: &Words) -> Self;

    /// Whether none of the bits of `stack` is set on the mover's side.
    fn lacks(self, stack: &u128) -> bool;

    fn result(self) -> Position;
}

/// The board for any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable([u64; 4]);

impl Portable {
    #[inline(always)]
    pub(super) fn new(position: &Position) -> Self {
        Self(Words::of(position.opponent().0, position.mover().0).0)
    }

    #[inline(always)]
    fn side(self, index: usize) -> Side {
        Side(u128::from(self.0[2 * index]) | u128::from(self.0[2 * index + 1]) << 64)
    }
}

impl Board for Portable {
    #[inline(always)]
    fn places(self) -> Places {
        let turned_round = |places: u32| places.reverse_bits() >> 6;
        Places {
            own: self.side(1).occupied(),
            opposing: turned_round(self.side(0).occupied()),
            made: turned_round(self.side(0).made()),
        }
    }

    #[inline(always)]
    fn plus(self, words: &Words) -> Self {
        let sum = |index: usize| self.0[index].wrapping_add(words.0[index]);
        Self([sum(0), sum(1), sum(2), sum(3)])
    }

    #[inline(always)]
    fn lacks(self, stack: &u128) -> bool {
        self.side(1).0 & stack == 0
    }

    #[inline(always)]
    fn result(self) -> Position {
        Position::unchecked(self.side(0), self.side(1))
    }
}
