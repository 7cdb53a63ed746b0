use core::{fmt, str::FromStr};

use philos_bots::Kind;
use philos_core::{SyntaxError, text};

/// Who makes one seat's decisions. It is written `human`, `custom`, or as a bot's name.
///
/// ```
/// use philos_bots::Kind;
/// use philos_host::Occupant;
///
/// assert_eq!("Human".parse(), Ok(Occupant::Human));
/// assert_eq!("random".parse(), Ok(Occupant::Bot(Kind::Random)));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
#[doc(alias = "Controller")]
pub enum Occupant {
    /// A person, or any program outside the session. The session waits for them.
    #[default]
    Human,
    /// One of the bots that have a name.
    Bot(Kind),
    /// A bot of the host's own. A record cannot hold it, so after a load the session waits for the
    /// seat as for a person until it is given the bot again.
    Custom,
}

impl From<Kind> for Occupant {
    fn from(kind: Kind) -> Self {
        Self::Bot(kind)
    }
}

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Bot(kind) => kind.fmt(f),
            Self::Custom => f.pad("custom"),
        }
    }
}

impl FromStr for Occupant {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        match text::trim(input) {
            name if text::is_name(name, "human") => Ok(Self::Human),
            name if text::is_name(name, "custom") => Ok(Self::Custom),
            _ => input.parse().map(Self::Bot),
        }
    }
}

philos_core::serde_as_text!(Occupant);
