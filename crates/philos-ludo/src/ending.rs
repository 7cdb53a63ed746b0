use core::fmt;

use philos_core::{Player, declarations::Forfeit};

/// Why a game of Ludo ended.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Ending {
    /// This player has all four tokens in the house, and wins. With `finish=all` they were the
    /// first, and the other places are now decided too.
    House(Player),
    /// A player left. Unless someone has finished, the opponents who remain all win.
    Forfeit(Forfeit),
    /// With `teams=on`, this team has all eight tokens in the house. Team 0 is players 0 and 2.
    Team(u8),
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::House(winner) => write!(f, "player {winner} has all four tokens in the house"),
            Self::Forfeit(forfeit) => forfeit.described().fmt(f),
            Self::Team(team) => write!(f, "team {team} has all eight tokens in the house"),
        }
    }
}
