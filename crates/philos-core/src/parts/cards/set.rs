use core::str::FromStr;

use super::{Card, Rank, Suit, card::read_cards};
use crate::SyntaxError;

/// A set of different cards in one word. It is written `2c Th As`, and read in any order, from
/// `As10♥2c` too. For a double pack or several jokers there is [`CardBag`](super::CardBag).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

crate::__ordered_set!(CardSet of Card, iterated by CardSetIter, within (1 << 53) - 1);
crate::serde_as_text!(CardSet);

impl CardSet {
    /// The 52 cards, without a joker.
    pub const STANDARD: Self = Self((1 << 52) - 1);

    /// The four cards of `rank`.
    #[inline]
    pub const fn rank(rank: Rank) -> Self {
        Self(0xf << (rank.index() * 4))
    }

    /// The thirteen cards of `suit`.
    #[inline]
    pub const fn suit(suit: Suit) -> Self {
        Self((Self::STANDARD.0 / 0xf) << suit.index())
    }
}

impl FromStr for CardSet {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let mut set = Self::EMPTY;
        read_cards(input, "each card only once", |card| set.insert(card))?;
        Ok(set)
    }
}
