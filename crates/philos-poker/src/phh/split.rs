//! Cutting a stream into hands at their headings.

use alloc::vec::Vec;

use super::{
    error::{Fault, MOST_BYTES},
    heading::{Syntax, first_key, is_number},
    search::first_of,
};

/// This many bytes are asked of the input at a time.
const BLOCK: usize = 1 << 16;

/// Fills a buffer from the input, and tells how far; 0 at the end.
pub(super) type Fill<R> = fn(&mut R, &mut [u8]) -> Result<usize, Fault>;

/// The text of one hand.
pub(super) struct Piece<'a> {
    pub(super) text: Result<&'a [u8], Fault>,
    /// The line of the file on which it begins.
    pub(super) line: u64,
    /// Whether it stands under a heading.
    pub(super) is_headed: bool,
    pub(super) is_last: bool,
}

pub(super) struct Splitter<R> {
    input: R,
    fill: Fill<R>,
    buffer: Vec<u8>,
    /// Where the hand in progress begins, and how far it has been scanned.
    start: usize,
    scanned: usize,
    /// The number of the line at `scanned`.
    line: u64,
    input_ended: bool,
    finished: bool,
    /// Whether the rest of a hand that was too large is being passed over.
    skipping: bool,
}

impl<R> Splitter<R> {
    pub(super) fn new(input: R, fill: Fill<R>) -> Self {
        Self {
            input,
            fill,
            buffer: Vec::new(),
            start: 0,
            scanned: 0,
            line: 1,
            input_ended: false,
            finished: false,
            skipping: false,
        }
    }

    pub(super) fn next(&mut self) -> Option<Piece<'_>> {
        let mut line = self.line;
        let scanned = self.skip_excess().and_then(|()| {
            line = self.line;
            if self.finished { Ok(None) } else { self.scan_hand().map(Some) }
        });
        let (text, is_headed) = match scanned.transpose()? {
            Ok(is_headed) => (Ok(&self.buffer[self.start..self.scanned]), is_headed),
            Err(fault) => {
                self.skipping = fault == Fault::TooLarge;
                self.finished = !self.skipping;
                (Err(fault), false)
            }
        };
        Some(Piece { text, line, is_headed, is_last: self.finished })
    }

    /// Moves `scanned` to the end of the next hand, and tells whether that has a heading.
    fn scan_hand(&mut self) -> Result<bool, Fault> {
        self.start = self.scanned;
        let (mut syntax, mut name) = (Syntax::default(), None::<core::ops::Range<usize>>);
        while let Some(end) = self.line_end()? {
            let (before, text) =
                (&self.buffer[self.start..self.scanned], &self.buffer[self.scanned..end]);
            if self.line == 1 && philos_core::text::is_utf16(text) {
                return Err(Fault::Utf16);
            }
            if let Some(key) =
                first_key(text).filter(|key| syntax.admits(before, &text[key.clone()]))
            {
                let (found, offset) = (&text[key.clone()], self.scanned - self.start);
                match &name {
                    None if syntax.is_blank() => {
                        name = Some(offset + key.start..offset + key.end);
                        syntax.begin();
                    }
                    // A table within the hand.
                    None if !is_number(found) => {}
                    Some(own)
                        if before[own.clone()] == *found && text[key.end..].contains(&b'.') => {}
                    _ => return Ok(name.is_some()),
                }
            }
            if end - self.start > MOST_BYTES {
                return Err(Fault::TooLarge);
            }
            (self.scanned, self.line) = (end, self.line + 1);
        }
        self.finished = true;
        Ok(name.is_some())
    }

    /// After a hand that was too large, goes on to the next numbered heading.
    fn skip_excess(&mut self) -> Result<(), Fault> {
        while self.skipping {
            self.start = self.scanned;
            match self.line_end() {
                Ok(None) => (self.skipping, self.finished) = (false, true),
                Ok(Some(end)) => {
                    let text = &self.buffer[self.scanned..end];
                    self.skipping = text.len() > MOST_BYTES
                        || !first_key(text).is_some_and(|key| is_number(&text[key]));
                    if self.skipping {
                        (self.scanned, self.line) = (end, self.line + 1);
                    }
                }
                // The last byte may be half of a line end.
                Err(Fault::TooLarge) => self.scanned = self.buffer.len() - 1,
                Err(fault) => return Err(fault),
            }
        }
        Ok(())
    }

    /// Where the line at `scanned` ends, with its line end; `None` at the end of the input.
    fn line_end(&mut self) -> Result<Option<usize>, Fault> {
        let mut searched = 0;
        loop {
            let rest = &self.buffer[self.scanned..];
            match first_of(&rest[searched..], b'\n', b'\r').map(|at| at + searched) {
                Some(at) if rest[at] == b'\n' => return Ok(Some(self.scanned + at + 1)),
                Some(at) if at + 1 < rest.len() => {
                    return Ok(Some(self.scanned + at + 1 + usize::from(rest[at + 1] == b'\n')));
                }
                _ if self.input_ended => return Ok((!rest.is_empty()).then_some(self.buffer.len())),
                _ if rest.len() > MOST_BYTES => return Err(Fault::TooLarge),
                _ => searched = rest.len().saturating_sub(1),
            }
            self.read_more()?;
        }
    }

    fn read_more(&mut self) -> Result<(), Fault> {
        self.buffer.drain(..self.start);
        (self.start, self.scanned) = (0, self.scanned - self.start);
        let len = self.buffer.len();
        // A file of one hand needs only a small buffer.
        self.buffer.resize(len + if self.line == 1 { BLOCK / 32 } else { BLOCK }, 0);
        let count = (self.fill)(&mut self.input, &mut self.buffer[len..]);
        self.buffer.truncate(len + *count.as_ref().unwrap_or(&0));
        self.input_ended = count? == 0;
        Ok(())
    }
}
