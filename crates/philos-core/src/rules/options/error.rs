use core::fmt;

use super::OptionInfo;
use crate::{
    Invalid,
    text::{self, Excerpt},
};

pub(super) const MAX_BYTES: usize = 4096;

/// Why options cannot be played. It names the option.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum RulesError {
    /// The text is longer than any game's options.
    #[error("the options are longer than {MAX_BYTES} bytes")]
    TooLong,
    /// A word is not `name=value`.
    #[error("expected an option as name=value, but found `{0}`")]
    Malformed(Excerpt),
    /// The game has no such option.
    #[error("there is no option `{name}`; {}", offered(known))]
    Unknown { name: Excerpt, known: &'static [OptionInfo] },
    /// The option is set twice.
    #[error("option `{0}` is given twice")]
    Repeated(&'static str),
    /// The option cannot have this value.
    #[error("option `{}` takes {}, not `{found}`", option.name(), option.values())]
    Value { option: &'static OptionInfo, found: Excerpt },
    /// The option's value cannot be played together with the others.
    #[error("option `{option}`: {reason}")]
    Conflict { option: &'static str, reason: &'static str },
}

impl From<RulesError> for Invalid {
    fn from(error: RulesError) -> Self {
        Self::new(error)
    }
}

impl RulesError {
    /// Checks one thing that must hold between options.
    ///
    /// # Errors
    /// A [`Conflict`](Self::Conflict) of that `option`, unless it `holds`.
    pub const fn unless(
        holds: bool,
        option: &'static str,
        reason: &'static str,
    ) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::Conflict { option, reason }) }
    }
}

fn offered(known: &'static [OptionInfo]) -> impl fmt::Display {
    text::display(move |f| match known {
        [] => f.write_str("this game has none"),
        _ => write!(f, "there are {}", text::join(known.iter().map(OptionInfo::name), ", ")),
    })
}
