//! The count at the end of a round, and the points that a tile scores at once.

use core::fmt;

use philos_core::{PerPlayer, Player};

use crate::{MOST_PLAYERS, Rules, Scoring, round::Round};

/// How a round came out.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RoundResult {
    /// Who went out, or else had the lightest hand; `None` if several were lightest. With `teams`,
    /// a blocked round goes to the lighter team, and this is whichever of the two had fewer pips.
    pub winner: Option<Player>,
    /// Whether it ended because nobody could play, and not on the winner's last tile.
    pub blocked: bool,
    /// The pips that were left in each hand; 0 for a player who had dropped out. A double-nine hand
    /// with more than 255 is given as 255, though `points` counts it in full.
    pub pips: PerPlayer<u8, MOST_PLAYERS>,
    /// What each player scored at the end of the round. Penalties are negative.
    pub points: PerPlayer<i64, MOST_PLAYERS>,
    /// Whether partners' hands were counted together.
    #[cfg_attr(feature = "serde", serde(default))]
    pub teams: bool,
}

impl fmt::Display for RoundResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.winner, self.teams) {
            (Some(winner), _) if !self.blocked => write!(f, "player {winner} went out")?,
            (Some(winner), false) => write!(f, "player {winner} had the lightest hand")?,
            (Some(winner), true) => write!(f, "player {winner}'s team had fewer pips")?,
            (None, false) => f.write_str("a tie for the lightest hand")?,
            (None, true) => f.write_str("a tie between the teams")?,
        }
        write!(f, "; pips {}; points {}", self.pips, self.points)
    }
}

/// A hand's pips as a [`RoundResult`] holds them.
pub(crate) fn capped(pips: u32) -> u8 {
    pips.try_into().unwrap_or(u8::MAX)
}

impl Round {
    /// What the tile that was just laid scores at once.
    #[inline]
    pub(crate) fn points_for_tile(&self, rules: &Rules) -> u8 {
        if rules.scoring != Scoring::Fives {
            return 0;
        }
        Some(self.line.count()).filter(|count| count.is_multiple_of(5)).unwrap_or(0)
    }

    /// The result of a round that has just ended, and who starts the next.
    pub(crate) fn result(&self, rules: &Rules) -> (RoundResult, Player) {
        let (mut pips, mut of_team) = ([0; MOST_PLAYERS], [0; MOST_PLAYERS]);
        for (player, hand) in Player::all(rules.players).zip(self.counted_hands()) {
            pips[player.index()] = hand.pips();
            of_team[usize::from(rules.team(player))] += pips[player.index()];
        }
        let weight = |player: Player| of_team[usize::from(rules.team(player))];

        let blocked = !self.has_gone_out(rules);
        let (mut starter, mut winner) = (self.player, Some(self.player));
        if blocked {
            let playing = || self.playing_from(self.starter, rules);
            let lightest = playing().min_by_key(|&player| (weight(player), pips[player.index()]));
            starter = lightest.unwrap_or(starter);
            let ties =
                |other| weight(other) == weight(starter) && !rules.are_allied(other, starter);
            winner = (!playing().any(ties)).then_some(starter);
        }

        let all: u32 = of_team.iter().sum();
        let points = PerPlayer::from_fn(rules.players, |player| match rules.scoring {
            Scoring::Penalty => -i64::from(weight(player)),
            _ if winner.is_none_or(|winner| !rules.are_allied(winner, player)) => 0,
            Scoring::Classic => (all - weight(player)).into(),
            Scoring::Fives => ((all - weight(player) + 2) / 5 * 5).into(),
        });
        let pips = PerPlayer::from_fn(rules.players, |player| capped(pips[player.index()]));
        (RoundResult { winner, blocked, pips, points, teams: rules.teams }, starter)
    }
}
