//! Where a tag or a comment ends. Each scan is given the bytes from its opening bracket on.

use core::ops::Range;

use crate::text;

/// How a scan comes out, unless it needs more bytes.
pub(super) enum Scan<T> {
    Found(T),
    /// So many bytes are not what they should be.
    Failed(usize),
}

pub(super) struct TagParts {
    pub(super) name: Range<usize>,
    pub(super) value: Range<usize>,
    pub(super) length: usize,
    /// Whether it may hold line ends.
    pub(super) is_loose: bool,
}

pub(super) const fn ends_line(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The first character, and its length. A byte that begins none of UTF-8 is taken for Latin-1.
fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    let front = bytes.get(..4).unwrap_or(bytes).utf8_chunks().next()?.valid().chars().next();
    Some(front.map_or((char::from(bytes[0]), 1), |c| (c, c.len_utf8())))
}

/// The length of the character at the front of `bytes`, if it is a space of any kind or invisible.
pub(super) fn blank(bytes: &[u8]) -> Option<usize> {
    first_char(bytes)
        .filter(|&(c, _)| text::is_blank(c) || text::is_ignorable(c))
        .map(|found| found.1)
}

/// The length of the quotation mark at the front of `bytes`, straight or a word processor's.
fn quote(bytes: &[u8]) -> Option<usize> {
    // The last three are those of Windows-1252.
    let is_quote = |c| {
        matches!(c, '"' | '“' | '”' | '„' | '‟' | '″' | '«' | '»' | '\u{84}' | '\u{93}' | '\u{94}')
    };
    first_char(bytes).filter(|found| is_quote(found.0)).map(|found| found.1)
}

/// A tag pair. `is_all` tells that no more bytes will come.
#[inline]
pub(super) fn tag(bytes: &[u8], is_all: bool) -> Option<Scan<TagParts>> {
    plain_tag(bytes).map(Scan::Found).or_else(|| spaced_tag(bytes, is_all))
}

/// Nearly every tag: a name of letters and digits, one space, and a value with nothing to escape.
#[inline]
fn plain_tag(bytes: &[u8]) -> Option<TagParts> {
    /// Whether each byte ends such a name, and such a value.
    static ENDS: [[bool; 256]; 2] = {
        let (mut ends, mut index) = ([[false; 256]; 2], 0);
        while index < 256 {
            let byte = index as u8;
            ends[0][index] = !byte.is_ascii_alphanumeric();
            ends[1][index] = ends_line(&byte) || matches!(byte, b'"' | b'\\');
            index += 1;
        }
        ends
    };
    let run = |from: usize, ends: &[bool; 256]| {
        Some(from..from + bytes.get(from..)?.iter().position(|&byte| ends[usize::from(byte)])?)
    };
    let name = run(1, &ENDS[0])?;
    if name.is_empty() || !bytes[name.end..].starts_with(b" \"") {
        return None;
    }
    let value = run(name.end + 2, &ENDS[1])?;
    let length = value.end + 2;
    bytes[value.end..].starts_with(b"\"]").then_some(TagParts {
        name,
        value,
        length,
        is_loose: false,
    })
}

/// A tag with any spaces between its parts, and perhaps with quotes in its value.
#[inline(never)]
fn spaced_tag(bytes: &[u8], is_all: bool) -> Option<Scan<TagParts>> {
    let skip = |from: usize, test: fn(&u8) -> bool| {
        from + bytes[from..].iter().take_while(|byte| test(byte)).count()
    };
    let spaces = |from| skip(from, |byte| matches!(byte, b' ' | b'\t'));
    let name =
        spaces(1)..skip(spaces(1), |byte| byte.is_ascii_graphic() && !matches!(byte, b'"' | b']'));
    let quote = spaces(name.end);

    // Many programs escape neither quotes nor backslashes. So the value ends at a quote that
    // `]` follows: the first that is not escaped, or else the last.
    let (mut end, mut escaped, mut at) = (None, false, quote + 1);
    let mut settled = name.is_empty() || bytes.get(quote) != Some(&b'"');
    while let Some(byte) = bytes.get(at).filter(|byte| !settled && !ends_line(byte)) {
        if *byte == b'"' && bytes.get(spaces(at + 1)) == Some(&b']') {
            (end, settled) = (Some((at, spaces(at + 1) + 1)), !escaped);
        }
        (escaped, at) = (*byte == b'\\' && !escaped, at + 1);
    }
    let line_length = || bytes.iter().position(ends_line).or(is_all.then_some(bytes.len()));
    match end {
        Some((value_end, length)) if settled || line_length().is_some() => {
            Some(Scan::Found(TagParts {
                name,
                value: quote + 1..value_end,
                length,
                is_loose: false,
            }))
        }
        _ => match loose_tag(bytes) {
            Ok(parts) => Some(Scan::Found(parts)),
            // A character may lie across the end.
            Err(reached) if reached + 4 >= bytes.len() && !is_all => None,
            Err(_) => line_length().map(Scan::Failed),
        },
    }
}

/// A tag with any white space between its parts, and any kind of quotation marks; or else how far
/// it was followed.
#[cold]
fn loose_tag(bytes: &[u8]) -> Result<TagParts, usize> {
    let blanks = |mut at: usize| {
        while let Some(length) = blank(&bytes[at..]) {
            at += length;
        }
        at
    };
    let mut name = blanks(1)..blanks(1);
    while let Some((c, length)) = first_char(&bytes[name.end..]) {
        if c <= ' '
            || matches!(c, '[' | ']')
            || blank(&bytes[name.end..]).or(quote(&bytes[name.end..])).is_some()
        {
            break;
        }
        name.end += length;
    }
    let opening = blanks(name.end);
    let start = opening + quote(&bytes[opening..]).filter(|_| !name.is_empty()).ok_or(opening)?;
    let mut at = start;
    loop {
        let rest = &bytes[at..];
        if let Some(closing) = quote(rest).map(|length| blanks(at + length)) {
            match bytes.get(closing) {
                Some(b']') => {
                    return Ok(TagParts {
                        name,
                        value: start..at,
                        length: closing + 1,
                        is_loose: true,
                    });
                }
                None => return Err(closing),
                Some(_) => {}
            }
        }
        // A value may be wrapped, but it runs neither into another tag nor over an empty line.
        if let Some(next_line) = rest
            .strip_prefix(b"\r\n")
            .or(rest.first().filter(|byte| ends_line(byte)).map(|_| &rest[1..]))
        {
            let indent = next_line.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
            if next_line.get(indent).is_none_or(|byte| *byte == b'[' || ends_line(byte)) {
                return Err(bytes.len() - next_line.len() + indent);
            }
        }
        at += first_char(rest).ok_or(at)?.1;
    }
}

/// How deep the braces of one comment may lie, and how far it may go on after its first `}`.
const MAX_NESTING: usize = 8;
const MAX_NESTED_BYTES: usize = 1 << 16;

/// The length of a comment with its braces, and whether it has more of those inside.
pub(super) fn comment(bytes: &[u8], is_all: bool) -> Option<Scan<(usize, bool)>> {
    let mut depth = 0;
    for (at, &byte) in bytes.iter().enumerate() {
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(Scan::Found((at + 1, false))),
            b'}' => {
                let more = nested_end(&bytes[at + 1..], depth - 1, is_all)?;
                return Some(Scan::Found((at + 1 + more, more > 0)));
            }
            // A comment whose brace is missing must not swallow the games after it.
            b'[' if ends_line(&bytes[at - 1]) && bytes[at..].starts_with(b"[Event \"") => {
                return Some(Scan::Failed(at));
            }
            _ => {}
        }
    }
    is_all.then_some(Scan::Failed(bytes.len()))
}

/// By the standard a comment ends at its first `}`. If the braces that it leaves open, `depth` of
/// them, are closed in the `bytes` that follow, it was meant to go on so far; and otherwise 0.
#[cold]
fn nested_end(bytes: &[u8], mut depth: usize, is_all: bool) -> Option<usize> {
    for (at, &byte) in bytes.iter().enumerate() {
        let before = at.checked_sub(1).map(|before| &bytes[before]);
        match byte {
            _ if depth > MAX_NESTING || at > MAX_NESTED_BYTES => return Some(0),
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(at + 1),
            b'}' => depth -= 1,
            // A tag, and a comment to the line's end, may hold a `}` of their own.
            b'[' if before.is_some_and(ends_line)
                && bytes.get(at + 1).is_none_or(|&next| next != b'%') =>
            {
                return (at + 1 < bytes.len() || is_all).then_some(0);
            }
            b';' if before.is_some_and(|&before| before <= b' ' || before == b'(') => {
                return Some(0);
            }
            _ => {}
        }
    }
    is_all.then_some(0)
}
