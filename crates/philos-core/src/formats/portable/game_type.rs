//! PDN's tag `GameType`: a number, and perhaps `,W,10,10,N2,0`.

use super::{Fault, Tags};
use crate::text::{self, Excerpt};

/// The value of that tag.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct GameType<'a>(&'a str);

impl<'a> GameType<'a> {
    /// That of a game with these tags, if they have one.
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

    /// Whether it has this `number`, or none; and a board of this `size`, if it names one.
    pub fn is(self, number: &str, size: u8) -> bool {
        let sides = [2, 3].into_iter().filter_map(|index| self.field(index));
        self.number().is_none_or(|own| own == number) && { sides }
            .all(|side| side.parse() == Ok(size))
    }

    /// Whether it asks for squares with numbers.
    pub fn is_numeric(self) -> bool {
        self.field(4).is_some_and(|notation| notation.starts_with('N'))
    }

    /// The error that no game here is such a one.
    pub fn unsupported<I>(self) -> Fault<I> {
        Fault::Variant(Excerpt::new(format_args!("GameType {}", self.0)))
    }
}
