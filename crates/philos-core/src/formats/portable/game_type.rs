//! PDN's tag `GameType`: a number, and perhaps `,W,10,10,N2,0`.

use super::{Fault, Tags};
use crate::text::{self, Excerpt};

/// The value of that tag.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct GameType<'a>(&'a str);

impl<'a> GameType<'a> {
    /// The `GameType` of a game with these tags, if they have one.
    pub fn of(tags: &'a Tags) -> Option<Self> {
        tags.get("GameType").map(text::trim).filter(|kind| !kind.is_empty()).map(Self)
    }

    fn field(self, index: usize) -> Option<&'a str> {
        self.0.split(',').nth(index).map(text::trim).filter(|field| !field.is_empty())
    }

    /// The number of the game.
    pub fn number(self) -> Option<&'a str> {
        self.field(0)
    }

    /// Whether it names a board of this `size`, or none.
    pub fn has_size(self, size: u8) -> bool {
        [2, 3]
            .into_iter()
            .filter_map(|index| self.field(index))
            .all(|side| side.parse() == Ok(size))
    }

    /// The error that no game here is such a one.
    pub fn unsupported<I>(self) -> Fault<I> {
        Fault::Variant(Excerpt::new(format_args!("GameType {}", self.0)))
    }
}
