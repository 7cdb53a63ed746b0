//! The words of the move text, split and joined as people mean them.

use alloc::{borrow::Cow, string::String};
use core::ops::Range;

use super::{
    Dialect, glyph,
    lexer::{Lexer, Token},
    outcome::Marker,
};
use crate::text;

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

/// A tag's value, on one line even if it `may_be_wrapped`. A backslash before anything but a quote
/// or a backslash stands for itself.
#[inline]
pub(super) fn tag_value(bytes: &[u8], may_be_wrapped: bool) -> Cow<'_, str> {
    let written =
        if may_be_wrapped { comment(bytes).replace('\n', " ").into() } else { text::decode(bytes) };
    if !written.contains('\\') {
        return written;
    }
    let (mut chars, mut value) = (written.chars().peekable(), String::new());
    while let Some(c) = chars.next() {
        value.push(chars.next_if(|next| c == '\\' && matches!(next, '\\' | '"')).unwrap_or(c));
    }
    value.into()
}

/// What stands between two squares, or the two sides of a result.
const fn joins(c: char) -> bool {
    text::is_dash(c) || matches!(c, 'x' | 'X' | '×' | ':')
}

/// Whether a game without tags could begin with `word`, even if it is no move of this dialect.
pub(super) fn may_begin_moves(word: &str) -> bool {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_number = after_digits.len() < word.len() && after_digits.starts_with(['.', '…', '/']);
    let has_squares =
        word.chars().zip(word.chars().skip(1)).any(|(a, b)| a.is_ascii_digit() && joins(b));
    is_number
        || has_squares
        || matches!(word, "0" | "1" | "2" | "*")
        || word.starts_with(['$', '½'])
}

/// The result that ends the game at the word `whole`, if it is one. It is split as it would be if
/// the game were read.
pub(super) fn marker<D: Dialect>(lexer: &mut Lexer<'_>, whole: Range<usize>) -> Option<Marker> {
    let word = whole.start + number_length(lexer.bytes(whole.clone()))..whole.end;
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"+#=-".contains(byte);
    if lexer.bytes(word.clone()) == b"*" && star_is_glyph::<D>(lexer, word.start) {
        return None;
    }
    match lexer.bytes(word.clone()) {
        [] => None,
        [b'A'..=b'z', rest @ ..] if rest.iter().all(is_plain) && !D::IS_PDN => None,
        _ => Marker::read::<D>(&take::<D>(lexer, whole, word))
            .filter(|marker| D::IS_PDN || !marker.is_double_forfeit() || lexer.game_ends()),
    }
}

/// Whether the star that has just been read, at `start`, marks a forced move, as in old PDN: it
/// stands right after a move, and the game goes on.
pub(super) fn star_is_glyph<D: Dialect>(lexer: &mut Lexer<'_>, start: usize) -> bool {
    D::IS_PDN
        && matches!(lexer.bytes(start - 1..start), [b'0'..=b'9' | b'!' | b'?'])
        && lexer.peek(|lexer, token| match token {
            Some(Token::Tag { .. } | Token::End) => false,
            Some(Token::Word(word)) => {
                let word = lexer.bytes(word);
                !word.starts_with(b"1.") || word.starts_with(b"1..")
            }
            _ => true,
        })
}

/// Takes the first part of `word`, which is `whole` without its move number, and leaves the rest to
/// the lexer. Squares and scores that have spaces between them are taken together.
pub(super) fn take<D: Dialect>(
    lexer: &mut Lexer<'_>,
    whole: Range<usize>,
    word: Range<usize>,
) -> String {
    if lexer.bytes(whole.clone()).starts_with(b"0.5") {
        return take_part::<D>(lexer, whole);
    }
    let mut typed = take_part::<D>(lexer, word);
    let may_go_on = |typed: &str| {
        let is_score = |c: char| c.is_ascii_digit() || matches!(c, '/' | '½') || text::is_dash(c);
        let is_square = |c: char| c.is_ascii_digit() || joins(c) || matches!(c, 'a'..='h');
        typed.contains(|c: char| c.is_ascii_digit() || c == '½')
            && typed.len() < 200
            && typed.chars().all(|c| is_score(c) || D::IS_PDN && is_square(c))
    };
    while may_go_on(&typed) {
        let is_open = typed.ends_with(joins);
        let more = lexer.attempt_next(|lexer, token| {
            let Token::Word(next) = token else { return None };
            let more = take_part::<D>(lexer, next);
            let begins_square =
                |text: &str| text.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '½');
            let goes_on = match more.strip_prefix(joins) {
                Some(rest) => !is_open && (rest.is_empty() || begins_square(rest)),
                None => is_open && begins_square(&more),
            };
            goes_on.then_some(more)
        });
        let Some(more) = more else { break };
        typed += &more;
    }
    typed
}

fn take_part<D: Dialect>(lexer: &mut Lexer<'_>, word: Range<usize>) -> String {
    let mut bytes = lexer.bytes(word.clone());
    // A long word may have been cut inside a character.
    if let Err(error) = str::from_utf8(bytes)
        && error.error_len().is_none()
        && error.valid_up_to() > 64
    {
        bytes = &bytes[..error.valid_up_to()];
    }
    let decoded = text::decode(bytes);
    let part = first_part::<D>(&decoded);
    let length = if decoded.len() == bytes.len() { part.len() } else { part.chars().count() };
    let typed = if part.is_ascii() { part.into() } else { part.replace(text::is_ignorable, "") };
    lexer.cut(word.start + length);
    typed
}

/// Splits what is written without a space: a move from its `!?`, or from what follows it.
fn first_part<D: Dialect>(word: &str) -> &str {
    let Some(first) = word.chars().next() else { return word };
    let is_square = |c: char| {
        c.is_ascii_digit() || joins(c) || c == '/' || text::is_ignorable(c) && !text::is_blank(c)
    };
    let end = if text::is_blank(first) || text::is_ignorable(first) || first == '…' {
        Some(first.len_utf8())
    } else if glyph::nag(word).is_some() {
        None
    } else if matches!(first, '!' | '?') {
        word.find(|c| !matches!(c, '!' | '?'))
    } else if glyph::is_sign(first) {
        Some(first.len_utf8())
    } else if let Some(dots) =
        word.find('…').filter(|&at| word[..at].bytes().all(|byte| byte.is_ascii_digit()))
    {
        Some(dots + '…'.len_utf8())
    } else if D::IS_PDN && first.is_ascii_digit() && !word.starts_with("0.5") {
        word.find(|c| !is_square(c))
    } else {
        // A sign may begin with plain characters, as `=/∞` does.
        let is_sign_from = |&at: &usize| at > 0 && word.get(at..).and_then(glyph::nag).is_some();
        let end = word.find(|c| text::is_blank(c) || glyph::is_sign(c));
        end.map(|end| (end.saturating_sub(2)..end).find(is_sign_from).unwrap_or(end))
    };
    &word[..end.unwrap_or(word.len())]
}
