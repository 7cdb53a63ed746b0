//! A matchup as people type it.

use alloc::vec::Vec;

use philos_core::{SyntaxError, cards::CardSet};

use super::{EquityError, MAX_RANGES, Matchup, Range, RangeError};
use crate::Variant;

/// Why the texts of a matchup are refused.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MatchupError {
    /// The range with this index is wrong. The message counts from 1.
    #[error("range {}: {}", .0 + 1, .1)]
    Range(usize, RangeError),
    /// The board is no list of cards.
    #[error("board: {0}")]
    Board(SyntaxError),
    /// The dead cards are no list of cards.
    #[error("dead: {0}")]
    Dead(SyntaxError),
    /// Each text is right, and they do not fit together.
    #[error(transparent)]
    Equity(#[from] EquityError),
}

impl MatchupError {
    /// A word for this kind of error that never changes, such as `bad-range`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Range(..) => "bad-range",
            Self::Board(_) | Self::Dead(_) => "syntax",
            Self::Equity(error) => error.code(),
        }
    }
}

impl Matchup {
    /// The matchup of these `ranges`, with the cards of the `board` and the `dead` ones, all as text.
    /// Without a `variant` it is of Omaha if a range has hands of four cards, and else of hold'em.
    ///
    /// # Errors
    /// The first text that is wrong, or why they do not fit together.
    ///
    /// ```
    /// use philos_poker::equity::Matchup;
    ///
    /// let omaha = Matchup::parse(&["AhAdKhQd", "9s8s7c6c"], "2h 7h Qc", "", None)?;
    /// assert!(omaha.exact()?[0].equity > 0.5);
    /// let error = Matchup::parse(&["AA", "KZ"], "", "", None).unwrap_err();
    /// assert!(error.to_string().starts_with("range 2: `KZ`"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse(
        ranges: &[impl AsRef<str>],
        board: &str,
        dead: &str,
        variant: Option<Variant>,
    ) -> Result<Self, MatchupError> {
        if ranges.len() > MAX_RANGES {
            return Err(EquityError::Ranges(ranges.len()).into());
        }
        let texts = ranges.iter().map(AsRef::as_ref);
        let variant = variant.unwrap_or_else(|| {
            if texts.clone().any(has_four_cards) { Variant::Omaha } else { Variant::Holdem }
        });
        let range = |(index, text)| {
            Range::parse(text, variant).map_err(|error| MatchupError::Range(index, error))
        };
        let ranges: Vec<_> = texts.enumerate().map(range).collect::<Result<_, _>>()?;
        let board = board.parse::<CardSet>().map_err(MatchupError::Board)?;
        let dead = dead.parse::<CardSet>().map_err(MatchupError::Dead)?;
        Ok(Self::builder(variant).board(board).dead(dead).build(&ranges)?)
    }
}

fn has_four_cards(range: &str) -> bool {
    let first = range.split(',').next().unwrap_or_default();
    first.parse::<Range>().is_err() && Range::parse(first, Variant::Omaha).is_ok()
}
