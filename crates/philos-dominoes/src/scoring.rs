//! The count at the end of a round.

use core::fmt;

use philos_core::{PerPlayer, Player, tiles::TileSet};

use crate::{MOST_PLAYERS, Rules, Scoring, round::Round};

/// How a round came out.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct RoundResult {
    /// Who went out, or else had the lightest hand; `None` if several were lightest.
    pub winner: Option<Player>,
    /// Whether it ended because nobody could play, and not on the winner's last tile.
    pub blocked: bool,
    /// The pips that were left in each hand.
    pub pips: PerPlayer<u8, MOST_PLAYERS>,
    /// What each player scored. Penalties are negative.
    pub points: PerPlayer<i64, MOST_PLAYERS>,
}

impl fmt::Display for RoundResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) if self.blocked => write!(f, "player {winner} had the lightest hand")?,
            Some(winner) => write!(f, "player {winner} went out")?,
            None => f.write_str("a tie for the lightest hand")?,
        }
        write!(f, "; pips {}; points {}", self.pips, self.points)
    }
}

impl Round {
    /// The result of a round that has just ended, and who starts the next.
    pub(crate) fn result(&self, rules: &Rules) -> (RoundResult, Player) {
        let weight = |player: Player| TileSet::pips(self.hands[player.index()]) as u8;
        let (pips, blocked) =
            (PerPlayer::from_fn(rules.players, weight), !self.has_gone_out(rules));
        let (mut starter, mut winner) = (self.player, Some(self.player));
        if blocked {
            let lightest = self.starter.onwards(rules.players).min_by_key(|&player| pips[player]);
            starter = lightest.unwrap_or(starter);
            let alone = pips.iter().filter(|&&other| other == pips[starter]).count() == 1;
            winner = alone.then_some(starter);
        }
        let all: i64 = pips.iter().copied().map(i64::from).sum();
        let points = PerPlayer::from_fn(rules.players, |player| match rules.scoring {
            Scoring::Penalty => -i64::from(pips[player]),
            Scoring::Classic if Some(player) == winner => all - i64::from(pips[player]),
            Scoring::Classic => 0,
        });
        (RoundResult { winner, blocked, pips, points }, starter)
    }
}
