use core::fmt;

use philos_core::{
    Player,
    declarations::{DuelEnding, Forfeit},
};

/// Why a game of Carbomorphozis ended.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ending {
    /// This player has no piece left, and lost.
    NoPieces(Player),
    /// This player can neither move nor capture, and lost.
    Blocked(Player),
    /// A player resigned or ran out of time, and lost.
    Forfeit(Forfeit),
    /// A draw was offered and accepted.
    Agreement,
    /// The option `quiet-limit` is reached: a draw.
    QuietLimit,
}

impl Ending {
    /// The player who won; `None` for a draw.
    pub fn winner(self) -> Option<Player> {
        Some(self.loser()?.left(2))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (loser, why) = match *self {
            Self::NoPieces(loser) => (loser, "has no pieces"),
            Self::Blocked(loser) => (loser, "can neither move nor capture"),
            Self::Forfeit(forfeit) => return forfeit.described().fmt(f),
            Self::Agreement => return f.write_str("draw by agreement"),
            Self::QuietLimit => return f.write_str("draw: too many turns without a capture"),
        };
        write!(f, "player {} wins: player {loser} {why}", loser.left(2))
    }
}

impl DuelEnding for Ending {
    const AGREEMENT: Self = Self::Agreement;

    fn forfeit(forfeit: Forfeit) -> Self {
        Self::Forfeit(forfeit)
    }

    fn loser(self) -> Option<Player> {
        match self {
            Self::NoPieces(loser) | Self::Blocked(loser) => Some(loser),
            Self::Forfeit(forfeit) => Some(forfeit.player()),
            Self::Agreement | Self::QuietLimit => None,
        }
    }
}
