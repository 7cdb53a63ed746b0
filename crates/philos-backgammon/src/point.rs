use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, text};

/// A place for checkers, in their owner's numbering: the points 1 to 24, the bar, or off the board.
///
/// Checkers move downwards, and 1 to 6 are home. It is written as its number, `bar` or `off`, and
/// read from `25`, `b`, `0` and `o` too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub(crate) u8);

impl Point {
    /// Where a checker goes that is borne off. Its number is 0.
    pub const OFF: Self = Self(0);

    /// Where a checker goes that is hit. Its number is 25.
    pub const BAR: Self = Self(25);

    /// The place with this number, 0 to 25.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        if number <= Self::BAR.0 { Some(Self(number)) } else { None }
    }

    /// The points 1 to 24.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (1..Self::BAR.0).map(Self)
    }

    /// The point's number, which is how many pips a checker there has to go.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// This point in the other player's numbering. `None` for the bar and off, which the players do
    /// not share.
    #[inline]
    pub const fn for_opponent(self) -> Option<Self> {
        match self.0 {
            1..=24 => Some(Self(25 - self.0)),
            _ => None,
        }
    }

    /// The point's column, 0 to 11 from the left, and its row, 0 near and 1 far, for a player whose
    /// home is near and on the right. `None` for the bar and off.
    pub const fn coordinates(self) -> Option<(u8, u8)> {
        match self.0 {
            1..=12 => Some((12 - self.0, 0)),
            13..=24 => Some((self.0 - 13, 1)),
            _ => None,
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OFF => f.pad("off"),
            Self::BAR => f.pad("bar"),
            Self(number) => number.fmt(f),
        }
    }
}

impl FromStr for Point {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let word = text::trim(input);
        [("bar", Self::BAR), ("b", Self::BAR), ("off", Self::OFF), ("o", Self::OFF)]
            .into_iter()
            .find_map(|(name, point)| word.eq_ignore_ascii_case(name).then_some(point))
            .or_else(|| Self::new(word.parse().ok()?))
            .ok_or_else(|| SyntaxError::new("a point: 1 to 24, `bar` or `off`", input))
    }
}

philos_core::debug_as_text!(Point);
philos_core::serde_as_text!(Point);
