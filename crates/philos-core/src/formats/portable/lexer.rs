//! Bytes into tokens, through a buffer that holds at least one whole token.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::{fmt::Display, ops::Range};

use super::{
    Fault, MOST_GAME_BYTES,
    scan::{self, Scan, ends_line},
};
use crate::{
    import::Warnings,
    text::{self, Excerpt},
};

/// Fills the front of a buffer and tells how much, 0 at the end.
pub(super) type Input<'a> = Box<dyn FnMut(&mut [u8]) -> Result<usize, String> + Send + 'a>;

const FIRST_BUFFER: usize = 1 << 16;

/// A word is cut here. It may be many moves that only no-break spaces separate, and going to its
/// end for each of them would take quadratic time.
const LONGEST_WORD: usize = 120;

/// No set-up among the moves is longer, nor anything else in brackets that is passed over.
const LONGEST_COMMAND: usize = 512;

/// The ranges are of the lexer's buffer, and hold until the next token is asked for.
pub(super) enum Token {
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
    is_pdn: bool,
    /// The offsets from which the bytes are kept for another attempt at a game, and at a word.
    pins: [Option<u64>; 2],
    /// Those of the game in hand.
    pub(super) warnings: Warnings,
    /// The offset up to which it has warned by itself, since a token may be read twice.
    warned: u64,
}

/// A point that the lexer can come back to.
pub(super) struct Pin {
    offset: u64,
    line: u64,
    next_line: u64,
}

#[derive(Clone)]
enum Stop {
    TooLarge,
    Utf16,
    Io(String),
}

impl<'a> Lexer<'a> {
    pub(super) fn new(input: Input<'a>, is_pdn: bool) -> Self {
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
            is_pdn,
            pins: [None; 2],
            warnings: Warnings::default(),
            warned: 0,
        }
    }

    pub(super) fn start_on_line(&mut self, line: u64) {
        (self.line, self.next_line) = (line, line);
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

    /// What has been read after the latest token, up to the offset `end`.
    #[inline]
    pub(super) fn unread(&self, end: u64) -> &[u8] {
        let rest = &self.buffer[self.at..];
        let most = end.saturating_sub(self.offset());
        &rest[..most.min(rest.len() as u64) as usize]
    }

    /// Passes over so many `bytes`, which end with a token that has no line end in it.
    #[inline]
    pub(super) fn take(&mut self, bytes: usize) {
        if bytes > 0 {
            self.take_lines(bytes);
            (self.start, self.line) = (self.at, self.next_line);
        }
    }

    /// Whether nothing but white space comes before a `[` that has been read already.
    #[inline]
    pub(super) fn bracket_follows(&self) -> bool {
        self.buffer[self.at..].iter().find(|&&byte| byte > b' ') == Some(&b'[')
    }

    /// Passes over white space, and has the next token begin after it.
    #[inline(always)]
    pub(super) fn skip_spaces(&mut self) {
        while let Some(&byte @ ..=b' ') = self.buffer.get(self.at) {
            if byte != b' ' {
                self.next_line +=
                    u64::from(byte == b'\r' || byte == b'\n' && self.buffer[self.at - 1] != b'\r');
            }
            self.at += 1;
        }
        (self.start, self.line) = (self.at, self.next_line);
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

    /// Adds a warning about the latest token.
    pub(super) fn warn(&mut self, message: impl Display) {
        self.warnings.add(self.line, message);
    }

    /// Whether the latest token has a line end in it.
    #[inline]
    pub(super) fn spans_lines(&self) -> bool {
        self.next_line > self.line
    }

    /// Passes over the latest token and the rest of its line, up to any tag, and quotes them.
    pub(super) fn rest_of_line(&mut self) -> Excerpt {
        let is_end = |byte: &u8| ends_line(byte) || *byte == b'[';
        self.back();
        while !self.ended && !self.buffer[self.at..].iter().any(is_end) {
            self.refill();
        }
        let rest = &self.buffer[self.at..];
        let text = &rest[..rest.iter().position(is_end).unwrap_or(rest.len())];
        self.at += text.len();
        Excerpt::new(text::trim(&text::decode(text)))
    }

    fn here(&self) -> Pin {
        Pin { offset: self.offset(), line: self.line, next_line: self.next_line }
    }

    /// Keeps all bytes from here on, until [`unpin`](Self::unpin) or the limit on a game.
    pub(super) fn pin(&mut self) -> Pin {
        self.pins[0] = Some(self.offset());
        self.here()
    }

    pub(super) fn unpin(&mut self) {
        self.pins[0] = None;
    }

    /// Goes back to `pin`, unless its bytes are gone.
    pub(super) fn return_to(&mut self, pin: &Pin) -> Option<()> {
        let at = pin.offset.checked_sub(self.dropped)? as usize + 1;
        self.at = Some(at).filter(|&at| at <= self.buffer.len())?;
        (self.start, self.line, self.next_line) = (at, pin.line, pin.next_line);
        self.warned = self.warned.min(pin.offset);
        self.stop = self.stop.take().or(self.reported.take());
        Some(())
    }

    /// Lets `look` see what comes next, and takes that back unless it finds something.
    fn ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (pin, outer, warned) = (self.here(), self.pins[1], self.warned);
        self.pins[1] = outer.or(Some(pin.offset));
        let found = look(self);
        self.pins[1] = outer;
        if found.is_none() {
            let warned = warned.max(self.warned);
            if self.return_to(&pin).is_none() {
                self.back();
            }
            self.warned = warned;
        }
        found
    }

    /// Gives the next token to `take`, and has it read again unless that finds something in it.
    pub(super) fn attempt_next<T>(
        &mut self,
        take: impl FnOnce(&mut Self, Token) -> Option<T>,
    ) -> Option<T> {
        self.ahead(|lexer| lexer.next_if_sound().and_then(|token| take(lexer, token)))
    }

    /// What `judge` says of the next token, or of none if that is unsound. It is read again.
    pub(super) fn peek(&mut self, judge: impl FnOnce(&Self, Option<Token>) -> bool) -> bool {
        let mut verdict = false;
        self.ahead(|lexer| {
            let token = lexer.next_if_sound();
            verdict = judge(lexer, token);
            None::<()>
        });
        verdict
    }

    /// Whether nothing but a few comments comes before the next game's tags, or the end.
    pub(super) fn game_ends(&mut self) -> bool {
        let mut verdict = false;
        self.ahead(|lexer| {
            let mut tokens = core::iter::repeat_with(|| lexer.next_if_sound()).take(8);
            let next = tokens.find(|token| !matches!(token, Some(Token::Comment(_))));
            verdict = matches!(next, Some(Some(Token::Tag { .. } | Token::End)));
            None::<()>
        });
        verdict
    }

    #[inline(always)]
    pub(super) fn next<I>(&mut self) -> Result<Token, Fault<I>> {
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

    fn pass(&mut self, length: usize) -> Option<Token> {
        self.at += length;
        None
    }

    /// Goes on by so many bytes, which may hold line ends.
    #[inline]
    fn take_lines(&mut self, length: usize) {
        let (bytes, before) = (&self.buffer[self.at..][..length], &self.buffer[self.at - 1..]);
        // Sums of bytes are what the compiler does with vectors.
        for (bytes, before) in bytes.chunks(224).zip(before.chunks(224)) {
            let ends = bytes.iter().zip(before).fold(0u8, |ends, (&byte, &before)| {
                ends + u8::from((byte == b'\r') | (byte == b'\n') & (before != b'\r'))
            });
            self.next_line += u64::from(ends);
        }
        self.at += length;
    }

    fn warn_once(&mut self, message: impl Display) {
        if self.offset() > self.warned {
            self.warned = self.offset();
            self.warn(message);
        }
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

    /// Drops what has been read, and reads at least as much again as is left, so that a long token
    /// is not scanned over and over.
    #[cold]
    fn refill(&mut self) -> Option<Token> {
        let is_first = self.buffer.len() == 1 && self.dropped == 0;
        let is_near = |&pin: &u64| {
            pin >= self.dropped
                && self.dropped + self.buffer.len() as u64 - 1 - pin <= MOST_GAME_BYTES as u64
        };
        let kept = self.pins.into_iter().flatten().filter(is_near).fold(self.offset(), u64::min);
        let dropped = self.buffer.drain(..(kept - self.dropped) as usize).len();
        (self.dropped, self.at) = (kept, self.at - dropped);
        self.start = self.at;
        let mut filled = self.buffer.len();
        self.stop = (filled > MOST_GAME_BYTES + 1).then_some(Stop::TooLarge);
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
            // What was read before the reader failed is sound.
            if !matches!(self.stop, Some(Stop::Io(_))) {
                self.buffer.truncate(self.at);
            }
            self.ended = true;
        }
        None
    }
}
