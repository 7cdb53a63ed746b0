//! Base64 without padding, for up to 15 bytes that are held in a number with the first one lowest.

use core::fmt::{self, Write};

use philos_core::text;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The first so many `digits` of the bytes in `bits`.
pub(super) fn encode(bits: u128, digits: usize) -> impl fmt::Display {
    let stream = bits.swap_bytes();
    text::display(move |f| {
        let digit = |index: usize| DIGITS[(stream << (6 * index) >> 122) as usize];
        (0..digits).try_for_each(|index| f.write_char(digit(index).into()))
    })
}

/// `None` unless `input` is exactly so many `digits`.
pub(super) fn decode(input: &str, digits: usize) -> Option<u128> {
    if input.len() != digits {
        return None;
    }
    let stream = input.bytes().try_fold(0, |stream, byte| {
        Some(stream << 6 | DIGITS.iter().position(|&digit| digit == byte)? as u128)
    })?;
    Some((stream << (128 - 6 * digits)).swap_bytes())
}
