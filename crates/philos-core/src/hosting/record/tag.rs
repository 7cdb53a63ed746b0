//! `tag NAME VALUE`: whatever else there is to say about a game.

use alloc::string::String;
use core::fmt::{self, Write};

use super::{Cause, MOST_LINE_BYTES, MOST_TAGS, Record, RecordError};
use crate::text::{self, Excerpt};

const ESCAPES: [(char, char); 3] = [('\\', '\\'), ('\n', 'n'), ('\r', 'r')];

impl Record {
    /// Each tag's name and value, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of the tag with that `name`, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }

    /// Sets a tag, in place of any with the same name. The value may be any text, line breaks
    /// too; white space around it is dropped.
    ///
    /// # Errors
    /// If the name is not one word, or the tag does not fit on a line, or there are too many.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        self.put_tag(name, value).map_err(|cause| RecordError::new(0, cause))
    }

    pub(super) fn put_tag(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        let value = text::trim(value);
        if name.is_empty() || name.contains(|c: char| text::is_blank(c) || c.is_control()) {
            return Err(Cause::TagName(Excerpt::new(name)));
        }
        if "tag  ".len()
            + name.len()
            + value.len()
            + value.matches(ESCAPES.map(|pair| pair.0)).count()
            > MOST_LINE_BYTES
        {
            return Err(Cause::LineTooLong);
        }
        match self.tags.iter().position(|tag| tag.0.eq_ignore_ascii_case(name)) {
            Some(index) => self.tags[index].1 = value.into(),
            None if self.tags.len() == MOST_TAGS => return Err(Cause::TooManyTags),
            None => self.tags.push((name.into(), value.into())),
        }
        Ok(())
    }
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    write!(f, "tag {name}{}", if value.is_empty() { "" } else { " " })?;
    for c in value.chars() {
        match ESCAPES.iter().find(|pair| pair.0 == c) {
            Some((_, letter)) => write!(f, "\\{letter}")?,
            None => f.write_char(c)?,
        }
    }
    f.write_char('\n')
}

/// A backslash before anything else stands for itself.
pub(super) fn unescaped(written: &str) -> String {
    let (mut chars, mut value) = (written.chars().peekable(), String::new());
    while let Some(c) = chars.next() {
        let escape =
            ESCAPES.iter().find(|(_, letter)| c == '\\' && chars.next_if_eq(letter).is_some());
        value.push(escape.map_or(c, |pair| pair.0));
    }
    value
}
