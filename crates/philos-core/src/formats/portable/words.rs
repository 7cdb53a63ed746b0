//! The words of the move text that are not moves.

use alloc::string::String;
use core::ops::Range;

use super::{Dialect, Outcome, lexer::Lexer};
use crate::{Player, text};

pub(super) fn result<D: Dialect>(word: &str) -> Option<Outcome> {
    let word = text::trim(word);
    let sides = word.split_once(|c| text::is_dash(c) || c == ':');
    Some(match sides.unwrap_or((word, "")) {
        ("1", "0") => Outcome::Win(Player(0)),
        ("0", "1") => Outcome::Win(Player(1)),
        ("1/2" | "½" | "0.5", "1/2" | "½" | "0.5" | "") => Outcome::Draw,
        ("2", "0") if D::NUMBERED_SQUARES => Outcome::Win(Player(0)),
        ("0", "2") if D::NUMBERED_SQUARES => Outcome::Win(Player(1)),
        ("1", "1") if D::NUMBERED_SQUARES => Outcome::Draw,
        ("*", "") => Outcome::Unknown,
        _ => return None,
    })
}

/// The glyph that an annotation's symbol stands for.
pub(super) fn nag(word: &str) -> Option<u8> {
    Some(match word {
        "!" => 1,
        "?" => 2,
        "!!" | "‼" => 3,
        "??" | "⁇" => 4,
        "!?" | "⁉" => 5,
        "?!" | "⁈" => 6,
        "□" => 7,
        "=" => 10,
        "∞" | "~" => 13,
        "+=" | "+/=" | "⩲" => 14,
        "=+" | "=/+" | "⩱" => 15,
        "+/-" | "±" => 16,
        "-/+" | "∓" => 17,
        "+-" | "+–" | "+−" => 18,
        "-+" | "–+" | "−+" => 19,
        "N" => 146,
        _ => return word.strip_prefix('$')?.parse().ok(),
    })
}

/// How many bytes at the front of `word` are a move number with its dots, or dots alone.
#[inline(always)]
pub(super) fn number_length(word: &[u8]) -> usize {
    let digits = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
    match word[digits..].iter().take_while(|&&byte| byte == b'.').count() {
        0 => 0,
        dots => digits + dots,
    }
}

/// A comment's text, without the spaces around its lines and with one kind of line end.
pub(super) fn comment(bytes: &[u8]) -> String {
    let decoded = text::decode(bytes).replace("\r\n", "\n");
    let mut lines = text::trim(&decoded).split(['\n', '\r']).map(text::trim);
    let first = lines.next().unwrap_or_default().into();
    lines.fold(first, |all: String, line| all + "\n" + line)
}

/// A tag's value. A backslash before anything but a quote or a backslash stands for itself.
pub(super) fn unescaped(written: &str) -> String {
    let (mut chars, mut value) = (written.chars().peekable(), String::new());
    while let Some(c) = chars.next() {
        value.push(chars.next_if(|next| c == '\\' && matches!(next, '\\' | '"')).unwrap_or(c));
    }
    value
}

/// Takes the first part of `word`, which is `whole` without its move number, and leaves the rest to
/// the lexer.
pub(super) fn take<D: Dialect>(
    lexer: &mut Lexer<'_>,
    whole: Range<usize>,
    word: Range<usize>,
) -> String {
    if matches!(lexer.bytes(whole), b"0.5-0.5" | b"0.5:0.5") {
        return "1/2-1/2".into();
    }
    let mut bytes = lexer.bytes(word.clone());
    // A long word may have been cut inside a character.
    if let Err(error) = str::from_utf8(bytes)
        && error.error_len().is_none()
        && error.valid_up_to() > 64
    {
        bytes = &bytes[..error.valid_up_to()];
    }
    let decoded = text::decode(bytes);
    let is_utf8 = decoded.len() == bytes.len();
    let typed = String::from(first_part::<D>(&decoded));
    let length = if is_utf8 { typed.len() } else { typed.chars().count() };
    lexer.cut(word.start + length);
    typed
}

/// Splits what is written without a space: a move from its `!?`, or from what follows it.
fn first_part<D: Dialect>(word: &str) -> &str {
    let Some(first) = word.chars().next() else { return word };
    let is_glyph =
        |c| matches!(c, '!' | '?' | '±' | '∓' | '⩲' | '⩱' | '∞' | '□' | '‼' | '⁇' | '⁉' | '⁈');
    let is_square = |c: char| {
        c.is_ascii_digit() || text::is_dash(c) || matches!(c, 'x' | 'X' | '×' | ':' | '/')
    };
    let end = if text::is_blank(first) || first == '…' {
        Some(first.len_utf8())
    } else if is_glyph(first) {
        word.find(|c| !matches!(c, '!' | '?')).map(|end| end.max(first.len_utf8()))
    } else if let Some(dots) =
        word.find('…').filter(|&at| word[..at].bytes().all(|byte| byte.is_ascii_digit()))
    {
        Some(dots + '…'.len_utf8())
    } else if D::NUMBERED_SQUARES && first.is_ascii_digit() {
        word.find(|c| !is_square(c))
    } else {
        word.find(|c| text::is_blank(c) || is_glyph(c))
    };
    &word[..end.unwrap_or(word.len())]
}
