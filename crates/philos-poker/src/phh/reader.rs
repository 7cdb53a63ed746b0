use alloc::{borrow::Cow, string::String};
use core::fmt;

use philos_core::{
    Record,
    import::{Import, Warnings},
    text,
};

use super::{
    error::ReadError,
    hand::Hand,
    split::{Piece, Splitter},
};
use crate::Rulings;

/// Reads a `.phh` or `.phhs` file hand by hand, as records with their warnings.
///
/// A hand is a game of one round, with `p1` as player 0. A card that is `??` becomes the one that is
/// discarded or shown later, or else an unused one that wins nothing, which the tag
/// [`UNKNOWN_TAG`](super::UNKNOWN_TAG) lists. The fields that are not played become tags. A hand that
/// stops early, or whose showdown cannot be settled, is a game that is not over, with a warning.
///
/// It holds one hand at a time, so a file may have any length. After a hand that is wrong it goes on
/// with the next. Text that is not UTF-8 is taken for Latin-1.
pub struct Reader<R>(Splitter<R>);

#[cfg(feature = "std")]
impl<R: std::io::Read> Reader<R> {
    /// A reader of the hands in `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self(Splitter::new(input, |input, buffer| {
            loop {
                match input.read(buffer) {
                    Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                    read => {
                        return read
                            .map_err(|error| super::error::Fault::Io(alloc::format!("{error}")));
                    }
                }
            }
        }))
    }
}

impl<'a> Reader<&'a [u8]> {
    /// A reader of the hands in `bytes`.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        Self(Splitter::new(bytes, |rest, buffer| {
            let (next, after) = rest.split_at(rest.len().min(buffer.len()));
            buffer[..next.len()].copy_from_slice(next);
            *rest = after;
            Ok(next.len())
        }))
    }
}

impl<R> Reader<R> {
    /// The next hand, and why its showdown is not settled.
    fn next_hand(&mut self) -> Option<(Import<Record, ReadError>, Option<ReadError>)> {
        let mut warnings = Warnings::default();
        loop {
            let Piece { text, line, is_headed, is_last } = self.0.next()?;
            let source = match text {
                Ok(bytes) => tidy(bytes, line, is_last, &mut warnings),
                Err(fault) => {
                    return Some((Import::failed(ReadError { line, fault }, None, warnings), None));
                }
            };
            let mut hand = Hand::read(&source, is_headed, &[Rulings::PokerKit, Rulings::Standard]);
            if hand.is_preamble && !is_headed && !is_last {
                warnings.add(line, "the fields before the first hand are passed over");
                continue;
            }
            let lines = |part: &[u8]| part.iter().filter(|&&byte| byte == b'\n').count() as u64;
            let (source, mut counted) = (source.as_bytes(), (0, line));
            hand.notes.0.sort_by_key(|note| note.0);
            for (at, message) in hand.notes.0 {
                counted = (at, counted.1 + lines(&source[counted.0..at]));
                warnings.add(counted.1, message);
            }
            let placed = |(at, fault): (usize, _)| ReadError {
                line: line + lines(&source[..at.min(source.len())]),
                fault,
            };
            let import = match hand.fault {
                Some(fault) => Import::failed(placed(fault), hand.record, warnings),
                None => Import::whole(hand.record?, warnings),
            };
            return Some((import, hand.unsettled.map(placed)));
        }
    }
}

impl<R> Iterator for Reader<R> {
    type Item = Import<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_hand().map(|(import, _)| import)
    }
}

/// The hands of a file as a [`Reader`] gives them, without their warnings. So that it is not missed,
/// a showdown that cannot be settled is an error here.
pub fn read_all(bytes: &[u8]) -> impl Iterator<Item = Result<Record, ReadError>> {
    let mut reader = Reader::from_bytes(bytes);
    core::iter::from_fn(move || {
        let (import, unsettled) = reader.next_hand()?;
        Some(unsettled.map_or(import.game, Err))
    })
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// A hand's text with plain line feeds, and without byte order marks or the padding of a file's end.
fn tidy<'a>(bytes: &'a [u8], line: u64, is_last: bool, warnings: &mut Warnings) -> Cow<'a, str> {
    let is_padding = |byte: &u8| matches!(byte, 0 | 0x1a);
    let end = bytes.iter().rposition(|byte| !is_padding(byte) && !byte.is_ascii_whitespace());
    let end = end.map_or(0, |last| last + 1);
    let padding = bytes[end..].iter().position(is_padding).filter(|_| is_last);
    if let Some(at) = padding {
        let line = line + text::lines(&bytes[..=end + at]).count() as u64 - 1;
        warnings.add(line, "the Ctrl-Z or NUL bytes at the end of the file are passed over");
    }
    let bytes = &bytes[..padding.map_or(bytes.len(), |at| end + at)];
    let source = text::decode(bytes);
    if matches!(source, Cow::Owned(_)) {
        warnings.add(line, "the hand is not in UTF-8, and is read as Latin-1");
    }
    if bytes.iter().fold(0, |any, &byte| any | u8::from((byte == b'\r') | (byte == 0xef))) != 0 {
        let mut parts = source.split('\r');
        let mut plain = String::with_capacity(source.len()) + parts.next().unwrap_or_default();
        parts.for_each(|part| plain.extend(["\n", part.strip_prefix('\n').unwrap_or(part)]));
        if plain.is_ascii() { plain.into() } else { plain.replace('\u{feff}', "").into() }
    } else {
        source
    }
}
