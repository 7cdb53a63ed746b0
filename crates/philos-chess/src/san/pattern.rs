//! What the text of a move says, before any position is looked at.

use philos_core::{
    List,
    board::{Bitboard, File, Rank},
    text,
};

use crate::{Role, Wing};

/// No move as people type it is longer.
const MAX_BYTES: usize = 64;

pub(super) enum Typed {
    Null,
    Castling(Wing),
    Move(Pattern),
    /// It begins with a `b` that may be a file or a bishop.
    Either {
        pawn: Pattern,
        bishop: Pattern,
        capitals: bool,
    },
}

/// The moves that fit a text.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    /// `None` where the text gives a whole square instead, as UCI does.
    pub(super) role: Option<Role>,
    pub(super) from: Bitboard,
    /// A square; or a file, for a pawn's capture such as `exd`.
    pub(super) to: Bitboard,
    pub(super) promotion: Option<Role>,
}

impl Typed {
    pub(super) fn read(input: &str) -> Option<Self> {
        if input.len() > MAX_BYTES {
            return None;
        }
        let input = without_move_number(text::trim(input));
        let mut letters = List::<u8, MAX_BYTES>::new();
        for c in input.chars().filter(|c| !c.is_whitespace() && *c != '\u{fe0f}') {
            letters.push(match c {
                _ if text::is_dash(c) => b'-',
                '×' | ':' => b'x',
                '†' | '‡' => b'+',
                _ if c.is_ascii() => c.to_ascii_lowercase() as u8,
                _ => Role::from_char(c)?.to_char().to_ascii_lowercase() as u8,
            });
        }
        let first = input.chars().next()?;
        match without_remarks(&letters) {
            b"--" | b"z0" | b"0000" | b"@@@@" => Some(Self::Null),
            b"o-o" | b"0-0" | b"oo" | b"00" => Some(Self::Castling(Wing::Kingside)),
            b"o-o-o" | b"0-0-0" | b"ooo" | b"000" => Some(Self::Castling(Wing::Queenside)),
            letters => {
                let piece = Role::from_char(first)
                    .and_then(|role| Pattern::read(Some(role), letters.get(1..)?));
                let capitals = first == 'B' && !input.contains(|c: char| c.is_ascii_lowercase());
                let may_be_file = first.is_ascii() && (first != 'B' || capitals);
                match (Pattern::read(None, letters).filter(|_| may_be_file), piece) {
                    (Some(pawn), Some(bishop)) => Some(Self::Either { pawn, bishop, capitals }),
                    (pawn, piece) => pawn.or(piece).map(Self::Move),
                }
            }
        }
    }
}

/// Drops a leading `12.`, `12...` or `...`.
pub(super) fn without_move_number(input: &str) -> &str {
    let after_digits = input.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start();
    let is_dot = |c| c == '.' || c == '…';
    if after_digits.starts_with(is_dot) {
        after_digits.trim_start_matches(|c| is_dot(c) || c == ' ')
    } else {
        input
    }
}

/// Drops what follows a move without changing it: `+`, `!?`, `e.p.`, `mate`.
fn without_remarks(mut letters: &[u8]) -> &[u8] {
    let remarks: [&[u8]; 11] =
        [b"+", b"#", b"!", b"?", b"e.p.", b"e.p", b"ep", b"checkmate", b"mate", b"check", b"ch"];
    while let Some(rest) = remarks.iter().find_map(|remark| letters.strip_suffix(*remark)) {
        letters = rest;
    }
    letters
}

impl Pattern {
    /// Reads what follows the piece's letter, in small letters.
    fn read(role: Option<Role>, letters: &[u8]) -> Option<Self> {
        let (letters, promotion) = match letters {
            [rest @ .., b'(', new, b')'] | [rest @ .., b'=' | b'/', new] => (rest, Some(*new)),
            [.., b'1'..=b'8', new @ (b'n' | b'b' | b'r' | b'q' | b'k')] => {
                (&letters[..letters.len() - 1], Some(*new))
            }
            _ => (letters, None),
        };
        let promotion = match promotion {
            Some(new) => Some(Role::from_char(new.into()).filter(|&role| role != Role::Pawn)?),
            None => None,
        };
        let file = |letter: &u8| File::from_char((*letter).into()).map(Bitboard::file);
        let rank = |digit: &u8| Rank::from_char((*digit).into()).map(Bitboard::rank);
        let (origin, to_file, to) = match letters {
            [origin @ .., letter, digit @ b'1'..=b'8'] => {
                (origin, file(letter)?, file(letter)? & rank(digit)?)
            }
            [origin @ .., letter] => (origin, file(letter)?, file(letter)?),
            [] => return None,
        };
        let (origin, joined) = match origin {
            [origin @ .., b'x' | b'-'] => (origin, true),
            _ => (origin, false),
        };
        let pawn = Some(Role::Pawn);
        let (role, from) = match (role, origin) {
            (_, [letter, digit]) if to != to_file => (role, file(letter)? & rank(digit)?),
            (None | Some(Role::Pawn), [letter]) if to != to_file => (pawn, file(letter)?),
            (None | Some(Role::Pawn), [letter]) if file(letter)? != to_file => {
                (pawn, file(letter)?)
            }
            _ if to == to_file => return None,
            (Some(Role::Pawn), []) if joined => (pawn, !to_file),
            (None | Some(Role::Pawn), []) if !joined => (pawn, to_file),
            (Some(_), []) => (role, Bitboard::FULL),
            (Some(_), [either]) => (role, file(either).or(rank(either))?),
            _ => return None,
        };
        Some(Self { role, from, to, promotion })
    }
}
