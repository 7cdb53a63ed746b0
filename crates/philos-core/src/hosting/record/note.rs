//! The lines among the events that hold a session's clock.

use alloc::string::String;
use core::fmt;

use super::{Cause, RecordError, tag};
use crate::text::Excerpt;

/// One line of a session's clock, and where it stands. Only a session knows what it means.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Note {
    /// How many events come before it.
    pub events: usize,
    /// One line of plain words.
    pub text: String,
    pub(super) line: u64,
}

impl Note {
    /// The note with this `text` after so many `events`.
    pub fn new(events: usize, text: String) -> Self {
        Self { events, text, line: 0 }
    }

    /// The error that it cannot be read.
    pub fn error(&self) -> RecordError {
        RecordError::new(self.line, Cause::Clock(Excerpt::new(&self.text)))
    }

    /// The length of its line, with the line end.
    pub(super) fn len(&self) -> usize {
        "tag  \n".len() + tag::CLOCK.len() + self.text.len()
    }
}

/// The note's line, with the line end.
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "tag {} {}", tag::CLOCK, crate::text::visible(&self.text))
    }
}

impl PartialEq for Note {
    fn eq(&self, other: &Self) -> bool {
        (self.events, &self.text) == (other.events, &other.text)
    }
}
