//! The position ID: for the opponent and then the mover, and each place from the 1 point to the
//! bar, a 1 for each checker and then a 0.

use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, text};

use super::base64;
use crate::{Point, Position, SetupError, Side};

pub(super) const DIGITS: usize = 14;

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bits = 0u128;
        for side in [self.mover(), self.opponent()] {
            for count in (1..=25).rev().map(|number| side.count(Point(number))) {
                bits = bits << (count + 1) | ((1 << count) - 1);
            }
        }
        base64::encode(bits, DIGITS).fmt(f)
    }
}

impl FromStr for Position {
    type Err = SetupError;

    fn from_str(input: &str) -> Result<Self, SetupError> {
        let wrong = || SyntaxError::new("a position ID, such as 4HPwATDgc/ABMA", input);
        let mut bits = base64::decode(text::trim(input), DIGITS).ok_or_else(wrong)?;
        let mut side = || {
            let stacks = (1..=25).map(|number| {
                let count = bits.trailing_ones();
                bits >>= count + 1;
                (Point(number), count as u8)
            });
            Side::new(stacks).ok_or(SetupError::TooManyCheckers)
        };
        let (opponent, mover) = (side()?, side()?);
        if bits != 0 {
            return Err(wrong().into());
        }
        Self::new(mover, opponent)
    }
}

philos_core::debug_as_text!(Position);
philos_core::serde_as_text!(Position);
