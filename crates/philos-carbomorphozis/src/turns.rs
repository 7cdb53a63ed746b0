use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, board::Square, text};

/// The clockwise quarter turns of the board's quarters that hold a8, h8, a1 and h1, seen with rank
/// 8 at the top. It is written as four digits, `0132`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Turns(pub(crate) u8);

impl Turns {
    /// `0000`.
    pub const NONE: Self = Self(0);

    /// The arrangement with these numbers of turns for the four `quarters`, modulo 4.
    pub fn new(quarters: [u8; 4]) -> Self {
        Self(quarters.into_iter().fold(0, |all, turns| all << 2 | (turns % 4)))
    }

    /// The turns of each quarter, 0 to 3.
    pub fn quarters(self) -> [u8; 4] {
        [6, 4, 2, 0].map(|shift| self.0 >> shift & 3)
    }

    /// Where `square` comes to lie.
    pub(crate) fn carry(self, square: Square) -> Square {
        let (file, rank) = (square.file().index(), square.rank().index());
        let (mut x, mut y) = (file % 4, rank % 4);
        for _ in 0..self.quarters()[file / 4 + 2 * (1 - rank / 4)] {
            (x, y) = (y, 3 - x);
        }
        Square::ALL[(rank / 4 * 4 + y) * 8 + file / 4 * 4 + x]
    }
}

impl fmt::Display for Turns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::join(self.quarters(), "").fmt(f)
    }
}

impl FromStr for Turns {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        match <[u8; 4]>::try_from(text::trim(input).as_bytes()) {
            Ok(digits) if digits.iter().all(|digit| matches!(digit, b'0'..=b'3')) => {
                Ok(Self::new(digits.map(|digit| digit - b'0')))
            }
            _ => Err(SyntaxError::new("four digits from 0 to 3", input)),
        }
    }
}

/// `turns 0132`: how chance turns the quarters, with `turns=random`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Chance(pub Turns);

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "turns {}", self.0)
    }
}

impl FromStr for Chance {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let mut words = text::Words::new(input);
        words.require("turns", "`turns`")?;
        words.parse_rest().map(Self)
    }
}

philos_core::debug_as_text!(Turns);
philos_core::serde_as_text!(Turns, Chance);
