use core::str::FromStr;

use philos_core::{
    List, SyntaxError,
    text::{self, Words},
};

use crate::Point;

/// A checker's way between two places that were named, by any number of dice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) from: Point,
    pub(crate) to: Point,
}

/// What a text says, before any position is looked at.
pub(crate) struct Written(List<Span, { Self::KEPT }>);

const A_PLAY: &str = "a play, such as 24/18 13/11";

impl Written {
    /// One more span than any roll allows: enough to tell that there are too many.
    pub(crate) const KEPT: usize = 5;

    pub(crate) fn spans(&self) -> &[Span] {
        &self.0
    }

    /// Reads one checker's way, such as `8/5*/4`, `13/8(2)` or `24 18`.
    fn read_way(&mut self, words: &mut Words<'_>) -> Result<(), SyntaxError> {
        let at_way = *words;
        let wrong = || at_way.expected(A_PLAY);
        let is_slash = |c| c == '/' || text::is_dash(c);
        let first = words.word();
        let (from, rest) = first.split_once(is_slash).unwrap_or_else(|| (first, words.word()));
        let (rest, count) = match rest.find('(') {
            Some(bracket) => rest.split_at(bracket),
            None if words.peek().starts_with('(') => (rest, words.word()),
            None => (rest, "(1)"),
        };
        let count = (count.trim_end_matches('*').strip_prefix('('))
            .and_then(|count| count.strip_suffix(')')?.parse::<u8>().ok())
            .filter(|&count| count > 0)
            .ok_or_else(wrong)?;

        let point = |name: &str| name.trim_end_matches('*').parse::<Point>().ok();
        let mut from = point(from).ok_or_else(wrong)?;
        for name in rest.split(is_slash) {
            let to = point(name).filter(|_| from != Point::OFF).ok_or_else(wrong)?;
            let room = Self::KEPT - self.0.len();
            self.0.extend(core::iter::repeat_n(Span { from, to }, room.min(count.into())));
            from = to;
        }
        Ok(())
    }
}

impl FromStr for Written {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let (mut words, mut written) = (Words::new(input), Self(List::new()));
        while !words.is_empty() {
            // These may also stand for the dice that are left over.
            if words.accept("pass") {
                break;
            } else if words.accept("cannot") || words.accept("can't") {
                words.require("move", "`move`")?;
                break;
            }
            written.read_way(&mut words)?;
        }
        words.finish(written)
    }
}
