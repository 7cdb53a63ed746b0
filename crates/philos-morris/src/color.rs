use core::{fmt, ops::Not};

use philos_core::Player;

/// One of the two sides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Color {
    /// Player 0, who starts.
    White,
    /// Player 1.
    Black,
}

impl Color {
    /// White, then Black.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    /// Its player: 0 for White and 1 for Black.
    #[inline]
    pub const fn player(self) -> Player {
        Player(self as u8)
    }

    /// The side of `player`, if that is 0 or 1.
    #[inline]
    pub fn of(player: Player) -> Option<Self> {
        Self::ALL.get(player.index()).copied()
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::White { "white" } else { "black" })
    }
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}
