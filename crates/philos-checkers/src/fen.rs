//! PDN FEN: `B:W21,22,K5:B1,2`.

use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, text};

use crate::{Color, Piece, Position, Role, Square};

/// Why a text is no PDN FEN.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// A part of it cannot be read.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// It puts two pieces on this square.
    #[error("square {0} is given twice")]
    SquareTwice(Square),
    /// It has two lists for this side.
    #[error("{0}'s pieces are listed twice")]
    SideTwice(Color),
}

const fn letter(color: Color) -> char {
    ['B', 'W'][color as usize]
}

/// What follows `letter`, if `field` begins with that in either case.
fn after_letter(field: &str, letter: char) -> Option<&str> {
    field.strip_prefix([letter, letter.to_ascii_lowercase()]).map(text::trim)
}

fn side(field: &str) -> Option<(Color, &str)> {
    Color::ALL.into_iter().find_map(|color| Some((color, after_letter(field, letter(color))?)))
}

/// The text without a tag or quotes round it, and without a closing full stop.
fn unwrapped(input: &str) -> &str {
    let mut fen = text::trim(input);
    let tag = fen.strip_prefix('[').and_then(|tag| tag.strip_suffix(']')).map(text::trim);
    if let Some((name, value)) = tag.and_then(|tag| tag.split_at_checked(3))
        && name.eq_ignore_ascii_case("FEN")
    {
        fen = text::trim(value);
    }
    fen = text::trim(fen.strip_prefix('"').and_then(|fen| fen.strip_suffix('"')).unwrap_or(fen));
    fen.strip_suffix('.').unwrap_or(fen)
}

/// Some programs add the counts of plies and of moves, as `:H0:F1`.
fn is_counter(field: &str) -> bool {
    let count = after_letter(field, 'H').or_else(|| after_letter(field, 'F'));
    count.is_some_and(|count| count.parse::<u32>().is_ok())
}

/// Reads `5`, `K5`, `1-12` or `K1-4`.
fn item(item: &str) -> Option<(Role, &'static [Square])> {
    let king = after_letter(item, 'K');
    let squares = king.unwrap_or(item);
    let (first, last) = squares.split_once(text::is_dash).unwrap_or((squares, squares));
    let last = king.and(after_letter(text::trim(last), 'K')).unwrap_or(last);
    let number = |square: &str| square.parse().ok().map(|square| Square::number(square).into());
    let (first, last): (usize, usize) = (number(first)?, number(last)?);
    let role = if king.is_some() { Role::King } else { Role::Man };
    (first <= last).then(|| (role, &Square::ALL[first - 1..last]))
}

/// Reads it as people write it: in any order and letter case, with ranges such as `K1-4`, an empty
/// side, a closing full stop, or inside its `[FEN "…"]` tag.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(input: &str) -> Result<Self, FenError> {
        let expected = |what, part: &str| {
            SyntaxError::new(what, part).after(part.as_ptr().addr() - input.as_ptr().addr())
        };
        let fen = unwrapped(input);
        let (turn, lists) = fen.split_once(':').unwrap_or((fen, &fen[fen.len()..]));
        let Some((turn, "")) = side(text::trim(turn)) else {
            return Err(expected("the side to move, B or W, and a colon", turn).into());
        };
        let (mut position, mut listed) = (Self::empty(turn), [false; 2]);
        let fields = lists.split(':').map(text::trim);
        for field in fields.filter(|field| !field.is_empty() && !is_counter(field)) {
            let (color, list) =
                side(field).ok_or_else(|| expected("W or B, and squares", field))?;
            if core::mem::replace(&mut listed[color as usize], true) {
                return Err(FenError::SideTwice(color));
            }
            for part in list.split(',').map(text::trim).filter(|part| !part.is_empty()) {
                let (role, squares) = item(part)
                    .ok_or_else(|| expected("squares from 1 to 32, such as 5, K5 or 1-12", part))?;
                for &square in squares {
                    if position.piece_at(square).is_some() {
                        return Err(FenError::SquareTwice(square));
                    }
                    position.set(square, Some(Piece { color, role }));
                }
            }
        }
        // `W::` is how some collections write an empty board.
        if listed == [false; 2] && text::trim(lists) != ":" {
            return Err(expected("the pieces, such as :W21,K5:B1,2", lists).into());
        }
        Ok(position)
    }
}

/// White's pieces and then Black's, each by rising number.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", letter(self.turn()))?;
        for color in [Color::White, Color::Black] {
            write!(f, ":{}", letter(color))?;
            let own = self.pieces().filter(|(_, piece)| piece.color == color);
            for (index, (square, piece)) in own.enumerate() {
                let comma = if index == 0 { "" } else { "," };
                write!(f, "{comma}{}{square}", if piece.role == Role::King { "K" } else { "" })?;
            }
        }
        Ok(())
    }
}

#[cfg(feature = "serde")]
pub(crate) use saved::Saved;

#[cfg(feature = "serde")]
mod saved {
    use super::{FenError, FromStr, fmt};
    use crate::{Position, Rules};

    /// A position's serde form.
    #[derive(serde::Serialize, serde::Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
    #[serde(deny_unknown_fields, expecting = "a position")]
    pub(crate) struct Saved {
        fen: Fen,
        forced_capture: bool,
    }

    struct Fen(Position);

    impl fmt::Display for Fen {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.fmt(f)
        }
    }

    impl FromStr for Fen {
        type Err = FenError;

        fn from_str(text: &str) -> Result<Self, FenError> {
            text.parse().map(Self)
        }
    }

    philos_core::serde_as_text!(Fen);

    impl From<Position> for Saved {
        fn from(position: Position) -> Self {
            Self { fen: Fen(position), forced_capture: position.forced_capture() }
        }
    }

    impl From<Saved> for Position {
        fn from(Saved { fen, forced_capture }: Saved) -> Self {
            fen.0.with_rules(&Rules { forced_capture, ..Rules::default() })
        }
    }
}
