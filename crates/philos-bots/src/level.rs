use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, text};

/// How well a bot plays. The levels mean the same in every game, and each beats the one below it.
///
/// A level's budget counts work and not time, so a seed gives the same game on any machine.
///
/// ```
/// use philos_bots::Level;
///
/// assert_eq!("Casual".parse(), Ok(Level::Casual));
/// assert!(Level::Beginner < Level::Expert);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[non_exhaustive]
#[doc(alias = "Difficulty")]
pub enum Level {
    /// It knows the rules and takes what it is offered. A child can beat it.
    Beginner,
    /// It plays sensibly, and overlooks what lies a few moves ahead.
    #[default]
    Casual,
    /// It plays as well as it can in some tens of milliseconds.
    Strong,
    /// It does about ten times the work of `Strong`.
    Expert,
}

impl Level {
    /// All levels, from the weakest.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Casual, Self::Strong, Self::Expert];

    /// The level's name in text, such as `casual`.
    pub const fn name(self) -> &'static str {
        self.pick(["beginner", "casual", "strong", "expert"])
    }

    /// This level's entry of four that are listed from the weakest.
    pub(crate) const fn pick<T: Copy>(self, entries: [T; 4]) -> T {
        entries[self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let is_named = |level: &Self| text::trim(input).eq_ignore_ascii_case(level.name());
        Self::ALL.iter().copied().find(is_named).ok_or_else(|| {
            SyntaxError::new("a level: `beginner`, `casual`, `strong` or `expert`", input)
        })
    }
}
