//! Cutting PGN or PDN between games, into parts that read as they would in the whole file.

use alloc::{boxed::Box, vec::Vec};
use core::mem;
use std::io::{self, Cursor, Read};

use super::{
    Format,
    stream::{Input, Text},
};

/// If so many bytes have no sure cut, the rest of the file stays in one piece. It is below the
/// limit on a game, which ends a file.
const MAX_PART_BYTES: usize = 1 << 22;

/// How many lines that begin with a bracket are tried for a cut, from the end of a part.
const MAX_TRIES: usize = 256;

/// How far back a set-up in slashes, or a remark in angle brackets, may have begun.
const LONGEST_COMMAND: usize = 512;

/// Gives parts from the front of a file, for as long as it can be cut.
pub(super) struct Splitter<'a> {
    input: Input<'a>,
    format: Format,
    /// What has been read after the last cut, and the line on which it begins.
    ahead: Vec<u8>,
    line: u64,
    failure: Option<io::Error>,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(input: Input<'a>, format: Format) -> Self {
        Self { input, format, ahead: Vec::new(), line: 1, failure: None }
    }

    /// The next part, of about so many `bytes`. After `None`, only the [`rest`](Self::rest) is left.
    pub(super) fn part(&mut self, bytes: usize) -> Option<Text<'static>> {
        let mut more = bytes.max(1);
        while self.ahead.len() + more <= MAX_PART_BYTES {
            self.ahead.reserve(more);
            match self.input.by_ref().take(more as u64).read_to_end(&mut self.ahead) {
                Ok(count) if count == more => {}
                ended => {
                    self.failure = ended.err();
                    return None;
                }
            }
            if let Some(cut) = last_cut(&self.ahead, self.format) {
                let after = self.ahead.split_off(cut);
                let (part, line) = (mem::replace(&mut self.ahead, after), self.line);
                self.line += line_ends(&part);
                return Some(Text { input: Box::new(Cursor::new(part)), line });
            }
            more = self.ahead.len();
        }
        None
    }

    /// All that is after the last part. It fails where the input did.
    pub(super) fn rest(self) -> Text<'a> {
        let input: Input<'a> = match self.failure {
            Some(error) => Box::new(Failing(Some(error))),
            None => self.input,
        };
        Text { input: Box::new(Cursor::new(self.ahead).chain(input)), line: self.line }
    }
}

struct Failing(Option<io::Error>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

/// How many LF, CRLF and CR there are in a `text` that ends with LF.
fn line_ends(text: &[u8]) -> u64 {
    // Sums of bytes are what the compiler does with vectors.
    let in_chunk = |(bytes, following): (&[u8], &[u8])| {
        bytes.iter().zip(following).fold(0u8, |sum, (&byte, &next)| {
            sum + u8::from((byte == b'\n') | (byte == b'\r') & (next != b'\n'))
        })
    };
    1 + text.chunks(224).zip(text[1..].chunks(224)).map(in_chunk).map(u64::from).sum::<u64>()
}

/// The last place in `text` at which a game is sure to begin. A reader that is among a game's moves
/// takes a tag just as it takes the end of the file.
fn last_cut(text: &[u8], format: Format) -> Option<usize> {
    let brackets = (1..text.len()).rev().filter(|&at| text[at] == b'[' && text[at - 1] == b'\n');
    brackets
        .take(MAX_TRIES)
        .find(|&at| begins_with_tag(&text[at..]) && ends_in_moves(&text[..at], format))
}

fn begins_with_tag(text: &[u8]) -> bool {
    let name = text[1..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let Some(value) = text[1 + name..].strip_prefix(b" \"") else { return false };
    let end = value.iter().position(|byte| matches!(byte, b'"' | b'\\' | b'\n' | b'\r'));
    name > 0 && end.is_some_and(|end| value[end..].starts_with(b"\"]"))
}

/// Whether the last line that is not blank is sure to be read as moves, and to begin no tag.
fn ends_in_moves(text: &[u8], format: Format) -> bool {
    let trimmed = text.trim_ascii_end();
    let start =
        trimmed.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')).map_or(0, |at| at + 1);
    let (earlier, line) = trimmed.split_at(start);
    let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_moves = digits > 0 && line.get(digits) == Some(&b'.')
        || matches!(line, b"*" | b"1-0" | b"0-1" | b"1/2-1/2");

    let is_in_comment_after = |is_inside: bool, &byte: &u8| match (is_inside, byte) {
        (false, b'{') => Some(true),
        (true, b'}') => Some(false),
        (true, b'{') | (false, b'}' | b'[' | b']') => None,
        _ => Some(is_inside),
    };
    let may_open_command = |pair: &[u8]| match *pair {
        [_, b'<'] => true,
        [before, b'/'] => {
            format == Format::Pdn && !before.is_ascii_alphanumeric() && !b":/".contains(&before)
        }
        _ => false,
    };
    let recent = &text[text.len().saturating_sub(LONGEST_COMMAND + 1)..];
    is_moves
        && line.iter().try_fold(false, is_in_comment_after) == Some(false)
        && !may_open_command(&[b'\n', recent[0]])
        && !recent.windows(2).any(may_open_command)
        && !leaves_brace_open(earlier)
}

fn leaves_brace_open(text: &[u8]) -> bool {
    // Most files have no brace at all, which the first search finds out fastest.
    text.contains(&b'{') && text.iter().rfind(|byte| matches!(byte, b'{' | b'}')) == Some(&b'{')
}
