use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, board::Rank, text};

philos_core::__color! {
    /// Player 0, who starts on ranks 1 and 2 and moves first.
    White = "white",
    /// Player 1, who starts on ranks 7 and 8.
    Black = "black",
}

impl Color {
    /// The rank on which its king starts.
    #[inline]
    pub const fn home_rank(self) -> Rank {
        self.pick(Rank::First, Rank::Eighth)
    }

    /// What a pawn's step adds to the rank.
    #[inline]
    pub(crate) const fn forward(self) -> i8 {
        self.pick(1, -1)
    }

    #[inline]
    pub(crate) const fn pick<T: Copy>(self, white: T, black: T) -> T {
        match self {
            Self::White => white,
            Self::Black => black,
        }
    }
}

/// A kind of piece. It is written as its name, and read from its letter too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Role {
    /// `P`.
    Pawn,
    /// `N`.
    Knight,
    /// `B`.
    Bishop,
    /// `R`.
    Rook,
    /// `Q`.
    Queen,
    /// `K`.
    King,
}

impl Role {
    /// From the pawn to the king.
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// The role's place in [`ALL`](Self::ALL).
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The role's capital letter.
    #[inline]
    pub const fn to_char(self) -> char {
        b"PNBRQK"[self.index()] as char
    }

    /// The role with that letter, in either case, or that figurine, of either colour.
    #[inline]
    pub const fn from_char(letter: char) -> Option<Self> {
        Some(match letter {
            'P' | 'p' | '♙' | '♟' => Self::Pawn,
            'N' | 'n' | '♘' | '♞' => Self::Knight,
            'B' | 'b' | '♗' | '♝' => Self::Bishop,
            'R' | 'r' | '♖' | '♜' => Self::Rook,
            'Q' | 'q' | '♕' | '♛' => Self::Queen,
            'K' | 'k' | '♔' | '♚' => Self::King,
            _ => return None,
        })
    }

    /// The piece of this role and `color`.
    #[inline]
    pub const fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }

    pub(crate) const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self.index()]
    }
}

/// A piece. It is written as in FEN: `N` is White's knight and `n` Black's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// The piece's letter in FEN.
    #[inline]
    pub const fn to_char(self) -> char {
        self.color.pick(self.role.to_char(), self.role.to_char().to_ascii_lowercase())
    }

    /// The piece's picture in Unicode, such as `♞`.
    pub const fn figurine(self) -> char {
        [['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚']][self.color.index()]
            [self.role.index()]
    }

    /// The piece with that letter in FEN, or that figurine.
    #[inline]
    pub const fn from_char(letter: char) -> Option<Self> {
        let color =
            if matches!(letter, 'A'..='Z' | '♔'..='♙') { Color::White } else { Color::Black };
        match Role::from_char(letter) {
            Some(role) => Some(role.of(color)),
            None => None,
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl FromStr for Role {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let word = text::trim(input);
        (word.parse().ok().and_then(Self::from_char))
            .or_else(|| Self::ALL.into_iter().find(|role| word.eq_ignore_ascii_case(role.name())))
            .ok_or_else(|| SyntaxError::new("a kind of piece, such as knight or N", input))
    }
}

impl FromStr for Piece {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        (text::trim(input).parse().ok().and_then(Self::from_char))
            .ok_or_else(|| SyntaxError::new("a piece: one of PNBRQK or pnbrqk", input))
    }
}

philos_core::serde_as_text!(Role, Piece);
