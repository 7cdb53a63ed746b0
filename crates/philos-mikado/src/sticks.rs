use core::str::FromStr;

use philos_core::{List, SyntaxError};

use crate::{STICKS, Stick};

type Listed = List<Stick, STICKS>;

/// A set of sticks in one word. It is written `0 17 32`, or `-` for none, and is a list of
/// numbers in JSON.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sticks(u64);

philos_core::__ordered_set!(Sticks of Stick, iterated by SticksIter, within Self::FULL.0);

impl Sticks {
    /// The whole bundle.
    pub const FULL: Self = Self((1 << STICKS) - 1);

    /// What they are worth together.
    pub fn points(self) -> u8 {
        self.iter().map(Stick::points).sum()
    }

    /// Whether it holds at least three, which is quicker to tell than how many.
    #[inline]
    pub(crate) const fn has_three(self) -> bool {
        let but_one = self.0 & self.0.wrapping_sub(1);
        but_one & but_one.wrapping_sub(1) != 0
    }
}

impl FromStr for Sticks {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        text.parse::<Listed>().map(Self::from_iter)
    }
}

#[cfg(feature = "schema")]
philos_core::__schema_as!(Sticks => [crate::Stick]);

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
