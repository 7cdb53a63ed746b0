//! Bytes into tokens, through a buffer that holds at least one whole token.

mod token;

use alloc::{boxed::Box, string::String, vec::Vec};
use core::{fmt::Display, ops::Range};

pub(super) use self::token::Token;
use super::{MOST_GAME_BYTES, scan::ends_line};
use crate::{
    import::Warnings,
    text::{self, Excerpt},
};

/// Fills the front of a buffer and tells how much, 0 at the end.
pub(super) type Input<'a> = Box<dyn FnMut(&mut [u8]) -> Result<usize, String> + Send + 'a>;

const FIRST_BUFFER: usize = 1 << 16;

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
