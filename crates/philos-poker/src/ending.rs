use core::fmt;

use philos_core::{Player, declarations::Forfeit};

use crate::{Rules, seat::Seats};

/// Why the game ended.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Ending {
    /// This player has all the chips on the table, whether or not it was the last round.
    AllChips(Player),
    /// The last round was played.
    Rounds,
    /// A player left. The chips of the round in play have gone back.
    Forfeit(Forfeit),
}

impl Ending {
    /// The ending that so many finished `rounds` and these chips call for.
    pub(crate) fn reached(rules: &Rules, rounds: u32, seats: &Seats) -> Option<Self> {
        let mut solvent =
            seats.entries().filter(|(_, seat)| seat.is_dealt_in() && seat.chips() > 0);
        match (solvent.next(), solvent.next()) {
            (Some((player, _)), None) => Some(Self::AllChips(player)),
            _ => (1..=rounds).contains(&rules.rounds.into()).then_some(Self::Rounds),
        }
    }

    /// The player who left, if that ended the game.
    pub(crate) fn leaver(self) -> Option<Player> {
        if let Self::Forfeit(forfeit) = self { Some(forfeit.player()) } else { None }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AllChips(player) => write!(f, "player {player} has all the chips"),
            Self::Rounds => f.write_str("the last round is played"),
            Self::Forfeit(forfeit) => forfeit.described().fmt(f),
        }
    }
}
