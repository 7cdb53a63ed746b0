use alloc::boxed::Box;
use core::{fmt, num::NonZeroU32, str::FromStr};

use philos_core::{Seed, SyntaxError, text};

use crate::{Bot, Level, Random, Search, Studied, search::DEFAULT_ITERATIONS};

/// The tree takes up to about a kilobyte for each iteration.
const MAX_ITERATIONS: u32 = 1_000_000;

const EXPECTED: &str =
    "a bot: `beginner`, `casual`, `strong`, `expert`, `random`, `search` or `search:N`";

/// A bot as a user names it: a [`Level`] such as `casual`, `random`, `search`, or `search:N` with N
/// from 1 to 1,000,000.
///
/// ```
/// use philos_bots::Kind;
///
/// assert_eq!("search:1000".parse(), Ok(Kind::default()));
/// assert_eq!("Search:50".parse::<Kind>()?.to_string(), "search:50");
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Kind {
    /// [`Random`].
    Random,
    /// [`Search`] with our own evaluation and so many iterations.
    Search(NonZeroU32),
    /// The game's own bot, at this level.
    Level(Level),
}

impl From<Level> for Kind {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl Kind {
    /// A bot of this kind for the game `G`.
    pub fn build<G: Studied>(self, seed: impl Into<Seed>) -> Box<dyn Bot<G> + Send + Sync> {
        match self {
            Self::Random => Box::new(Random::new(seed)),
            Self::Search(budget) => Box::new(Search::new(seed).iterations(budget.get())),
            Self::Level(level) => G::at_level(level, seed.into()),
        }
    }
}

/// `search`.
impl Default for Kind {
    fn default() -> Self {
        Self::Search(DEFAULT_ITERATIONS)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Random => f.pad("random"),
            Self::Search(DEFAULT_ITERATIONS) => f.pad("search"),
            Self::Search(budget) => write!(f, "search:{budget}"),
            Self::Level(level) => level.fmt(f),
        }
    }
}

impl FromStr for Kind {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let is = |typed, name| text::trim(typed).eq_ignore_ascii_case(name);
        match input.split_once(':') {
            None if is(input, "random") => Ok(Self::Random),
            None if is(input, "search") => Ok(Self::default()),
            Some((name, budget)) if is(name, "search") => (text::trim(budget).parse().ok())
                .filter(|budget: &NonZeroU32| budget.get() <= MAX_ITERATIONS)
                .map(Self::Search)
                .ok_or_else(|| {
                    SyntaxError::new("1 to 1000000 iterations", budget).after(name.len() + 1)
                }),
            _ => input.parse().map(Self::Level).map_err(|_| SyntaxError::new(EXPECTED, input)),
        }
    }
}
