use core::{fmt, ops::Not};

use philos_core::Player;

/// One of the two sides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Color {
    /// Player 0, who starts on 1 to 12 and moves first.
    Black,
    /// Player 1, who starts on 21 to 32.
    White,
}

impl Color {
    /// Black, then White.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    /// The side of `player`, if that is 0 or 1.
    #[inline]
    pub fn of(player: Player) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.player() == player)
    }

    /// Its player: 0 for Black and 1 for White.
    #[inline]
    pub const fn player(self) -> Player {
        Player(self as u8)
    }
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["black", "white"][*self as usize])
    }
}

/// A kind of piece.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Role {
    /// Steps and jumps forward.
    Man,
    /// Steps and jumps in all four directions.
    King,
}

/// A man or a king of one side.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// `b` or `w` for a man, `B` or `W` for a king.
    pub const fn to_char(self) -> char {
        [['b', 'B'], ['w', 'W']][self.color as usize][self.role as usize]
    }
}
