use crate::{
    ParseError, SyntaxError,
    record::{MOST_EVENTS, MOST_LINE_BYTES},
};

/// Why a table refuses something. Nothing has changed. `I` is the game's list of broken rules.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError<I> {
    /// A seat that is not to move sent something other than a declaration of its own. It learns
    /// nothing more, as any further reason could tell of another player's cards.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The seat to move sent a chance event, or a declaration that is another's to make.
    #[error("that is not yours to play or declare")]
    NotYours,
    /// The text is no event of this game.
    #[error(transparent)]
    Syntax(SyntaxError),
    /// The event breaks a rule.
    #[error(transparent)]
    Illegal(I),
    /// A roll was asked for while a player is to move, or after the end.
    #[error("nothing is to be rolled or dealt now")]
    NoChanceDue,
    /// A roll was asked of a table that has no seed.
    #[error("this table has no seed: the host says what was rolled or dealt")]
    NoSeed,
    /// The text is longer than a record's line may be.
    #[error("an event may have at most {MOST_LINE_BYTES} bytes")]
    TooLong,
    /// The table holds as many events as a record may.
    #[error("a game may have at most {MOST_EVENTS} events")]
    Full,
}

impl<I> From<ParseError<I>> for TableError<I> {
    fn from(error: ParseError<I>) -> Self {
        match error {
            ParseError::Syntax(error) => Self::Syntax(error),
            ParseError::Illegal(illegal) => Self::Illegal(illegal),
        }
    }
}

impl<I> TableError<I> {
    /// A word for this kind of error that never changes, such as `not-your-turn`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::NotYourTurn => "not-your-turn",
            Self::NotYours => "not-yours",
            Self::Syntax(_) => "syntax",
            Self::Illegal(_) => "illegal",
            Self::NoChanceDue => "no-chance-due",
            Self::NoSeed => "no-seed",
            Self::TooLong => "too-long",
            Self::Full => "full",
        }
    }

    /// This error, with `convert` applied to the broken rule if it has one.
    pub fn map_illegal<J>(self, convert: impl FnOnce(I) -> J) -> TableError<J> {
        match self {
            Self::NotYourTurn => TableError::NotYourTurn,
            Self::NotYours => TableError::NotYours,
            Self::Syntax(error) => TableError::Syntax(error),
            Self::Illegal(illegal) => TableError::Illegal(convert(illegal)),
            Self::NoChanceDue => TableError::NoChanceDue,
            Self::NoSeed => TableError::NoSeed,
            Self::TooLong => TableError::TooLong,
            Self::Full => TableError::Full,
        }
    }
}
