use core::fmt;

use philos_core::declarations::Forfeit;

use crate::Color;

/// Why a game of chess ended.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Ending {
    /// This side gave mate.
    Checkmate(Color),
    /// A player resigned or ran out of time, and lost.
    Forfeit(Forfeit),
    /// This side ran out of time, but the other has not the material to mate: a draw.
    FlagWithoutMate(Color),
    /// The side to move has no move, and is not in check.
    Stalemate,
    /// Neither side has the material to mate.
    DeadMaterial,
    /// A draw was offered and accepted.
    Agreement,
    /// A draw was claimed for the same position a third time.
    ThreefoldRepetition,
    /// A draw was claimed for 50 moves by each side without a capture or a pawn move.
    FiftyMoves,
    /// A position stands for the fifth time.
    FivefoldRepetition,
    /// Each side has made 75 moves without a capture or a pawn move.
    SeventyFiveMoves,
}

impl Ending {
    /// The side that won; `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Checkmate(winner) => Some(winner),
            Self::Forfeit(forfeit) => Color::of(forfeit.player()).map(|loser| !loser),
            _ => None,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Checkmate(winner) => return write!(f, "{winner} wins by checkmate"),
            Self::Forfeit(forfeit) => return forfeit.described().fmt(f),
            Self::FlagWithoutMate(late) => {
                return write!(f, "draw: {late} ran out of time, but {} cannot mate", !*late);
            }
            Self::Stalemate => "draw by stalemate",
            Self::DeadMaterial => "draw: neither side can mate",
            Self::Agreement => "draw by agreement",
            Self::ThreefoldRepetition => "draw by threefold repetition",
            Self::FiftyMoves => "draw by the fifty-move rule",
            Self::FivefoldRepetition => "draw by fivefold repetition",
            Self::SeventyFiveMoves => "draw by the 75-move rule",
        })
    }
}
