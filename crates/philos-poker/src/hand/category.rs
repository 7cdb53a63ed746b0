use core::fmt;

/// A kind of hand. They are ordered from the lowest, and written as players name them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Category {
    /// None of the others.
    HighCard,
    /// Two cards of a rank.
    Pair,
    /// Two cards each of two ranks.
    TwoPair,
    /// Three cards of a rank.
    ThreeOfAKind,
    /// Every second rank, as in 4-6-8-T-Q, where the [`Ranking`](super::Ranking) allows it.
    SkipStraight,
    /// Five ranks in a row. The ace may be the highest or the lowest.
    Straight,
    /// Five cards of a suit.
    Flush,
    /// Three cards of a rank, and two of another.
    FullHouse,
    /// Four cards of a rank.
    FourOfAKind,
    /// A straight in one suit.
    StraightFlush,
    /// Five cards of a rank, which takes a wild card.
    FiveOfAKind,
}

impl Category {
    pub(super) const ALL: [Self; 11] = [
        Self::HighCard,
        Self::Pair,
        Self::TwoPair,
        Self::ThreeOfAKind,
        Self::SkipStraight,
        Self::Straight,
        Self::Flush,
        Self::FullHouse,
        Self::FourOfAKind,
        Self::StraightFlush,
        Self::FiveOfAKind,
    ];

    /// How many ranks are compared first, and how many after those.
    pub(super) const fn shape(self) -> (usize, usize) {
        match self {
            Self::HighCard | Self::Flush => (5, 0),
            Self::Pair => (1, 3),
            Self::TwoPair => (2, 1),
            Self::ThreeOfAKind => (1, 2),
            Self::FullHouse | Self::FourOfAKind => (1, 1),
            Self::SkipStraight | Self::Straight | Self::StraightFlush | Self::FiveOfAKind => (1, 0),
        }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::HighCard => "high card",
            Self::Pair => "pair",
            Self::TwoPair => "two pair",
            Self::ThreeOfAKind => "three of a kind",
            Self::SkipStraight => "skip straight",
            Self::Straight => "straight",
            Self::Flush => "flush",
            Self::FullHouse => "full house",
            Self::FourOfAKind => "four of a kind",
            Self::StraightFlush => "straight flush",
            Self::FiveOfAKind => "five of a kind",
        })
    }
}
