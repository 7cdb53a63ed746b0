//! Reading the little of TOML that most hands are written in, several times as fast as a whole
//! parser: bare keys with strings, numbers, times and flat lists of those. Any other hand, and every
//! error, is left to that parser.

use alloc::vec::Vec;

use super::{
    fields::{Field, Fields, Item},
    search::first_of,
};

/// With more, looking for a repeated key would take too long.
const MAX_FIELDS: usize = 64;

static IS_IN_KEY: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

/// The fields of `source`, if it is plain and sound. Its line ends are line feeds.
pub(super) fn fields(source: &str, is_headed: bool) -> Option<Fields<'_>> {
    let is_special = |byte: u8| {
        (byte < b' ') & (byte != b'\n') & (byte != b'\t') | (byte == 0x7f) | (byte == b'\\')
    };
    if source.bytes().fold(0, |any, byte| any | u8::from(is_special(byte))) != 0 {
        return None;
    }
    let mut text = Text { source, at: 0 };
    let mut fields =
        Fields { all: Vec::with_capacity(24), items: Vec::with_capacity(64), offset: 0 };
    text.pass_lines();
    if is_headed {
        text.expect(b'[')?;
        fields.offset = text.at;
        text.key()?;
        text.expect(b']')?;
        text.end_line()?;
    }
    while text.peek().is_some() {
        let (at, name) = (text.at, text.key()?);
        text.expect(b'=')?;
        let (value, items) = match text.peek() {
            Some(b'[') => {
                let (start, first) = (text.at, fields.items.len());
                text.list(&mut fields.items)?;
                let written = source[start..text.at].into();
                (Item { at, written, string: None }, Some(first..fields.items.len()))
            }
            _ => (Item { at, ..text.item()? }, None),
        };
        text.end_line()?;
        (fields.all.len() < MAX_FIELDS && fields.get(name).is_none()).then_some(())?;
        fields.all.push(Field { name, value, items });
    }
    Some(fields)
}

struct Text<'a> {
    source: &'a str,
    at: usize,
}

impl<'a> Text<'a> {
    #[inline]
    fn peek(&self) -> Option<u8> {
        self.source.as_bytes().get(self.at).copied()
    }

    #[inline]
    fn pass(&mut self, wanted: impl Fn(u8) -> bool) {
        let rest = &self.source.as_bytes()[self.at..];
        self.at += rest.iter().position(|&byte| !wanted(byte)).unwrap_or(rest.len());
    }

    #[inline]
    fn pass_blanks(&mut self) {
        self.pass(|byte| matches!(byte, b' ' | b'\t'));
    }

    /// Passes blanks, comments and line ends.
    #[inline]
    fn pass_lines(&mut self) {
        loop {
            match self.peek() {
                Some(b' ' | b'\t' | b'\n') => self.at += 1,
                Some(b'#') => self.pass(|byte| byte != b'\n'),
                _ => return,
            }
        }
    }

    fn end_line(&mut self) -> Option<()> {
        self.pass_blanks();
        matches!(self.peek(), None | Some(b'\n' | b'#')).then(|| self.pass_lines())
    }

    /// Passes one `byte`, and the blanks around it.
    fn expect(&mut self, byte: u8) -> Option<()> {
        self.pass_blanks();
        self.at += (self.peek()? == byte).then_some(1)?;
        self.pass_blanks();
        Some(())
    }

    fn key(&mut self) -> Option<&'a str> {
        let start = self.at;
        self.pass(|byte| IS_IN_KEY[usize::from(byte)]);
        (self.at > start).then(|| &self.source[start..self.at])
    }

    fn list(&mut self, items: &mut Vec<Item<'a>>) -> Option<()> {
        loop {
            self.at += 1;
            self.pass_lines();
            if self.peek()? != b']' {
                items.push(self.item()?);
                self.pass_lines();
                if self.peek()? == b',' {
                    continue;
                }
            }
            return (self.peek()? == b']').then(|| self.at += 1);
        }
    }

    #[inline(always)]
    fn item(&mut self) -> Option<Item<'a>> {
        let at = self.at;
        let string = if let quote @ (b'\'' | b'"') = self.peek()? {
            self.at += 1 + first_of(&self.source.as_bytes()[at + 1..], quote, b'\n')?;
            self.at += (self.peek()? == quote).then_some(1)?;
            Some(&self.source[at + 1..self.at - 1])
        } else {
            self.pass(|byte| !matches!(byte, b',' | b']' | b' ' | b'\n'));
            is_scalar(&self.source.as_bytes()[at..self.at]).then_some(None)?
        };
        Some(Item { at, written: self.source[at..self.at].into(), string })
    }
}

fn is_scalar(word: &[u8]) -> bool {
    let are_digits =
        |digits: &[u8]| matches!(digits.len(), 1..=18) && digits.iter().all(u8::is_ascii_digit);
    let unsigned = word.strip_prefix(b"-").unwrap_or(word);
    let (whole, rest) =
        unsigned.split_at(unsigned.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let is_whole = are_digits(whole) && (whole.len() == 1 || whole[0] != b'0');
    match (rest, word) {
        ([], _) => is_whole,
        ([b'.', fraction @ ..], _) => is_whole && are_digits(fraction),
        (_, [_, _, b':', b'0'..=b'5', b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']) => {
            are_digits(&word[..2]) && word[..2] < b"24"[..]
        }
        _ => matches!(word, b"true" | b"false" | b"inf"),
    }
}

#[cfg(test)]
mod tests {
    use philos_core::Rng;
    use toml::de::DeTable;

    use super::Fields;

    #[test]
    fn what_is_read_as_plain_is_read_alike_by_the_whole_parser() {
        let hand = "# a\n[12] # b\nvariant = 'NT'\nflag=true\nantes = [0, -2.50, inf,]\n\
                    time = 23:59:07\nactions = [\n 'p1 f', # c\n \"d 'é'\", '']\n";
        let (mut rng, mut plain) = (Rng::new(1), 0);
        for _ in 0..20_000 {
            let mut bytes = hand.as_bytes().to_vec();
            for _ in 0..=rng.below(2) {
                let byte = *rng.choose(b"0169 \t\n\0'\"\\#,.:=[]-_ae").unwrap();
                let (at, dropped) = (rng.below(bytes.len() as u64) as usize, rng.below(2) as usize);
                bytes.splice(at..at + dropped, [byte].into_iter().take(rng.below(4) as usize));
            }
            let Ok(source) = str::from_utf8(&bytes) else { continue };
            let Some(fields) = super::fields(source, true) else { continue };
            let root = DeTable::parse(source).unwrap_or_else(|error| panic!("{source}: {error}"));
            assert_eq!(fields, Fields::of(source, root.get_ref(), true), "{source}");
            plain += 1;
        }
        assert!(plain > 4000, "{plain}");
    }
}
