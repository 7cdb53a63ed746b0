//! Who is still at the table, and in which order they play.

use philos_core::{
    Player,
    declarations::Dropouts,
    rounds::{Ending, Tally},
};

use crate::MOST_PLAYERS;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Seating {
    pub(crate) dropouts: Dropouts<MOST_PLAYERS>,
    /// Who began this round. It is `None` until a player leaves, as the tally tells it till then.
    pub(crate) starter: Option<Player>,
    pub(crate) reversed: bool,
}

impl Seating {
    /// Who plays after `player`.
    #[inline]
    pub(crate) fn after(&self, player: Player, players: u8) -> Player {
        if self.reversed || self.starter.is_some() {
            self.search_after(player, players)
        } else {
            player.left(players)
        }
    }

    #[inline(never)]
    fn search_after(&self, player: Player, players: u8) -> Player {
        let mut others = player.onwards(players).skip(1).filter(|&p| !self.dropouts.contains(p));
        if self.reversed { others.last() } else { others.next() }.unwrap_or(player)
    }

    /// Who began this round.
    pub(crate) fn starter(&self, tally: &Tally<MOST_PLAYERS>) -> Player {
        self.starter.unwrap_or_else(|| tally.starter())
    }

    /// The seating of the next round: the start passes to the left, and play goes that way.
    pub(crate) fn next_round(self, players: u8) -> Self {
        let starter = self.starter.map(|last| self.dropouts.first_in(last.left(players), players));
        Self { starter, reversed: false, ..self }
    }
}

/// The player whose leaving ended the game, if that is how it ended.
pub(crate) fn ended_by(ending: Ending) -> Option<Player> {
    if let Ending::Forfeit(forfeit) = ending { Some(forfeit.player()) } else { None }
}
