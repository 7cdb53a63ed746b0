use core::{fmt, str::FromStr};

use philos_core::{
    SyntaxError,
    text::{self, Words},
};

use crate::Point;

/// Where one player's 15 checkers are, in that player's own numbering.
///
/// It is written as point `x` count, `6x5 8x3 13x5 24x2`, with 25 for the bar; the checkers that
/// are not named are off, and `-` says that all are.
///
/// ```
/// use philos_backgammon::{Point, Side};
///
/// let side: Side = "1x2 6x1 barx1".parse()?;
/// assert_eq!((side.pips(), side.count(Point::OFF)), (33, 11));
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
// Four bits for each place, from off up to the bar, so that a step is one addition.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Side(pub(crate) u128);

/// One checker on the place with this number.
pub(crate) const fn checker(number: u8) -> u128 {
    1 << (4 * number)
}

impl Side {
    /// How many checkers a player has.
    pub const CHECKERS: u8 = 15;

    /// The side at the start of a game.
    pub const START: Self =
        Self(5 * checker(6) + 3 * checker(8) + 5 * checker(13) + 2 * checker(24));

    /// The side at the start of a game of Nackgammon, with four checkers back.
    pub const NACKGAMMON: Self =
        Self(4 * checker(6) + 3 * checker(8) + 4 * checker(13) + 2 * checker(23) + 2 * checker(24));

    /// The side with every checker borne off.
    pub const FINISHED: Self = Self(Self::CHECKERS as u128);

    /// The side with so many checkers on these places, and the rest off. `None` for more than 15.
    pub fn new(stacks: impl IntoIterator<Item = (Point, u8)>) -> Option<Self> {
        let (mut side, mut left) = (0, Self::CHECKERS);
        for (point, count) in stacks {
            left = left.checked_sub(count)?;
            side += checker(point.0) * u128::from(count);
        }
        Some(Self(side + u128::from(left)))
    }

    /// How many checkers are on `point`.
    #[inline]
    pub const fn count(self, point: Point) -> u8 {
        (self.0 >> (4 * point.0)) as u8 & 15
    }

    /// The points that have checkers, from 1 up to the bar, each with how many.
    pub fn stacks(self) -> impl DoubleEndedIterator<Item = (Point, u8)> + Clone {
        let places = Point::all().chain([Point::BAR]);
        places.map(move |point| (point, self.count(point))).filter(|&(_, count)| count > 0)
    }

    /// The pip count: how far all the checkers have to go.
    #[inline]
    pub fn pips(self) -> u16 {
        // A multiplication gathers the sum of count times place, over eight places, in one byte.
        const EVEN: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        let sum = |bytes: u64, weights: u64| (bytes.wrapping_mul(weights) >> 56) as u16;
        let half = |places: u64, first: u16| {
            let (even, odd) = (places & EVEN, places >> 4 & EVEN);
            let total = |bytes| sum(bytes, 0x0101_0101_0101_0101);
            2 * sum(even + odd, 0x0001_0203_0405_0607) + total(odd) + first * total(even + odd)
        };
        half(self.0 as u64, 0) + half((self.0 >> 64) as u64, 16)
    }

    /// The place of the checker that has the furthest to go; off once all are.
    #[inline]
    pub const fn highest(self) -> Point {
        Point((self.0 | 1).ilog2() as u8 / 4)
    }

    /// Whether no checker is outside the home board, so that the player may bear off.
    #[inline]
    pub const fn is_home(self) -> bool {
        self.0 < checker(7)
    }

    /// A bit for each place that has a checker.
    #[inline(always)]
    pub(crate) fn occupied(self) -> u32 {
        self.places(|counts| counts | counts >> 1 | counts >> 2 | counts >> 3)
    }

    /// A bit for each place that has two checkers or more.
    #[inline(always)]
    pub(crate) fn made(self) -> u32 {
        self.places(|counts| counts >> 1 | counts >> 2 | counts >> 3)
    }

    /// Packs together the lowest bit of each count, after `test` has put its answer there.
    #[inline(always)]
    fn places(self, test: impl Fn(u64) -> u64) -> u32 {
        let half = |counts: u64| {
            let ones = test(counts) & 0x1111_1111_1111_1111;
            let twos = (ones | ones >> 3) & 0x0303_0303_0303_0303;
            let fours = (twos | twos >> 6) & 0x000f_000f_000f_000f;
            (fours.wrapping_mul(1 << 48 | 1 << 36 | 1 << 24 | 1 << 12) >> 48) as u32
        };
        half(self.0 as u64) | half((self.0 >> 64) as u64) << 16
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::FINISHED {
            return f.write_str("-");
        }
        let stack =
            |(point, count): (Point, u8)| text::display(move |f| write!(f, "{}x{count}", point.0));
        text::join(self.stacks().map(stack), " ").fmt(f)
    }
}

impl FromStr for Side {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let (mut words, mut side) = (Words::new(input), Self::FINISHED);
        if words.accept("-") {
            return words.finish(side);
        }
        while !words.is_empty() {
            let stack = (words.peek().split_once(['x', 'X', '×']))
                .and_then(|(point, count)| Some((point.parse().ok()?, count.parse().ok()?)))
                .ok_or_else(|| words.expected("a point and its checkers, such as 6x5"))?;
            side = Self::new(side.stacks().chain([stack]))
                .ok_or_else(|| words.expected("no more than 15 checkers"))?;
            words.word();
        }
        Ok(side)
    }
}

philos_core::debug_as_text!(Side);
philos_core::serde_as_text!(Side);
