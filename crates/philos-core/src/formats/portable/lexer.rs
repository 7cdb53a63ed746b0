//! Bytes into tokens, through a buffer that holds at least one whole token.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::ops::Range;

use super::{Fault, MOST_GAME_BYTES};
use crate::text::{self, Excerpt};

/// Fills the front of a buffer and tells how much, 0 at the end.
pub(super) type Input<'a> = Box<dyn FnMut(&mut [u8]) -> Result<usize, String> + Send + 'a>;

const FIRST_BUFFER: usize = 1 << 16;

/// A word is cut here. It may be many moves that only no-break spaces separate, and going to its
/// end for each of them would take quadratic time.
const LONGEST_WORD: usize = 120;

/// The ranges are of the lexer's buffer, and hold until the next token is asked for.
pub(super) enum Token {
    Tag {
        name: Range<usize>,
        value: Range<usize>,
    },
    Comment(Range<usize>),
    Open,
    Close,
    /// Anything else, up to a space or a bracket.
    Word(Range<usize>),
    End,
}

/// The bytes that end a word.
static ENDS_WORD: [bool; 256] = {
    let (mut ends, mut byte) = ([false; 256], 0);
    while byte < 256 {
        ends[byte] = matches!(
            byte as u8,
            0..=b' ' | b'(' | b')' | b'{' | b'}' | b'[' | b']' | b';' | b'$' | b'*'
        );
        byte += 1;
    }
    ends
};

fn ends_line(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub(super) struct Lexer<'a> {
    input: Input<'a>,
    buffer: Vec<u8>,
    /// The next byte. The one before it is kept, to tell how a line begins.
    at: usize,
    ended: bool,
    dropped: u64,
    /// Where the latest token began.
    start: usize,
    /// The line on which it began, from 1.
    pub(super) line: u64,
    /// Whether a blank line came before it.
    pub(super) after_gap: bool,
    next_line: u64,
    /// Why the text ends early, until that has been reported; and then, for `back`.
    stop: Option<Stop>,
    reported: Option<Stop>,
}

#[derive(Clone)]
enum Stop {
    TooLarge,
    Utf16,
    Io(String),
}

impl<'a> Lexer<'a> {
    pub(super) fn new(input: Input<'a>) -> Self {
        let buffer = alloc::vec![b'\n'];
        Self {
            input,
            buffer,
            at: 1,
            ended: false,
            dropped: 0,
            start: 1,
            line: 1,
            after_gap: false,
            next_line: 1,
            stop: None,
            reported: None,
        }
    }

    #[inline]
    pub(super) fn bytes(&self, range: Range<usize>) -> &[u8] {
        &self.buffer[range]
    }

    /// How many bytes have been read.
    #[inline]
    pub(super) fn offset(&self) -> u64 {
        self.dropped + self.at as u64 - 1
    }

    /// Has the latest token read again.
    pub(super) fn back(&mut self) {
        (self.at, self.next_line) = (self.start, self.line);
        self.stop = self.stop.take().or(self.reported.take());
    }

    /// Ends the latest word at `end`, and has the rest read as the next token.
    pub(super) fn cut(&mut self, end: usize) {
        self.at = end;
    }

    #[inline(always)]
    pub(super) fn next<I>(&mut self) -> Result<Token, Fault<I>> {
        let first_line = self.next_line;
        loop {
            while let Some(&byte @ ..=b' ') = self.buffer.get(self.at) {
                if byte != b' ' {
                    self.next_line += u64::from(
                        byte == b'\r' || byte == b'\n' && self.buffer[self.at - 1] != b'\r',
                    );
                }
                self.at += 1;
            }
            (self.start, self.line) = (self.at, self.next_line);
            if self.buffer.get(self.at).is_some_and(u8::is_ascii_alphanumeric)
                && let Some(word) = self.word()
            {
                return Ok(word);
            }
            self.after_gap = self.line > first_line + 1;
            if let Some(token) = self.other()? {
                return Ok(token);
            }
        }
    }

    /// The next token, unless something is wrong with it. Then [`back`](Self::back) has it tried again.
    pub(super) fn next_if_sound(&mut self) -> Option<Token> {
        self.next::<()>().ok()
    }

    /// `None` if the word may go on past the buffer.
    #[inline(always)]
    fn word(&mut self) -> Option<Token> {
        let rest = &self.buffer[self.at + 1..];
        // Most words end within eight bytes, and a loop would mispredict where.
        let near = rest.first_chunk::<8>().map_or(0, |bytes| {
            bytes
                .iter()
                .enumerate()
                .fold(0u8, |ends, (i, &byte)| ends | u8::from(ENDS_WORD[usize::from(byte)]) << i)
        });
        if near != 0 {
            self.at += 1 + near.trailing_zeros() as usize;
            return Some(Token::Word(self.start..self.at));
        }
        let rest = &rest[..rest.len().min(LONGEST_WORD)];
        let is_whole = self.ended || rest.len() == LONGEST_WORD;
        let end = rest.iter().position(|&byte| ENDS_WORD[usize::from(byte)]);
        self.at += 1 + end.or(is_whole.then_some(rest.len()))?;
        Some(Token::Word(self.start..self.at))
    }

    /// Any token. `None` if something was passed over or more was read, and it must be tried again.
    fn other<I>(&mut self) -> Result<Option<Token>, Fault<I>> {
        let (start, rest) = (self.at, &self.buffer[self.at..]);
        let line_length = || rest.iter().position(ends_line).or(self.ended.then_some(rest.len()));
        let (length, token) = match rest {
            [] if self.ended => {
                self.reported = self.stop.take();
                return match self.reported.clone() {
                    Some(Stop::TooLarge) => Err(Fault::TooLarge),
                    Some(Stop::Utf16) => Err(Fault::Utf16),
                    Some(Stop::Io(message)) => Err(Fault::Io(message)),
                    None => Ok(Some(Token::End)),
                };
            }
            [] | [0x80..=0xff] | [0x80..=0xff, _] if !self.ended => return self.refill(),
            [0xef, 0xbb, 0xbf, ..] => return Ok(self.pass(3)),
            [0xc2, 0xa0, ..] => return Ok(self.pass(2)),
            [0xa0, ..] => return Ok(self.pass(1)),
            [b'(', ..] => (1, Token::Open),
            [b')', ..] => (1, Token::Close),
            [b'*' | b'}' | b']', ..] => (1, Token::Word(start..start + 1)),
            [b'%', ..]
                if ends_line(&self.buffer[start - 1])
                    || self.buffer[..start].ends_with("\n\u{feff}".as_bytes()) =>
            {
                return match line_length() {
                    Some(length) => Ok(self.pass(length)),
                    None => self.refill(),
                };
            }
            [b';', ..] => match line_length() {
                Some(length) => (length, Token::Comment(start + 1..start + length)),
                None => return self.refill(),
            },
            [b'{', ..] => return self.comment(),
            [b'[', ..] => return self.tag(),
            _ => return self.word().map_or_else(|| self.refill(), |word| Ok(Some(word))),
        };
        self.at += length;
        Ok(Some(token))
    }

    fn pass(&mut self, length: usize) -> Option<Token> {
        self.at += length;
        None
    }

    fn comment<I>(&mut self) -> Result<Option<Token>, Fault<I>> {
        let (start, mut lines) = (self.at, 0);
        for (at, &byte) in self.buffer.iter().enumerate().skip(start) {
            // A comment whose brace is missing must not swallow the games after it.
            let next_game = byte == b'['
                && ends_line(&self.buffer[at - 1])
                && self.buffer[at..].starts_with(b"[Event \"");
            if byte == b'}' || next_game {
                (self.at, self.next_line) = (at + usize::from(!next_game), self.line + lines);
                return if next_game {
                    Err(Fault::OpenComment)
                } else {
                    Ok(Some(Token::Comment(start + 1..at)))
                };
            }
            lines += u64::from(byte == b'\r' || byte == b'\n' && self.buffer[at - 1] != b'\r');
        }
        if !self.ended {
            return self.refill();
        }
        self.at = self.buffer.len();
        Err(Fault::OpenComment)
    }

    fn tag<I>(&mut self) -> Result<Option<Token>, Fault<I>> {
        let (start, rest) = (self.at, &self.buffer[self.at..]);
        let skip = |from: usize, test: fn(&u8) -> bool| {
            from + rest[from..].iter().take_while(|byte| test(byte)).count()
        };
        let spaces = |from| skip(from, |byte| matches!(byte, b' ' | b'\t'));
        let name = spaces(1)..skip(spaces(1), |byte| *byte > b' ' && !matches!(byte, b'"' | b']'));
        let quote = spaces(name.end);

        // Many programs escape neither quotes nor backslashes. So the value ends at a quote that
        // `]` follows: the first that is not escaped, or else the last.
        let (mut end, mut escaped, mut at) = (None, false, quote + 1);
        let mut settled = name.is_empty() || rest.get(quote) != Some(&b'"');
        while let Some(byte) = rest.get(at).filter(|byte| !settled && !ends_line(byte)) {
            if *byte == b'"' && rest.get(spaces(at + 1)) == Some(&b']') {
                (end, settled) = (Some((at, spaces(at + 1) + 1)), !escaped);
            }
            (escaped, at) = (*byte == b'\\' && !escaped, at + 1);
        }
        let line_length = || rest.iter().position(ends_line).or(self.ended.then_some(rest.len()));
        match end {
            Some((value_end, length)) if settled || line_length().is_some() => {
                self.at += length;
                Ok(Some(Token::Tag {
                    name: start + name.start..start + name.end,
                    value: start + quote + 1..start + value_end,
                }))
            }
            _ => {
                let Some(length) = line_length() else { return self.refill() };
                let fault = Fault::Tag(Excerpt::new(text::decode(&rest[..length])));
                self.at += length;
                Err(fault)
            }
        }
    }

    /// Drops what has been read, and reads at least as much again as is left, so that a long token
    /// is not scanned over and over.
    #[cold]
    fn refill<I>(&mut self) -> Result<Option<Token>, Fault<I>> {
        let is_first = self.buffer.len() == 1 && self.dropped == 0;
        self.dropped += self.buffer.drain(..self.at - 1).len() as u64;
        (self.at, self.start) = (1, 1);
        let mut filled = self.buffer.len();
        self.stop = (filled > MOST_GAME_BYTES).then_some(Stop::TooLarge);
        self.buffer.resize((2 * filled).clamp(FIRST_BUFFER, MOST_GAME_BYTES + FIRST_BUFFER), 0);
        while filled < self.buffer.len() && !self.ended && self.stop.is_none() {
            match (self.input)(&mut self.buffer[filled..]) {
                Ok(count) => (filled, self.ended) = (filled + count, count == 0),
                Err(message) => self.stop = Some(Stop::Io(message)),
            }
        }
        self.buffer.truncate(filled);
        if is_first && text::is_utf16(&self.buffer[1..]) {
            self.stop = Some(Stop::Utf16);
        }
        if self.stop.is_some() {
            self.buffer.truncate(1);
            self.ended = true;
        }
        Ok(None)
    }
}
