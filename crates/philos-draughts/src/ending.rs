use core::fmt;

use philos_core::{
    Player,
    declarations::{DuelEnding, Forfeit},
};

use crate::{endgame::Endgame, piece::Color};

/// How a game of draughts came to its end.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ending {
    /// This side lost all its pieces, and so the game.
    NoPieces(Color),
    /// This side lost because none of its pieces could move.
    Blocked(Color),
    /// A player lost by resigning, or on time.
    Forfeit(Forfeit),
    /// The players agreed to a draw.
    Agreement,
    /// A draw, as a position arose for the third time with the same side to move.
    Repetition,
    /// A draw, as only kings moved and nothing was captured: for 25 moves by each side on the 10×10
    /// board, or 15 on the 8×8 board.
    KingMoves,
    /// A draw, as this endgame was not won within its limit.
    Endgame(Endgame),
}

impl Ending {
    /// The winning side, unless the game is drawn.
    pub fn winner(self) -> Option<Color> {
        self.loser().and_then(Color::of).map(|loser| !loser)
    }
}

impl DuelEnding for Ending {
    const AGREEMENT: Self = Self::Agreement;

    fn forfeit(forfeit: Forfeit) -> Self {
        Self::Forfeit(forfeit)
    }

    fn loser(self) -> Option<Player> {
        match self {
            Self::Agreement | Self::Repetition | Self::KingMoves | Self::Endgame(_) => None,
            Self::Forfeit(forfeit) => Some(forfeit.player()),
            Self::Blocked(side) | Self::NoPieces(side) => Some(side.player()),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match *self {
            Self::NoPieces(side) => return write!(f, "{} wins: {side} has no pieces", !side),
            Self::Blocked(side) => return write!(f, "{} wins: {side} cannot move", !side),
            Self::Forfeit(forfeit) => return write!(f, "{}", forfeit.described()),
            Self::Agreement => "agreement",
            Self::Repetition => "threefold repetition",
            Self::KingMoves => "the limit on king moves",
            Self::Endgame(Endgame::TwoAgainstOne) => {
                "the limit for one or two pieces against a king"
            }
            Self::Endgame(Endgame::LongDiagonal) => "the limit against a king on the long diagonal",
            Self::Endgame(Endgame::ThreeAgainstOne) => "the limit for three pieces against a king",
            Self::Endgame(Endgame::SameMaterial) => {
                "the limit on moves without a capture or a crowning"
            }
        };
        write!(f, "draw by {cause}")
    }
}
