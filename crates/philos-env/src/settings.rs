use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, text};

/// What a seat is rewarded for. It is written `place` or `score`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Reward {
    /// The seat's place, once the game has ended: the opponents that it has beaten less those who have
    /// beaten it, divided by the number of its opponents. So the winner gets 1 and the last gets -1.
    Place,
    /// Each change of its score as it happens, in the game's own points or chips.
    Score,
}

impl fmt::Display for Reward {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Place => "place",
            Self::Score => "score",
        })
    }
}

impl FromStr for Reward {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        match text::trim(input) {
            name if text::is_name(name, "place") => Ok(Self::Place),
            name if text::is_name(name, "score") => Ok(Self::Score),
            _ => Err(SyntaxError::new("a reward: `place` or `score`", input)),
        }
    }
}

/// How a game is made into an episode: when it is cut short, and what is rewarded.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// A game is cut short after this many actions: 10,000 by default. 0 is no limit.
    pub step_limit: u32,
    /// What is rewarded. `None` stands for the game's usual reward, which its
    /// [`Spec`](crate::Spec) tells.
    pub reward: Option<Reward>,
}

impl Settings {
    /// These settings with another [`step_limit`](Self::step_limit).
    #[must_use]
    pub const fn with_step_limit(self, step_limit: u32) -> Self {
        Self { step_limit, ..self }
    }

    /// These settings with another [`reward`](Self::reward).
    #[must_use]
    pub const fn with_reward(self, reward: Reward) -> Self {
        Self { reward: Some(reward), ..self }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { step_limit: 10_000, reward: None }
    }
}
