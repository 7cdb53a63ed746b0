//! Taking an input apart.

use std::io::{self, Read};

/// Gives the rest of `input` to the one of `targets` that its first byte chooses.
pub(crate) fn dispatch(targets: &[fn(&[u8])], input: &[u8]) {
    if let Some((&first, rest)) = input.split_first() {
        targets[usize::from(first) % targets.len()](rest);
    }
}

/// The options on the first line, or the book's if those are wrong; and the rest.
pub(crate) fn rules<O: philos::Options>(mut input: &[u8]) -> (O, &[u8]) {
    (line(&mut input).parse().unwrap_or_default(), input)
}

/// Takes a line.
pub(crate) fn line(input: &mut &[u8]) -> String {
    let end = input.iter().position(|&byte| byte == b'\n').unwrap_or(input.len());
    let text = String::from_utf8_lossy(&input[..end]).into_owned();
    *input = input.get(end + 1..).unwrap_or_default();
    text
}

/// Takes a number of so many `bytes`. Those that are missing count as 0.
pub(crate) fn number(input: &mut &[u8], bytes: usize) -> u64 {
    let taken;
    (taken, *input) = input.split_at(bytes.min(input.len()));
    taken.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// A reader that gives a few bytes at a time, to put a buffer's end in the middle of anything.
pub(crate) struct Trickle<'a>(pub(crate) &'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(1 + self.0.len() % 7);
        self.0.read(&mut buffer[..most])
    }
}
