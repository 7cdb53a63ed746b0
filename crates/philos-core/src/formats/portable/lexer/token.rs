//! The tokens of PGN and PDN, and how each is recognised.

use core::ops::Range;

use super::{
    super::{
        Fault,
        scan::{self, Scan, ends_line},
    },
    Lexer, Stop,
};
use crate::text::{self, Excerpt};

/// A word is cut here. It may be many moves that only no-break spaces separate, and going to its
/// end for each of them would take quadratic time.
const LONGEST_WORD: usize = 120;

/// No set-up among the moves is longer, nor anything else in brackets that is passed over.
const LONGEST_COMMAND: usize = 512;

/// The ranges are of the lexer's buffer, and hold until the next token is asked for.
pub(in super::super) enum Token {
    Tag {
        name: Range<usize>,
        value: Range<usize>,
    },
    Comment(Range<usize>),
    /// What stands between the slashes of a set-up in PDN.
    SetUp(Range<usize>),
    /// The `!?` of `(!?)`.
    Sign(Range<usize>),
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

impl Lexer<'_> {
    #[inline(always)]
    pub(in super::super) fn next<I>(&mut self) -> Result<Token, Fault<I>> {
        let first_line = self.next_line;
        loop {
            self.skip_spaces();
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
    pub(in super::super) fn next_if_sound(&mut self) -> Option<Token> {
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
        let closed_by = |end: u8| {
            rest.iter().take(LONGEST_COMMAND).skip(1).position(|&byte| byte == end).map(|at| at + 2)
        };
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
            // A character, or the signs in `(!?)`, may lie across the end.
            [] | [0x80..=0xff | b'(', ..] if !self.ended && rest.len() < 8 => {
                return Ok(self.refill());
            }
            [0x80..=0xff, ..] if scan::blank(rest).is_some() => {
                return Ok(self.pass(scan::blank(rest).unwrap_or(1)));
            }
            [b'(', inside @ ..] => {
                match inside.iter().take(4).position(|byte| !matches!(byte, b'!' | b'?')) {
                    // PDN may have the sign of a move in brackets.
                    Some(signs @ 1..) if inside[signs] == b')' => {
                        self.at += signs + 2;
                        return Ok(Some(Token::Sign(start + 1..start + 1 + signs)));
                    }
                    _ => (1, Token::Open),
                }
            }
            [b')', ..] => (1, Token::Close),
            [b'*' | b'}' | b']', ..] => (1, Token::Word(start..start + 1)),
            [b'%', ..]
                if self.is_pdn
                    || ends_line(&self.buffer[start - 1])
                    || self.buffer[..start].ends_with("\n\u{feff}".as_bytes()) =>
            {
                return Ok(match line_length() {
                    Some(length) => self.pass(length),
                    None => self.refill(),
                });
            }
            [b';', ..] => match line_length() {
                Some(length) => (length, Token::Comment(start + 1..start + length)),
                None => return Ok(self.refill()),
            },
            [b'/' | b'<', ..] if rest.len() < LONGEST_COMMAND && !self.ended => {
                return Ok(self.refill());
            }
            [b'/', ..] if self.is_pdn && closed_by(b'/').is_some() => {
                let length = closed_by(b'/').unwrap_or(2);
                (length, Token::SetUp(start + 1..start + length - 1))
            }
            // The standard keeps these brackets for later use.
            [b'<', b'A'..=b'z' | b'/' | b' ', ..] if closed_by(b'>').is_some() => {
                let length = closed_by(b'>').unwrap_or(2);
                let text: Excerpt = Excerpt::new(text::decode(&rest[..length]));
                self.take_lines(length);
                self.warn_once(format_args!("`{text}` is passed over"));
                return Ok(None);
            }
            [b'{', ..] => return self.comment(),
            [b'[', ..] => return self.tag(),
            _ => return Ok(self.word().or_else(|| self.refill())),
        };
        self.take_lines(length);
        Ok(Some(token))
    }

    fn comment<I>(&mut self) -> Result<Option<Token>, Fault<I>> {
        let start = self.at;
        match scan::comment(&self.buffer[start..], self.ended) {
            None => Ok(self.refill()),
            Some(Scan::Found((length, is_nested))) => {
                self.take_lines(length);
                if is_nested {
                    self.warn_once("the braces inside this comment are taken for part of it");
                }
                Ok(Some(Token::Comment(start + 1..start + length - 1)))
            }
            Some(Scan::Failed(length)) => {
                self.take_lines(length);
                Err(Fault::OpenComment)
            }
        }
    }

    fn tag<I>(&mut self) -> Result<Option<Token>, Fault<I>> {
        let (start, rest) = (self.at, &self.buffer[self.at..]);
        let moved = |part: Range<usize>| start + part.start..start + part.end;
        match scan::tag(rest, self.ended) {
            None => Ok(self.refill()),
            Some(Scan::Found(parts)) => {
                if parts.is_loose {
                    self.take_lines(parts.length);
                } else {
                    self.at += parts.length;
                }
                Ok(Some(Token::Tag { name: moved(parts.name), value: moved(parts.value) }))
            }
            Some(Scan::Failed(length)) => {
                let fault = Fault::Tag(Excerpt::new(text::decode(&rest[..length])));
                self.at += length;
                Err(fault)
            }
        }
    }
}
