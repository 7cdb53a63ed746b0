//! Reading and writing short texts without an allocator: what a game needs to give its own
//! moves a `FromStr` that is lenient and whose errors say what went wrong.

mod error;
mod excerpt;
pub(crate) mod serde_form;
mod visible;
mod words;

use core::{fmt, str::FromStr};

pub use error::{ParseError, SyntaxError};
pub use excerpt::Excerpt;
#[cfg(feature = "alloc")]
pub(crate) use visible::is_ignorable;
pub use visible::visible;
pub use words::Words;

/// `text` without the white space and byte order marks around it.
#[inline]
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

#[inline]
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// Whether `c` is a hyphen, or one of the dashes that a word processor turns it into.
#[inline]
pub const fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Text from a file: UTF-8, or else Latin-1.
#[cfg(feature = "alloc")]
#[inline]
#[doc(hidden)]
pub fn decode(bytes: &[u8]) -> alloc::borrow::Cow<'_, str> {
    str::from_utf8(bytes)
        .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), Into::into)
}

/// The lines of a file without their ends, which may be LF, CRLF or CR.
#[doc(hidden)]
pub fn lines(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    core::iter::from_fn(move || {
        let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (line, rest) = bytes.split_at(end.or((!bytes.is_empty()).then_some(bytes.len()))?);
        bytes = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
        Some(line)
    })
}

/// Whether a file that begins with `bytes` looks like UTF-16, which no reader here takes.
#[doc(hidden)]
pub const fn is_utf16(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, 1..=0xff, 0, ..] | [1..=0xff, 0, _, 0, ..]
    )
}

/// Whether `typed` is a game's `name`, in any letter case and with any hyphens: `Mau-Mau` is `maumau`.
#[doc(hidden)]
pub fn is_game_name(typed: &str, name: &str) -> bool {
    let plain = |c: char| (!is_dash(c)).then(|| c.to_ascii_lowercase());
    trim(typed).chars().filter_map(plain).eq(name.chars().filter_map(plain))
}

/// Whether `typed` is `name`, in any letter case, and with any dash or `_` for a hyphen.
pub fn is_name(typed: &str, name: &str) -> bool {
    // Most names that are tried differ at once.
    if let (Some(a), Some(b)) = (typed.as_bytes().first(), name.as_bytes().first())
        && b.is_ascii_alphabetic()
        && !a.eq_ignore_ascii_case(b)
    {
        return false;
    }
    let plain = |c: char| if is_dash(c) || c == '_' { '-' } else { c.to_ascii_lowercase() };
    typed.chars().map(plain).eq(name.chars().map(plain))
}

/// The one character of `text`.
pub(crate) fn single(text: &str) -> Option<char> {
    let mut chars = trim(text).chars();
    chars.next().filter(|_| chars.next().is_none())
}

/// The two characters of a roll or a tile: `63`, `6 3`, `6-3`, `6:3`, `[6|3]`.
pub(crate) fn pair(text: &str) -> Option<(char, char)> {
    let text = trim(text);
    let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let mut chars = trim(inside('[', ']').or_else(|| inside('(', ')')).unwrap_or(text)).chars();
    let ends = (chars.next()?, chars.next_back()?);
    let between = trim(chars.as_str());
    let is_separator = |c| is_dash(c) || matches!(c, '|' | ':' | '/' | ',');
    (between.is_empty() || single(between).is_some_and(is_separator)).then_some(ends)
}

/// A `Display` that calls `write`.
///
/// ```
/// let bet = philos_core::text::display(|f| write!(f, "bet {}", 10));
/// assert_eq!(bet.to_string(), "bet 10");
/// ```
pub fn display<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result>(write: F) -> impl fmt::Display {
    struct With<F>(F);

    impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for With<F> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }

    With(write)
}

/// The items with `separator` between them.
pub fn join<I>(items: I, separator: &str) -> impl fmt::Display
where
    I: IntoIterator<Item: fmt::Display> + Clone,
{
    display(move |f| {
        let mut separators = core::iter::once("").chain(core::iter::repeat(separator));
        items
            .clone()
            .into_iter()
            .zip(&mut separators)
            .try_for_each(|(item, s)| write!(f, "{s}{item}"))
    })
}

/// Writes the items with spaces between them, or `-` for none.
#[doc(hidden)]
pub fn write_list(
    f: &mut fmt::Formatter<'_>,
    items: impl Iterator<Item: fmt::Display> + Clone,
) -> fmt::Result {
    if items.clone().next().is_none() {
        f.write_str("-")
    } else {
        write!(f, "{}", join(items, " "))
    }
}

/// Reads what `write_list` wrote. If `add` refuses an item, `instead` was expected there.
pub(crate) fn read_list<T: FromStr<Err = SyntaxError>>(
    text: &str,
    instead: &'static str,
    mut add: impl FnMut(T) -> bool,
) -> Result<(), SyntaxError> {
    if trim(text) == "-" {
        return Ok(());
    }
    let mut words = Words::new(text);
    while !words.is_empty() {
        let at_item = words;
        if !add(words.parse()?) {
            return Err(at_item.expected(instead));
        }
    }
    Ok(())
}

/// Implements `Debug` for types by their `Display`, for values whose fields would only confuse.
#[macro_export]
macro_rules! debug_as_text {
    ($($name:ty),+ $(,)?) => {$(
        impl ::core::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(self, f)
            }
        }
    )+};
}
