//! Six-sided dice and their odds.
//!
//! ```
//! use philos_core::{Rng, dice::{Die, Odds, Roll}};
//!
//! let roll = Roll::random(&mut Rng::new(7));
//! assert!(roll.high() >= roll.low());
//!
//! assert_eq!("3-6".parse::<Roll>()?.to_string(), "6 3");
//! assert_eq!(Odds::of_roll(|roll| roll.shows(Die::Six)).to_string(), "11/36");
//! # Ok::<(), philos_core::SyntaxError>(())
//! ```

use core::{fmt, str::FromStr};

use crate::{Rng, SyntaxError, base::numbered::numbered, text};

numbered! {
    /// The face that one die shows. It is written as its number, and read from `⚀`–`⚅` too.
    Die[6] { One Two Three Four Five Six }
}

impl Die {
    /// The face with that many pips, 1 to 6.
    #[inline]
    pub const fn new(pips: u8) -> Option<Self> {
        Self::from_index(pips.wrapping_sub(1) as usize)
    }

    /// The die's pips, 1 to 6.
    #[inline]
    pub const fn pips(self) -> u8 {
        self as u8 + 1
    }

    /// Rolls a die.
    pub fn random(rng: &mut Rng) -> Self {
        Self::at(rng.below(6) as u32)
    }

    fn from_char(c: char) -> Option<Self> {
        match c {
            '1'..='6' => Some(Self::at(c as u32 - '1' as u32)),
            '⚀'..='⚅' => Some(Self::at(c as u32 - '⚀' as u32)),
            _ => None,
        }
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pips().fmt(f)
    }
}

impl FromStr for Die {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        text::single(input)
            .and_then(Self::from_char)
            .ok_or_else(|| SyntaxError::new("a die, 1 to 6", input))
    }
}

/// Two dice whose order does not matter. It is written `6 3`, the higher first, and read from
/// `3 6`, `6-3`, `6:3`, `63` and `⚅⚂` too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Roll {
    high: Die,
    low: Die,
}

impl Roll {
    /// The 21 different rolls, in order: 1 1, 2 1, 2 2, 3 1 and so on.
    pub const ALL: [Self; 21] = Self::listed(1);

    /// The 36 equally likely outcomes, in the same order. A roll that is no double stands twice.
    pub const OUTCOMES: [Self; 36] = Self::listed(2);

    const fn listed<const N: usize>(copies_of_mixed: usize) -> [Self; N] {
        let mut rolls = [Self::new(Die::One, Die::One); N];
        let (mut index, mut pair) = (0, 0);
        while pair < 36 {
            let (high, low) = (pair / 6, pair % 6);
            let copies = if low < high { copies_of_mixed } else { (low == high) as usize };
            let end = index + copies;
            while index < end {
                rolls[index] = Self::new(Die::at(high), Die::at(low));
                index += 1;
            }
            pair += 1;
        }
        rolls
    }

    /// The roll of these dice, in either order.
    #[inline]
    pub const fn new(a: Die, b: Die) -> Self {
        if a as u8 >= b as u8 { Self { high: a, low: b } } else { Self { high: b, low: a } }
    }

    /// Rolls two dice.
    pub fn random(rng: &mut Rng) -> Self {
        Self::OUTCOMES[rng.below(36) as usize]
    }

    /// The higher die.
    #[inline]
    pub const fn high(self) -> Die {
        self.high
    }

    /// The lower die.
    #[inline]
    pub const fn low(self) -> Die {
        self.low
    }

    /// Whether both dice show the same.
    #[inline]
    pub const fn is_double(self) -> bool {
        self.high as u8 == self.low as u8
    }

    /// Whether either die shows `face`.
    #[inline]
    pub const fn shows(self, face: Die) -> bool {
        self.high as u8 == face as u8 || self.low as u8 == face as u8
    }

    /// The pips of both dice, 2 to 12.
    #[inline]
    pub const fn total(self) -> u8 {
        self.high.pips() + self.low.pips()
    }

    /// How likely this roll is: 1/36 for a double, else 2/36.
    pub const fn odds(self) -> Odds {
        Odds { ways: if self.is_double() { 1 } else { 2 }, outcomes: 36 }
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.high, self.low)
    }
}

impl FromStr for Roll {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        text::pair(input)
            .and_then(|(a, b)| Some(Self::new(Die::from_char(a)?, Die::from_char(b)?)))
            .ok_or_else(|| SyntaxError::new("two dice, such as 6 3", input))
    }
}

/// A probability, as a number of ways out of a number of equally likely outcomes. It is written
/// `11/36`.
///
/// The fraction is not reduced, so `2/36` and `1/18` are different values.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Odds {
    ways: u64,
    outcomes: u64,
}

impl Odds {
    /// `None` if there are no outcomes, or more ways than outcomes.
    pub const fn new(ways: u64, outcomes: u64) -> Option<Self> {
        if outcomes > 0 && ways <= outcomes { Some(Self { ways, outcomes }) } else { None }
    }

    /// The odds that two dice give a roll that `wanted` accepts.
    pub fn of_roll(mut wanted: impl FnMut(Roll) -> bool) -> Self {
        let ways = Roll::ALL.into_iter().filter(|&roll| wanted(roll)).map(|roll| roll.odds().ways);
        Self { ways: ways.sum(), outcomes: 36 }
    }

    /// The odds that so many `dice` add up to `total`. `None` for more than 24 dice, whose
    /// outcomes cannot be counted in 64 bits.
    pub fn of_total(dice: u8, total: u32) -> Option<Self> {
        let outcomes = 6u64.checked_pow(dice.into())?;
        let mut ways = [0; 6 * 24 + 1];
        ways[0] = 1;
        for _ in 0..dice {
            for sum in (0..ways.len()).rev() {
                ways[sum] = ways[sum.saturating_sub(6)..sum].iter().sum();
            }
        }
        Some(Self { ways: ways.get(total as usize).copied().unwrap_or(0), outcomes })
    }

    /// The outcomes that count.
    pub const fn ways(self) -> u64 {
        self.ways
    }

    /// All the outcomes.
    pub const fn outcomes(self) -> u64 {
        self.outcomes
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.ways, self.outcomes)
    }
}

impl FromStr for Odds {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let number = |digits| text::trim(digits).parse().ok();
        input
            .split_once('/')
            .and_then(|(ways, outcomes)| Self::new(number(ways)?, number(outcomes)?))
            .ok_or_else(|| SyntaxError::new("odds, such as 11/36", input))
    }
}

crate::debug_as_text!(Roll, Odds);
crate::serde_as_text!(Roll, Odds);
