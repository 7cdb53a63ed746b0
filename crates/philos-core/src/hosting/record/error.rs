use alloc::{boxed::Box, string::String};
use core::fmt;

use super::{MOST_EVENT_BYTES, MOST_EVENTS, MOST_LINE_BYTES, MOST_TAGS, VERSION};
use crate::{Invalid, RulesError, SyntaxError, text::Excerpt};

/// What is wrong with a record, and on which line.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct RecordError {
    line: u64,
    cause: Box<Cause>,
}

impl RecordError {
    pub(crate) fn new(line: u64, cause: Cause) -> Self {
        Self { line, cause: Box::new(cause) }
    }

    /// The line of the text or file, from 1. `None` if the record was not read from one.
    pub fn line(&self) -> Option<u64> {
        (self.line > 0).then_some(self.line)
    }

    /// What is wrong.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line().map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        self.cause.fmt(f)
    }
}

impl core::error::Error for RecordError {}

/// What is wrong with a record.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Cause {
    /// The text holds nothing but blank lines.
    #[error("there is no record: the text is empty")]
    Empty,
    /// The text begins with something else.
    #[error("a record begins with `philos {VERSION}`, not `{0}`")]
    NotARecord(Excerpt),
    /// The record is of a later format.
    #[error("the record is in format `{0}`, and this release reads format {VERSION}")]
    Version(Excerpt),
    /// The file is in UTF-16.
    #[error("the text is in UTF-16; save it as UTF-8")]
    Utf16,
    /// There is no `game` line before the events.
    #[error("the record does not name its game: a line such as `game chess` is missing")]
    NoGame,
    /// A line of the header stands twice, or among the events.
    #[error("`{0}` may stand only once, and before the events")]
    Misplaced(&'static str),
    /// One record was expected, and another begins here.
    #[error("a second record begins here")]
    SecondRecord,
    /// The text was cut off before its header was complete.
    #[error("the record is cut off inside its header")]
    HeaderCutOff,
    /// The caller has no game of this name.
    #[error("there is no game called `{0}`")]
    UnknownGame(Excerpt),
    /// The record is of another game than was asked for.
    #[error("the record is of {found}, not of {expected}")]
    OtherGame { found: Excerpt, expected: &'static str },
    /// The options are wrong.
    #[error(transparent)]
    Rules(RulesError),
    /// The start position is wrong.
    #[error("bad position: {0}")]
    Position(Invalid),
    /// The record says `position ?`, and was not given its start.
    #[error("the game began from a state that the record does not hold")]
    NoStart,
    /// The record was given a start that is not its own.
    #[error("the game began from another state than the one given")]
    OtherStart,
    /// The seed is wrong.
    #[error(transparent)]
    Seed(SyntaxError),
    /// A tag's name is missing, or is not one word.
    #[error("a tag's name must be one word, not `{0}`")]
    TagName(Excerpt),
    /// A tag has a name that the format keeps for itself.
    #[error("`{0}` cannot be a tag's name, as Philos uses it")]
    ReservedTag(Excerpt),
    /// A line of a session's clock is wrong.
    #[error("the clock cannot have done this: `{0}`")]
    Clock(Excerpt),
    /// An event cannot be read, or is illegal.
    #[error("`{text}`: {reason}")]
    Event { text: Excerpt, reason: String },
    /// A line is past the limit.
    #[error("a line may have at most {MOST_LINE_BYTES} bytes")]
    LineTooLong,
    /// The tags are past the limit.
    #[error("a record may have at most {MOST_TAGS} tags")]
    TooManyTags,
    /// The events are past a limit.
    #[error("a record may have at most {MOST_EVENTS} events, in {MOST_EVENT_BYTES} bytes")]
    TooManyEvents,
    /// The reader failed, with this message.
    #[error("cannot read on: {0}")]
    Io(String),
}
