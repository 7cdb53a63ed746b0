//! The end of a round: the table as it was left, and the points that follow from it.

use core::fmt;

use philos_core::{
    List, PerPlayer, Player,
    cards::{Card, CardSet},
    text,
};

use crate::{MAX_MELDS, MOST_PLAYERS, Meld, PACK_SIZE, Scoring};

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
    /// Who went out; `None` if the round reached the turn limit.
    pub winner: Option<Player>,
    /// What each player scored. Penalties are negative.
    pub points: PerPlayer<i64, MOST_PLAYERS>,
}

/// The table at the end of a round, which explains its score. Everyone may see all of it.
/// `Display` lists the cards that were left: `player 1 held 4c Kh, player 2 held As`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FinalTable {
    /// The cards that each player was left with. The hand of a player who has dropped out is
    /// neither counted nor shown, and is empty here.
    pub hands: PerPlayer<CardSet, MOST_PLAYERS>,
    /// The discards from the bottom up.
    pub pile: List<Card, PACK_SIZE>,
    /// The melds on the table, by their numbers.
    pub melds: List<Meld, MAX_MELDS>,
}

impl FinalTable {
    /// Each player who was left with cards, and those cards.
    pub(crate) fn cards_left(&self) -> impl Iterator<Item = (Player, CardSet)> + Clone {
        self.hands.entries().filter(|(_, hand)| !hand.is_empty())
    }

    /// The result of the round that `winner` ended by going out, or that nobody won.
    pub(crate) fn count(&self, scoring: Scoring, winner: Option<Player>) -> RoundResult {
        let count = |&hand: &CardSet| i64::from(scoring.count(hand));
        let points = PerPlayer::from_fn(self.hands.len() as u8, |player| match scoring {
            Scoring::Winner if Some(player) == winner => self.hands.iter().map(count).sum(),
            Scoring::Winner => 0,
            Scoring::Penalty => -count(&self.hands[player]),
        });
        RoundResult { winner, points }
    }
}

impl fmt::Display for RoundResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "player {winner} went out")?,
            None => f.write_str("nobody went out")?,
        }
        write!(f, "; points {}", self.points)
    }
}

impl fmt::Display for FinalTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let told = self
            .cards_left()
            .map(|(player, hand)| text::display(move |f| write!(f, "player {player} held {hand}")));
        text::join(told, ", ").fmt(f)
    }
}
