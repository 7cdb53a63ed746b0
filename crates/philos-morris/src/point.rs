use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, board::Square};

/// One of the 24 points, written `a1` to `g7`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Point(u8);

impl Point {
    /// Every point, by file and then by rank: a1, a4, a7, b2 and so on.
    pub const ALL: [Self; 24] = {
        let (mut all, mut found, mut place) = ([Self(0); 24], 0, 0);
        while place < 64 {
            if let Some(point) = Self::from_coordinates(Square::ALL[place % 8 * 8 + place / 8]) {
                all[found] = point;
                found += 1;
            }
            place += 1;
        }
        all
    };

    /// Each of the three squares has a byte, the outer the lowest, and goes clockwise from its
    /// bottom left.
    #[inline]
    pub(crate) const fn mask(self) -> u32 {
        1 << self.0
    }

    /// The point's file and rank on a grid of seven by seven.
    pub const fn coordinates(self) -> Square {
        const AROUND: [(i8, i8); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];
        let ((x, y), radius) = (AROUND[self.0 as usize % 8], 3 - self.0 as i8 / 8);
        Square::ALL[((3 + y * radius) * 8 + 3 + x * radius) as usize]
    }

    /// The point that has these [`coordinates`](Self::coordinates); `None` where the board has no
    /// point.
    pub const fn from_coordinates(square: Square) -> Option<Self> {
        let mut bit = 0;
        while bit < 24 {
            if Self(bit).coordinates().index() == square.index() {
                return Some(Self(bit));
            }
            bit += 1;
        }
        None
    }

    /// The points of `set`, in the order of [`ALL`](Self::ALL).
    pub(crate) fn among(set: u32) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(move |point| set & point.mask() != 0)
    }

    #[inline]
    pub(crate) const fn at(bit: u32) -> Option<Self> {
        if bit < 24 { Some(Self(bit as u8)) } else { None }
    }

    #[inline]
    pub(crate) const fn of_bit(bit: u32) -> Self {
        Self(bit as u8)
    }

    #[doc(hidden)]
    #[inline]
    pub const fn bit(self) -> u32 {
        self.0 as u32
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.coordinates().fmt(f)
    }
}

impl FromStr for Point {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let point = input.parse().ok().and_then(Self::from_coordinates);
        point.ok_or_else(|| SyntaxError::new("a point of the board, such as a1 or d2", input))
    }
}

philos_core::debug_as_text!(Point);
philos_core::serde_as_text!(Point);
