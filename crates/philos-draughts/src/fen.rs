//! PDN FEN: `W:W31,32,K46:B1,2`, or `B:Wa1,Kc3:Bh8`.

use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, text};

use crate::{
    piece::{Color, Piece, Role},
    position::Position,
    rules::Variant,
    square::{Square, Squares},
};

/// What is wrong with a PDN FEN.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// Something else was expected at this place.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// Two pieces would stand on this square.
    #[error("there are two pieces on {0}")]
    SquareTwice(Square),
    /// This side has a second list of pieces.
    #[error("there are two lists of {0}'s pieces")]
    SideTwice(Color),
}

impl Position {
    /// Reads the PDN FEN of a position of `variant`.
    ///
    /// The sides and their squares may come in any order and letter case, and a side may have any
    /// number of pieces or no list. The 8×8 board's squares may be numbers. Ranges such as `31-50`
    /// or `K1-5`, a final full stop, counters such as `:H0:F1`, and quotes or a whole `[FEN "…"]`
    /// tag round it are all understood.
    ///
    /// ```
    /// use philos_draughts::{Position, Variant};
    ///
    /// let position = Position::from_fen(Variant::Brazilian, "b:B1-2:WKc3,29.")?;
    /// assert_eq!(position.to_string(), "B:Wa1,Kc3:Bb8,d8");
    /// # Ok::<(), philos_draughts::FenError>(())
    /// ```
    ///
    /// # Errors
    /// If it cannot be read, or gives a square or a side twice.
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Self, FenError> {
        Reader { variant, input: fen }.position()
    }
}

struct Reader<'a> {
    variant: Variant,
    input: &'a str,
}

impl Reader<'_> {
    fn position(&self) -> Result<Position, FenError> {
        let mut fields = bare(self.input).split(':').map(text::trim);
        let first = fields.next().unwrap_or(self.input);
        let turn = first
            .parse()
            .map_err(|_| self.expected("the side to move, W or B, and a colon", first))?;
        if fields.clone().next().is_none() {
            return Err(self.expected("a colon and the pieces", &first[first.len()..]));
        }
        let (mut position, mut sides) = (Position::empty(self.variant, turn), [None; 2]);
        for field in fields {
            let color = match initial(field) {
                None if field.is_empty() => continue,
                Some(('H' | 'F', count)) if count.parse::<u32>().is_ok() => continue,
                Some(('W', _)) => Color::White,
                Some(('B', _)) => Color::Black,
                _ => return Err(self.expected("W or B, and that side's squares", field)),
            };
            if sides[color.index()].replace(field).is_some() {
                return Err(FenError::SideTwice(color));
            }
            for item in field[1..].split(',').map(text::trim).filter(|item| !item.is_empty()) {
                let (role, item) = crowned(item);
                for square in self.squares(item)? {
                    let was_free = position.piece_at(square).is_none();
                    if !was_free || position.set(square, Some(Piece { color, role })).is_err() {
                        return Err(FenError::SquareTwice(square));
                    }
                }
            }
        }
        Ok(position)
    }

    /// Reads one square, or a range of them in the order of their numbers.
    fn squares(&self, item: &str) -> Result<Squares, FenError> {
        let number = |word: &str| {
            let square = Square::read(self.variant, word);
            square.map(Square::number).map_err(|error| error.after(self.offset(word)))
        };
        let numbers = match item.split_once(text::is_dash) {
            Some((first, last)) => {
                number(text::trim(first))?..=number(crowned(text::trim(last)).1)?
            }
            None => number(item).map(|only| only..=only)?,
        };
        if numbers.is_empty() {
            return Err(self.expected("a rising range, such as 1-12", item));
        }
        Ok(numbers.filter_map(|number| Square::new(self.variant, number)).collect())
    }

    /// Where `part`, which is a slice of the input, begins in it.
    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.input.as_ptr().addr()
    }

    fn expected(&self, what: &'static str, part: &str) -> FenError {
        SyntaxError::new(what, part).after(self.offset(part)).into()
    }
}

/// The first character as a capital, and the rest.
fn initial(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    Some((chars.next()?.to_ascii_uppercase(), text::trim(chars.as_str())))
}

/// The role that a `K` or its absence gives to `item`, and the rest of it.
fn crowned(item: &str) -> (Role, &str) {
    match initial(item) {
        Some(('K', squares)) => (Role::King, squares),
        _ => (Role::Man, item),
    }
}

/// The FEN alone, without what files put round it.
fn bare(input: &str) -> &str {
    let is_opening = |before: &str| {
        let name = text::trim(before).strip_prefix('[').map(text::trim);
        name.is_some_and(|name| name.eq_ignore_ascii_case("FEN"))
    };
    let mut parts = input.splitn(3, '"');
    let fen = match (parts.next(), parts.next(), parts.next().map(text::trim)) {
        (Some(before), Some(quoted), Some("")) if text::trim(before).is_empty() => quoted,
        (Some(before), Some(quoted), Some("]")) if is_opening(before) => quoted,
        _ => input,
    };
    text::trim(fen).trim_end_matches('.')
}

/// Reads a position of the international game. [`Position::from_fen`] reads one of any variant.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        Self::from_fen(Variant::International, fen)
    }
}

/// Writes the FEN, with White's list first and the squares in the order of [`Square::all`].
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |color| {
            let pieces = self.pieces().filter(move |(_, piece)| piece.color == color);
            let items = pieces.map(|(square, piece)| {
                let crown = if piece.role == Role::King { "K" } else { "" };
                text::display(move |f| write!(f, "{crown}{square}"))
            });
            text::join(items, ",")
        };
        let turn = if self.turn() == Color::White { 'W' } else { 'B' };
        write!(f, "{turn}:W{}:B{}", list(Color::White), list(Color::Black))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {self}", self.variant())
    }
}
