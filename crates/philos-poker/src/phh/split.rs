//! Cutting a stream into hands at their headings, with as little of TOML as that takes.

use alloc::vec::Vec;

use super::error::{Fault, MOST_BYTES};

/// So many bytes are asked of the input at a time.
const BLOCK: usize = 1 << 16;
const BOM: &[u8] = "\u{feff}".as_bytes();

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
            let (hand, text) = (&self.buffer[self.start..], &self.buffer[self.scanned..end]);
            if self.line == 1 && philos_core::text::is_utf16(text) {
                return Err(Fault::Utf16);
            }
            if let Some(key) = heading(text).filter(|key| syntax.admits(&text[key.clone()])) {
                let (found, offset) = (&text[key.clone()], self.scanned - self.start);
                match &name {
                    None if syntax.is_blank() => name = Some(offset + key.start..offset + key.end),
                    // A table within the hand.
                    None if !is_number(found) => {}
                    Some(own) if hand[own.clone()] == *found && text[key.end..].contains(&b'.') => {
                    }
                    _ => return Ok(name.is_some()),
                }
            }
            if end - self.start > MOST_BYTES {
                return Err(Fault::TooLarge);
            }
            syntax.scan(text);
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
                        || !heading(text).is_some_and(|key| is_number(&text[key]));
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
            match line_break(&rest[searched..]).map(|at| at + searched) {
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

/// Where the first line feed or carriage return is.
fn line_break(bytes: &[u8]) -> Option<usize> {
    let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let (blocks, _) = bytes.as_chunks::<16>();
    // A test without a branch for each byte becomes a few vector instructions.
    let has_none = |block: &&[u8; 16]| !block.iter().fold(false, |any, byte| any | is_break(byte));
    let clear = 16 * blocks.iter().take_while(has_none).count();
    Some(clear + bytes[clear..].iter().position(is_break)?)
}

fn is_number(key: &[u8]) -> bool {
    !key.is_empty() && key.iter().all(u8::is_ascii_digit)
}

/// Where the first key is, if `line` looks like a heading: the `1` of `[1]` or of `[[1.notes]]`.
fn heading(line: &[u8]) -> Option<core::ops::Range<usize>> {
    let inside = line.strip_prefix(BOM).unwrap_or(line).trim_ascii_start().strip_prefix(b"[")?;
    let key = inside.strip_prefix(b"[").unwrap_or(inside).trim_ascii_start();
    let (key, len) = match key {
        [quote @ (b'"' | b'\''), rest @ ..] => (rest, rest.iter().position(|byte| byte == quote)?),
        _ => (key, key.iter().position(|byte| b"]. \t".contains(byte))?),
    };
    let start = line.len() - key.len();
    Some(start..start + len)
}

/// What is open at the end of a line.
#[derive(Default)]
struct Syntax {
    /// The quote of a string of several lines.
    long_string: Option<u8>,
    brackets: usize,
    /// The last byte that is no blank and in no comment; 0 before the first.
    last: u8,
    after_empty_line: bool,
}

impl Syntax {
    fn is_blank(&self) -> bool {
        self.last == 0
    }

    /// Whether a heading with this `key` can come next. A number that cannot be an item of the open
    /// list, or follows an empty line, is one too, so that a hand that is cut short ends there.
    fn admits(&self, key: &[u8]) -> bool {
        let ends_list = self.after_empty_line || !matches!(self.last, b',' | b'[');
        self.long_string.is_none() && (self.brackets == 0 || is_number(key) && ends_list)
    }

    fn scan(&mut self, line: &[u8]) {
        let mut rest = line.strip_prefix(BOM).unwrap_or(line).trim_ascii();
        self.after_empty_line = rest.is_empty();
        if let Some(quote) = self.long_string {
            rest = self.pass_long_string(rest, quote);
        }
        while let [byte, after @ ..] = rest {
            rest = after;
            match *byte {
                b'#' => return,
                b' ' | b'\t' => continue,
                b'[' | b'{' => self.brackets += 1,
                b']' | b'}' => self.brackets = self.brackets.saturating_sub(1),
                quote @ (b'"' | b'\'') => {
                    rest = match rest.strip_prefix(&[quote; 2]) {
                        Some(inside) => self.pass_long_string(inside, quote),
                        None => after_quote(rest, quote).unwrap_or_default(),
                    }
                }
                _ => {}
            }
            self.last = (*byte).max(1);
        }
    }

    fn pass_long_string<'a>(&mut self, mut rest: &'a [u8], quote: u8) -> &'a [u8] {
        while let Some(after) = after_quote(rest, quote) {
            let further = after.iter().take_while(|&&byte| byte == quote).count();
            rest = &after[further..];
            if further >= 2 {
                self.long_string = None;
                return rest;
            }
        }
        self.long_string = Some(quote);
        &[]
    }
}

/// What follows the next `quote` that is not escaped.
fn after_quote(mut rest: &[u8], quote: u8) -> Option<&[u8]> {
    loop {
        let at = rest.iter().position(|&byte| byte == quote || byte == b'\\')?;
        if rest[at] == quote {
            return Some(&rest[at + 1..]);
        }
        rest = rest.get(at + 1 + usize::from(quote == b'"')..)?;
    }
}
