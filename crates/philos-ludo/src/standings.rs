//! The scores and the places.

use core::cmp::Reverse;

use philos_core::{Places, Player};

use crate::{Ending, Ludo};

impl Ludo {
    /// Whether `player` has the first place, alone or with others.
    pub(crate) fn has_won(&self, player: Player) -> bool {
        match (self.finished.first(), self.ending) {
            (Some(&winner), _) | (None, Some(Ending::House(winner))) => player == winner,
            (None, Some(Ending::Team(team))) => self.rules.team(player) == team,
            (None, Some(Ending::Forfeit(forfeit))) => {
                self.is_racing(player)
                    && self.rules.team(player) != self.rules.team(forfeit.player())
            }
            (None, None) => false,
        }
    }

    /// The final places. Players who finished come first, in that order, and those who left come
    /// last.
    pub(crate) fn final_places(&self, ending: Ending) -> Places {
        let leaver = match ending {
            Ending::Forfeit(forfeit) if !self.rules.teams => Some(forfeit.player()),
            _ => None,
        };
        self.dropouts.places(self.rules.players, leaver, |player| {
            (
                self.has_won(player),
                self.finished.iter().position(|&home| home == player).map(Reverse),
            )
        })
    }
}
