//! Telling a hand's heading from a line that only looks like one, with as little of TOML as that takes.

use philos_core::text;

/// A longer hand is always scanned, so that no line is looked at again and again.
const USUAL_BYTES: usize = 4096;
const BOM: &[u8] = "\u{feff}".as_bytes();

pub(super) fn is_number(key: &[u8]) -> bool {
    !key.is_empty() && key.iter().all(u8::is_ascii_digit)
}

/// Where the first key is, if `line` looks like a heading: the `1` of `[1]` or of `[[1.notes]]`.
pub(super) fn first_key(line: &[u8]) -> Option<core::ops::Range<usize>> {
    let inside = line.strip_prefix(BOM).unwrap_or(line).trim_ascii_start().strip_prefix(b"[")?;
    let key = inside.strip_prefix(b"[").unwrap_or(inside).trim_ascii_start();
    let (key, len) = match key {
        [quote @ (b'"' | b'\''), rest @ ..] => (rest, rest.iter().position(|byte| byte == quote)?),
        _ => (key, key.iter().position(|byte| b"]. \t".contains(byte))?),
    };
    let start = line.len() - key.len();
    Some(start..start + len)
}

/// What is open at the end of the lines of a hand so far. They are scanned only when that is in doubt.
#[derive(Default)]
pub(super) struct Syntax {
    /// How many of the hand's bytes have been scanned.
    scanned: usize,
    /// The quote of a string of several lines.
    long_string: Option<u8>,
    brackets: usize,
    /// The last byte that is no blank and in no comment; 0 before the first.
    last: u8,
    after_empty_line: bool,
}

impl Syntax {
    /// Whether nothing came before the heading that was last admitted.
    pub(super) fn is_blank(&self) -> bool {
        self.last == 0
    }

    /// Notes the hand's own heading.
    pub(super) fn begin(&mut self) {
        self.last = b']';
    }

    /// Whether a heading with this `key` can follow the text `before` it. A number that cannot be an item of the open
    /// list, or follows an empty line, is one too, so that a hand that is cut short ends there.
    pub(super) fn admits(&mut self, before: &[u8], key: &[u8]) -> bool {
        let new = &before[self.scanned..];
        let is_usual = !self.is_blank() && self.long_string.is_none() && new.len() <= USUAL_BYTES;
        if is_usual && is_number(key) && ends_plainly(new) {
            return true;
        }
        text::lines(new).for_each(|line| self.scan(line));
        self.scanned = before.len();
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

/// Whether some `lines` surely leave no string open, and end where no item of a list can follow.
fn ends_plainly(lines: &[u8]) -> bool {
    let Some(rest) = lines.strip_suffix(b"\r\n").or(lines.strip_suffix(b"\n")) else {
        return false;
    };
    let last = rest.rsplit(|&byte| matches!(byte, b'\n' | b'\r')).next().unwrap_or(rest);
    // A string of several lines begins with two equal quotes.
    let pairs = rest.iter().zip(rest.get(1..).unwrap_or_default());
    let doubled =
        pairs.fold(0, |any, (&a, &b)| any | u8::from((a == b) & ((a == b'"') | (a == b'\''))));
    doubled == 0 && !last.contains(&b'#') && !matches!(last.trim_ascii(), [.., b',' | b'['])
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
