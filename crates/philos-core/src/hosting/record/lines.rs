//! Bytes cut into lines of bounded length, whatever their line ends and encoding.

use alloc::{borrow::Cow, vec::Vec};

use super::{Cause, MOST_LINE_BYTES};
use crate::text;

/// What `io::BufRead` is, for builds without it.
pub(super) trait Source {
    /// The next bytes; none at the end.
    fn peek(&mut self) -> Result<&[u8], Cause>;

    fn skip(&mut self, count: usize);
}

impl Source for &[u8] {
    fn peek(&mut self) -> Result<&[u8], Cause> {
        Ok(self)
    }

    fn skip(&mut self, count: usize) {
        *self = &self[count..];
    }
}

#[cfg(feature = "std")]
pub(super) struct Io<R>(pub(super) R);

#[cfg(feature = "std")]
impl<R: std::io::BufRead> Source for Io<R> {
    fn peek(&mut self) -> Result<&[u8], Cause> {
        use std::{io::ErrorKind, string::ToString};

        loop {
            match self.0.fill_buf() {
                Ok([]) => return Ok(&[]),
                Err(error) if error.kind() != ErrorKind::Interrupted => {
                    return Err(Cause::Io(error.to_string()));
                }
                Err(_) => {}
                // The bytes are in the buffer now, so asking again reads nothing.
                Ok(_) => return self.0.fill_buf().map_err(|error| Cause::Io(error.to_string())),
            }
        }
    }

    fn skip(&mut self, count: usize) {
        self.0.consume(count);
    }
}

pub(super) struct Lines<S> {
    source: S,
    line: Vec<u8>,
    after_return: bool,
    /// The number of the line that was read last, from 1.
    pub(super) number: u64,
}

impl<S: Source> Lines<S> {
    pub(super) fn new(source: S) -> Self {
        Self { source, line: Vec::new(), after_return: false, number: 0 }
    }

    /// The next line without its end. One that is not UTF-8 is taken for Latin-1.
    pub(super) fn next(&mut self) -> Result<Option<Cow<'_, str>>, Cause> {
        self.line.clear();
        self.number += 1;
        if core::mem::take(&mut self.after_return) && self.source.peek()?.starts_with(b"\n") {
            self.source.skip(1);
        }
        loop {
            let bytes = self.source.peek()?;
            if bytes.is_empty() && self.line.is_empty() {
                return Ok(None);
            }
            let bytes = &bytes[..bytes.len().min(MOST_LINE_BYTES + 1 - self.line.len())];
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            self.after_return = end.is_some_and(|end| bytes[end] == b'\r');
            self.line.extend_from_slice(&bytes[..end.unwrap_or(bytes.len())]);
            let (used, complete) =
                (end.map_or(bytes.len(), |end| end + 1), end.is_some() || bytes.is_empty());
            self.source.skip(used);
            if self.line.len() > MOST_LINE_BYTES {
                return Err(Cause::LineTooLong);
            }
            if complete {
                break;
            }
        }
        if self.number == 1 && text::is_utf16(&self.line) {
            return Err(Cause::Utf16);
        }
        Ok(Some(text::decode(&self.line)))
    }
}
