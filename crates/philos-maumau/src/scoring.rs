//! The count at the end of a round.

use philos_core::{
    PerPlayer, Player,
    cards::{Card, Rank},
};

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
    /// Who went out.
    pub winner: Player,
    /// With which card.
    pub last_card: Card,
    /// What each player scored. Penalties are negative.
    pub points: PerPlayer<i64, MOST_PLAYERS>,
}

impl Round {
    pub(crate) fn result(&self, rules: &Rules, winner: Player, last_card: Card) -> RoundResult {
        let factor = if last_card.rank() == Some(Rank::Jack) { 2 } else { 1 };
        let points = PerPlayer::from_fn(rules.players, |player| match rules.scoring {
            Scoring::Penalty => {
                -factor * self.hands[player.index()].iter().map(penalty).sum::<i64>()
            }
            Scoring::Cards if player == winner => {
                self.hands.iter().map(|hand| hand.len() as i64).sum()
            }
            Scoring::Cards => 0,
        });
        RoundResult { winner, last_card, points }
    }
}

fn penalty(card: Card) -> i64 {
    match card.rank() {
        Some(Rank::Jack) => 2,
        Some(Rank::Queen) => 3,
        Some(Rank::King) => 4,
        Some(Rank::Ace) => 11,
        number => number.map_or(0, |rank| rank.number().into()),
    }
}
