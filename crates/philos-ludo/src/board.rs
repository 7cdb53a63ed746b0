//! The two boards: how their squares are numbered, and where they lie.

use philos_core::choices;

choices! {
    /// The option `board`. Each board is a cross on a square grid, and play runs clockwise.
    pub enum Board {
        /// A ring of 40 squares and garden paths of four, on a grid of 11 by 11.
        Forty = "40",
        /// A ring of 52 squares and garden paths of five, on a grid of 15 by 15.
        FiftyTwo = "52",
    }
}

/// A place on the grid of a [`Board`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Cell {
    /// From 0 at the left.
    pub column: u8,
    /// From 0 at the top.
    pub row: u8,
}

impl Board {
    /// How many squares the ring has.
    #[inline]
    pub const fn ring(self) -> u8 {
        match self {
            Self::Forty => 40,
            Self::FiftyTwo => 52,
        }
    }

    /// The progress of the first square of a garden path. Any less is on the track.
    #[inline]
    pub const fn garden(self) -> u8 {
        match self {
            Self::Forty => 40,
            Self::FiftyTwo => 51,
        }
    }

    /// The progress of the house.
    #[inline]
    pub const fn house(self) -> u8 {
        match self {
            Self::Forty => 44,
            Self::FiftyTwo => 56,
        }
    }

    /// How many columns the grid has, and how many rows.
    pub const fn size(self) -> u8 {
        match self {
            Self::Forty => 11,
            Self::FiftyTwo => 15,
        }
    }

    /// Where a square of the ring lies, counted from player 0's start square on the left arm.
    /// `None` if the ring has no such square.
    pub fn ring_cell(self, square: u8) -> Option<Cell> {
        let (arm, step) = (square / self.quarter(), square % self.quarter());
        // A quarter runs in along the left arm, up the top arm and across its tip. The large board
        // starts one cell in, and cuts the corner between the arms.
        let (edge, inset) = (self.size() / 2 - 1, u8::from(self == Self::FiftyTwo));
        let (corner, tip) = (edge - inset, 2 * edge - 2 * inset);
        let (column, row) = match step {
            _ if step + inset <= corner => (step + inset, edge),
            _ if step <= tip => (edge, tip - step),
            _ => (edge + step - tip, 0),
        };
        (square < self.ring()).then(|| self.turned(Cell { column, row }, arm))
    }

    /// Where a progress past the track lies on one of the four arms.
    pub(crate) fn garden_cell(self, arm: u8, progress: u8) -> Cell {
        self.turned(Cell { column: 1 + progress - self.garden(), row: self.size() / 2 }, arm)
    }

    /// The squares from one start square to the next.
    #[inline]
    pub(crate) const fn quarter(self) -> u8 {
        self.ring() / 4
    }

    /// The track, as one bit for each progress.
    #[inline]
    pub(crate) const fn track(self) -> u64 {
        (1 << self.garden()) - 1
    }

    /// `cell` after so many clockwise quarter turns of the grid.
    pub(crate) fn turned(self, cell: Cell, turns: u8) -> Cell {
        (0..turns)
            .fold(cell, |cell, _| Cell { column: self.size() - 1 - cell.row, row: cell.column })
    }
}
