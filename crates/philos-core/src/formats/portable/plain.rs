//! Runs of tags and moves as programs write them, which is nearly all of a large PGN file.
//!
//! They are read eight bytes at a time, without the lexer's tokens. A run ends before the first
//! thing that is not plain, or near the end of the buffer, and the lexer goes on from there. So
//! nothing here reports an error, and nothing here may accept what the lexer would read otherwise.

use core::ops::Range;

use super::{Dialect, MoveOf, place::Place, sink::Sink};

const ONES: u64 = u64::MAX / 255;
const HIGH_BITS: u64 = ONES << 7;

/// Sets the high bit of the first byte of `word` that is below `limit`, and of none before it.
#[inline(always)]
const fn below(word: u64, limit: u8) -> u64 {
    word.wrapping_sub(ONES * limit as u64) & !word & HIGH_BITS
}

/// Sets the high bit of the first byte of `word` that is `byte`, and of none before it.
#[inline(always)]
const fn equal(word: u64, byte: u8) -> u64 {
    below(word ^ (ONES * byte as u64), 1)
}

/// The index of the first byte whose high bit is set; 8 if there is none.
#[inline(always)]
const fn first(marks: u64) -> usize {
    marks.trailing_zeros() as usize / 8
}

/// The text after the latest token.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    bytes: &'a [u8],
    /// How many bytes have been taken.
    pub(super) taken: usize,
}

impl<'a> Run<'a> {
    #[inline(always)]
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, taken: 0 }
    }

    /// The next eight bytes, the first one lowest.
    #[inline(always)]
    fn word(&self) -> Option<u64> {
        Some(u64::from_le_bytes(*self.bytes.get(self.taken..)?.first_chunk()?))
    }

    /// Takes the bytes up to the first that `marks` finds, and gives that one.
    #[inline(always)]
    fn skip_to(&mut self, marks: impl Fn(u64) -> u64) -> Option<u8> {
        loop {
            let word = self.word()?;
            let index = first(marks(word));
            self.taken += index;
            if index < 8 {
                return Some((word >> (8 * index)) as u8);
            }
        }
    }

    /// Takes a tag such as `[Event "Open"]`, and gives where its name and its value are. The name
    /// has only letters and digits, and the value has no escape.
    #[inline(always)]
    pub(super) fn tag(&mut self) -> Option<[Range<usize>; 2]> {
        // A line end of one byte or two.
        let [first, second, ..] = self.word()?.to_le_bytes();
        self.taken +=
            usize::from(first <= b' ') + usize::from((first == b'\r') & (second == b'\n'));
        if *self.bytes.get(self.taken)? != b'[' {
            return None;
        }
        self.taken += 1;
        let start = self.taken;
        self.skip_to(not_alphanumeric)?;
        let name = start..self.taken;
        if name.is_empty() || self.word()? as u16 != u16::from_le_bytes(*b" \"") {
            return None;
        }
        self.taken += 2;
        self.skip_to(|word| below(word, b' ') | equal(word, b'"') | equal(word, b'\\'))?;
        let value = name.end + 2..self.taken;
        self.taken += 2;
        self.bytes[value.end..].starts_with(b"\"]").then_some([name, value])
    }

    /// Plays moves, with their numbers and with comments of one line, from `here` on. If there is
    /// any move, it gives the place before the last one.
    #[inline(always)]
    pub(super) fn moves<D: Dialect>(
        &mut self,
        here: &mut Place<D>,
        sink: &mut impl Sink<MoveOf<D>>,
    ) -> Option<Place<D>> {
        // The latest position and the one before it take turns in these.
        let (mut positions, mut plies) = ([here.position; 2], 0);
        let (mut run, mut taken) = (*self, self.taken);
        while let Some(word) = run.word() {
            match word as u8 {
                b'A'..=b'z' => {
                    let len = first(below(word, b' ' + 1));
                    let position = &positions[plies % 2];
                    let Some((mv, next)) = D::play_plain_move(position, word, len as u32) else {
                        break;
                    };
                    sink.ply(Some(mv));
                    plies += 1;
                    positions[plies % 2] = next;
                    taken = run.taken + len;
                    run.taken = taken + 1;
                }
                b'0'..=b'9' => {
                    let Some(len) = number_length(word) else { break };
                    run.taken += len;
                }
                ..=b' ' => run.taken += 1,
                b'{' => {
                    let Some(comment) = run.comment() else { break };
                    sink.comment(comment);
                    taken = run.taken;
                }
                _ => break,
            }
        }
        self.taken = taken;
        let before = here.plies + (plies as u32).checked_sub(1)?;
        *here = Place { position: positions[plies % 2], plies: before + 1 };
        Some(Place { position: positions[(plies + 1) % 2], plies: before })
    }

    /// Takes a comment that has no brace and no line end in it, and gives its text.
    #[inline(always)]
    fn comment(&mut self) -> Option<&'a [u8]> {
        self.taken += 1;
        let start = self.taken;
        let end = self.skip_to(|word| below(word, b' ') | equal(word, b'{') | equal(word, b'}'))?;
        self.taken += 1;
        (end == b'}').then(|| &self.bytes[start..self.taken - 1])
    }
}

/// The length of the `12.` or `12...` at the front of `word`, unless another number follows it.
#[inline(always)]
fn number_length(word: u64) -> Option<usize> {
    let digits = first(!within(word, b'0', b'9') & HIGH_BITS) % 8;
    let dots = ((word >> (8 * digits)) ^ (ONES * u64::from(b'.'))).trailing_zeros() as usize / 8;
    let next = word.checked_shr(8 * (digits + dots) as u32)? as u8;
    (dots > 0 && !next.is_ascii_digit()).then_some(digits + dots)
}

/// Sets the high bit of each byte of `word` that is from `low` to `high`, which are ASCII.
#[inline(always)]
const fn within(word: u64, low: u8, high: u8) -> u64 {
    let seven_bits = word & !HIGH_BITS;
    (seven_bits + ONES * (128 - low) as u64) & !(seven_bits + ONES * (127 - high) as u64) & !word
}

/// Sets the high bit of each byte of `word` that is neither an ASCII letter nor a digit.
#[inline(always)]
fn not_alphanumeric(word: u64) -> u64 {
    !(within(word, b'0', b'9') | within(word | (ONES * 0x20), b'a', b'z')) & HIGH_BITS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_search_finds_the_first_byte_of_its_kind() {
        type Search = (fn(u64) -> u64, fn(u8) -> bool);
        let searches: [Search; 4] = [
            (|word| below(word, b' ' + 1), |byte| byte <= b' '),
            (|word| equal(word, b'"'), |byte| byte == b'"'),
            (|word| !within(word, b'0', b'9') & HIGH_BITS, |byte| !byte.is_ascii_digit()),
            (not_alphanumeric, |byte| !byte.is_ascii_alphanumeric()),
        ];
        for (search, is_found) in searches {
            for [a, b] in (0..=u16::MAX).map(u16::to_le_bytes) {
                let bytes = [b'1', a, b, b'2', b, a, b'3', b'4'];
                let expected = bytes.into_iter().position(is_found).unwrap_or(8);
                assert_eq!(first(search(u64::from_le_bytes(bytes))), expected, "{bytes:?}");
            }
        }
    }
}
