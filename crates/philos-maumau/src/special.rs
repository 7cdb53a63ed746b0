use core::{fmt, str::FromStr};

use philos_core::{
    SyntaxError,
    cards::{Card, CardSet, Rank},
    options::{Value, Values},
    text,
};

/// The rank that has some effect, if any has: the value of the options `draw-two`, `skip`, `wild`
/// and `reverse`. It is written as a [`Rank`] is, or as `none`.
///
/// ```
/// use philos_maumau::{Rank, Rules, SpecialRank};
///
/// let rules = Rules::builder().skip(SpecialRank::NONE).wild(Rank::Eight.into()).build()?;
/// assert_eq!(rules.to_string(), "skip=none wild=8");
/// assert!(rules.wild.contains("8h".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct SpecialRank(Option<Rank>);

impl SpecialRank {
    /// No card has the effect.
    pub const NONE: Self = Self(None);

    /// The cards of `rank` have the effect.
    pub const fn of(rank: Rank) -> Self {
        Self(Some(rank))
    }

    /// The rank that has the effect.
    #[inline]
    pub const fn rank(self) -> Option<Rank> {
        self.0
    }

    /// Whether `card` has the effect.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        matches!(self.0, Some(rank) if rank.index() == card.index() / 4)
    }

    /// The cards that have the effect.
    #[inline]
    pub(crate) fn cards(self) -> CardSet {
        self.0.map_or(CardSet::EMPTY, CardSet::rank)
    }
}

impl From<Rank> for SpecialRank {
    fn from(rank: Rank) -> Self {
        Self::of(rank)
    }
}

impl fmt::Display for SpecialRank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(rank) => rank.fmt(f),
            None => f.pad("none"),
        }
    }
}

impl FromStr for SpecialRank {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        if text::is_name(text::trim(input), "none") {
            return Ok(Self::NONE);
        }
        let unknown = |_| SyntaxError::new("a rank, such as 7 or J, or `none`", input);
        input.parse().map(Self::of).map_err(unknown)
    }
}

impl Value for SpecialRank {
    const VALUES: Values =
        Values::words(&["none", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"]);

    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
