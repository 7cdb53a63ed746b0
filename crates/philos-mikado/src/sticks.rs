use core::{
    fmt,
    iter::FusedIterator,
    ops::{BitAnd, BitOr, Sub},
    str::FromStr,
};

use philos_core::{List, SyntaxError};

use crate::{STICKS, Stick};

type Listed = List<Stick, STICKS>;

/// A set of sticks in one word. It is written `0 17 32`, or `-` for none, and is a list of
/// numbers in JSON.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sticks(u64);

impl Sticks {
    /// No stick.
    pub const EMPTY: Self = Self(0);
    /// The whole bundle.
    pub const ALL: Self = Self((1 << STICKS) - 1);

    /// How many it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `stick`.
    #[inline]
    pub const fn contains(self, stick: Stick) -> bool {
        self.0 >> stick.index() & 1 != 0
    }

    /// Adds `stick`, and tells whether it was new.
    #[inline]
    pub const fn insert(&mut self, stick: Stick) -> bool {
        let new = !self.contains(stick);
        self.0 |= 1 << stick.index();
        new
    }

    /// Takes `stick` out, and tells whether it was there.
    #[inline]
    pub const fn remove(&mut self, stick: Stick) -> bool {
        let held = self.contains(stick);
        self.0 &= !(1 << stick.index());
        held
    }

    /// What they are worth together.
    pub fn points(self) -> u8 {
        self.iter().map(Stick::points).sum()
    }

    /// The sticks, from the lowest number.
    #[inline]
    pub const fn iter(self) -> SticksIter {
        SticksIter(self.0)
    }

    /// Whether it holds at least three, which is quicker to tell than how many.
    #[inline]
    pub(crate) const fn has_three(self) -> bool {
        let but_one = self.0 & self.0.wrapping_sub(1);
        but_one & but_one.wrapping_sub(1) != 0
    }
}

/// The members of [`Sticks`], from the lowest number.
#[derive(Clone, Debug)]
pub struct SticksIter(u64);

impl Iterator for SticksIter {
    type Item = Stick;

    #[inline]
    fn next(&mut self) -> Option<Stick> {
        let stick = Stick::from_index(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(stick)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = Sticks(self.0).len();
        (left, Some(left))
    }
}

impl ExactSizeIterator for SticksIter {}
impl FusedIterator for SticksIter {}

impl IntoIterator for Sticks {
    type Item = Stick;
    type IntoIter = SticksIter;

    #[inline]
    fn into_iter(self) -> SticksIter {
        self.iter()
    }
}

impl FromIterator<Stick> for Sticks {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Stick>>(sticks: I) -> Self {
        Self(sticks.into_iter().fold(0, |bits, stick| bits | 1 << stick.index()))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident |$a:ident, $b:ident| $bits:expr;)+) => {$(
        impl $operator for Sticks {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }
    )+};
}

operators! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    Sub sub |a, b| a & !b;
}

impl fmt::Display for Sticks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().collect::<Listed>().fmt(f)
    }
}

impl FromStr for Sticks {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        text.parse::<Listed>().map(Self::from_iter)
    }
}

philos_core::debug_as_text!(Sticks);

#[cfg(feature = "serde")]
impl serde::Serialize for Sticks {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(*self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Sticks {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Listed::deserialize(from).map(Self::from_iter)
    }
}
