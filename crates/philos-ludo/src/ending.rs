use core::fmt;

use philos_core::{Player, declarations::Forfeit};

/// Why a game of Ludo ended.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Ending {
    /// This player has all four tokens in the house, and wins.
    House(Player),
    /// A player left, and all the others win.
    Forfeit(Forfeit),
}

impl Ending {
    pub(crate) fn is_won_by(self, player: Player) -> bool {
        match self {
            Self::House(winner) => player == winner,
            Self::Forfeit(forfeit) => player != forfeit.player(),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::House(winner) => write!(f, "player {winner} has all four tokens in the house"),
            Self::Forfeit(forfeit) => forfeit.described().fmt(f),
        }
    }
}
