//! The views of earlier formats of a saved state.

use philos_core::{
    List, PerPlayer, Player,
    declarations::Dropouts,
    rounds::{Ending, Tally},
};

use crate::{Attempt, Lying, MOST_PLAYERS, OddsList, RoundResult, Rules, STICKS, Sticks, View};

/// The view of format 1.
#[derive(serde::Deserialize)]
#[serde(rename = "View", deny_unknown_fields)]
pub(crate) struct ViewV1 {
    rules: Rules,
    pile: List<Lying, STICKS>,
    won: PerPlayer<Sticks, MOST_PLAYERS>,
    player: Player,
    attempt: Option<Attempt>,
    rethrow: bool,
    odds: OddsList,
    tally: Tally<MOST_PLAYERS>,
    last_round: Option<RoundResult>,
    ending: Option<Ending>,
}

impl From<ViewV1> for View {
    fn from(old: ViewV1) -> Self {
        Self {
            rules: old.rules,
            pile: old.pile,
            won: old.won,
            player: old.player,
            attempt: old.attempt,
            rethrow: old.rethrow,
            odds: old.odds,
            tally: old.tally,
            last_round: old.last_round,
            ending: old.ending,
            dropouts: Dropouts::default(),
            starter: None,
        }
    }
}
