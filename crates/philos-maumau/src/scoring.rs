//! The count at the end of a round.

use philos_core::{
    PerPlayer, Player,
    cards::{Card, CardBag, Rank},
};

use crate::{MOST_PLAYERS, Rules, Scoring};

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
    /// Who went out.
    pub winner: Player,
    /// With which card.
    pub last_card: Card,
    /// What each player scored. Penalties are negative.
    pub points: PerPlayer<i64, MOST_PLAYERS>,
}

/// The cards as they lay when a round ended, from which a screen can explain its
/// [`RoundResult`]. Everyone may see them.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FinalTable {
    /// The cards that were counted in each player's hand. The winner has none, and nor has a
    /// player who had dropped out.
    pub hands: PerPlayer<CardBag, MOST_PLAYERS>,
    /// The cards under the top one.
    pub pile: CardBag,
    /// The card with which the winner went out.
    pub top: Card,
}

impl FinalTable {
    /// The count of this table, at which `winner` went out.
    pub(crate) fn result(&self, rules: &Rules, winner: Player) -> RoundResult {
        let factor = if rules.wild.contains(self.top) { 2 } else { 1 };
        let points = PerPlayer::from_fn(rules.players, |player| match rules.scoring {
            Scoring::Penalty => -factor * self.hands[player].iter().map(penalty).sum::<i64>(),
            Scoring::Cards if player == winner => {
                self.hands.iter().map(|hand| hand.len() as i64).sum()
            }
            Scoring::Cards => 0,
        });
        RoundResult { winner, last_card: self.top, points }
    }

    /// Whether these are cards of the pack, and their count is `result`.
    pub(crate) fn explains(&self, rules: &Rules, result: &RoundResult) -> bool {
        let mut places = self.hands.iter().copied().chain([self.pile, self.top.into()]);
        places.try_fold(rules.pack().cards(), CardBag::checked_sub).is_some()
            && self.hands.len() == usize::from(rules.players)
            && self.hands.get(result.winner.index()).is_some_and(|hand| hand.is_empty())
            && self.result(rules, result.winner) == *result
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
