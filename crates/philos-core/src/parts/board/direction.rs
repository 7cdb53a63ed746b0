/// One of the eight ways off a square. North is towards rank 8, and east towards file h.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Direction {
    /// From e4 to e5.
    North,
    /// From e4 to f5.
    NorthEast,
    /// From e4 to f4.
    East,
    /// From e4 to f3.
    SouthEast,
    /// From e4 to e3.
    South,
    /// From e4 to d3.
    SouthWest,
    /// From e4 to d4.
    West,
    /// From e4 to d5.
    NorthWest,
}

use Direction::*;

impl Direction {
    /// All eight, clockwise from north.
    pub const ALL: [Self; 8] =
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];

    /// The four along a file or a rank.
    pub const ORTHOGONAL: [Self; 4] = [North, East, South, West];

    /// The four along a diagonal.
    pub const DIAGONAL: [Self; 4] = [NorthEast, SouthEast, SouthWest, NorthWest];

    /// What one step adds to the file and to the rank.
    #[inline]
    pub const fn delta(self) -> (i8, i8) {
        match self {
            North => (0, 1),
            NorthEast => (1, 1),
            East => (1, 0),
            SouthEast => (1, -1),
            South => (0, -1),
            SouthWest => (-1, -1),
            West => (-1, 0),
            NorthWest => (-1, 1),
        }
    }

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }
}
