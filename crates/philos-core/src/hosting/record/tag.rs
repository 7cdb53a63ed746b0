//! `tag NAME VALUE`: whatever else there is to say about a game.

use alloc::{string::String, vec::Vec};
use core::fmt::{self, Write};

use super::{Cause, MOST_LINE_BYTES, MOST_TAGS, RecordError};
use crate::text::{self, Excerpt};

/// The name of the lines that hold a session's clock.
pub(super) const CLOCK: &str = "philos.clock";

/// The name of the line that says how long a saved record is.
pub(super) const LENGTH: &str = "philos.length";

const ESCAPES: [(char, char); 3] = [('\\', '\\'), ('\n', 'n'), ('\r', 'r')];

/// Tags that a record can hold, in order.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct TagList(Vec<(String, String)>);

impl TagList {
    /// Each tag's name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of the tag with that `name`, in any letter case.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }

    /// Sets a tag, in place of any with the same name.
    ///
    /// # Errors
    /// If a record cannot hold it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        self.put(name, value).map_err(|cause| RecordError::new(0, cause))
    }

    /// The line that holds a tag, with its line end.
    pub fn line(name: &str, value: &str) -> impl fmt::Display {
        text::display(move |f| write(f, name, value))
    }

    pub(super) fn put(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        let value = text::trim(value);
        if name.is_empty() || name.contains(|c: char| text::is_blank(c) || c.is_control()) {
            return Err(Cause::TagName(Excerpt::new(name)));
        }
        if [CLOCK, LENGTH].iter().any(|own| name.eq_ignore_ascii_case(own)) {
            return Err(Cause::ReservedTag(Excerpt::new(name)));
        }
        if line_length(name, value) > MOST_LINE_BYTES {
            return Err(Cause::LineTooLong);
        }
        match self.0.iter().position(|tag| tag.0.eq_ignore_ascii_case(name)) {
            Some(index) => self.0[index].1 = value.into(),
            None if self.0.len() == MOST_TAGS => return Err(Cause::TooManyTags),
            None => self.0.push((name.into(), value.into())),
        }
        Ok(())
    }
}

/// The length of a tag's line, with each control character counted as it is.
fn line_length(name: &str, value: &str) -> usize {
    "tag  ".len() + name.len() + value.len() + value.matches(ESCAPES.map(|pair| pair.0)).count()
}

/// A control character that a terminal would obey, and that has no letter of its own.
fn is_code(c: char) -> bool {
    c.is_control() && !matches!(c, '\t' | '\n' | '\r')
}

fn write(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let codes = value.matches(is_code).count();
    let codes_fit = line_length(name, value) + codes * r"\u{1b}".len() <= MOST_LINE_BYTES;
    write!(f, "tag {name}{}", if value.is_empty() { "" } else { " " })?;
    for c in value.chars() {
        match ESCAPES.iter().find(|pair| pair.0 == c) {
            Some((_, letter)) => write!(f, "\\{letter}")?,
            None if !is_code(c) => f.write_char(c)?,
            None if codes_fit => write!(f, "{}", c.escape_unicode())?,
            None => f.write_char('?')?,
        }
    }
    f.write_char('\n')
}

/// The character that the escape at the front of `text` stands for, and what follows it.
fn escape(text: &str) -> Option<(char, &str)> {
    let rest = text.strip_prefix('\\')?;
    let lettered = ESCAPES.iter().find_map(|&(c, letter)| Some((c, rest.strip_prefix(letter)?)));
    lettered.or_else(|| {
        let rest = rest.strip_prefix("u{")?;
        let end = rest.bytes().take(3).position(|byte| byte == b'}')?;
        let code = char::from(u8::from_str_radix(&rest[..end], 16).ok()?);
        is_code(code).then(|| (code, &rest[end + 1..]))
    })
}

/// A backslash before anything else stands for itself.
pub(super) fn unescaped(mut written: &str) -> String {
    let mut value = String::new();
    while let Some(first) = written.chars().next() {
        let (c, rest) = escape(written).unwrap_or((first, &written[first.len_utf8()..]));
        value.push(c);
        written = rest;
    }
    value
}
