use core::fmt;

use philos_core::{
    Player,
    declarations::{DuelEnding, Forfeit},
};

use crate::Color;

/// Why a game of checkers ended.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ending {
    /// This side has no piece left, and lost.
    NoPieces(Color),
    /// This side is to move and cannot, and lost.
    Blocked(Color),
    /// A player resigned or ran out of time, and lost.
    Forfeit(Forfeit),
    /// A draw was offered and accepted.
    Agreement,
    /// A position stands for the third time: a draw.
    Repetition,
    /// Each side has made 40 moves without a capture or a move of a man: a draw.
    FortyMoves,
}

impl Ending {
    /// The side that won; `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        Some(!Color::of(self.loser()?)?)
    }
}

impl DuelEnding for Ending {
    const AGREEMENT: Self = Self::Agreement;

    fn forfeit(forfeit: Forfeit) -> Self {
        Self::Forfeit(forfeit)
    }

    fn loser(self) -> Option<Player> {
        match self {
            Self::NoPieces(loser) | Self::Blocked(loser) => Some(loser.player()),
            Self::Forfeit(forfeit) => Some(forfeit.player()),
            Self::Agreement | Self::Repetition | Self::FortyMoves => None,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoPieces(loser) => write!(f, "{} wins: {loser} has no pieces", !loser),
            Self::Blocked(loser) => write!(f, "{} wins: {loser} cannot move", !loser),
            Self::Forfeit(forfeit) => forfeit.described().fmt(f),
            Self::Agreement => f.write_str("draw by agreement"),
            Self::Repetition => f.write_str("draw by threefold repetition"),
            Self::FortyMoves => f.write_str("draw by the 40-move rule"),
        }
    }
}
