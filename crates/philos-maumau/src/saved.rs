//! The views of earlier formats of a saved state.

use philos_core::{
    PerPlayer, Player,
    cards::{Card, CardBag, Held},
    declarations::Dropouts,
    rounds::{Ending, Tally},
};

use crate::{Demand, MOST_PLAYERS, Owed, Phase, RoundResult, Rules, View};

/// The view of format 1.
#[derive(serde::Deserialize)]
#[serde(rename = "View", deny_unknown_fields)]
pub(crate) struct ViewV1 {
    rules: Rules,
    hands: PerPlayer<Held, MOST_PLAYERS>,
    stock: Held,
    recycled: CardBag,
    pile: CardBag,
    top: Option<Card>,
    demand: Option<Demand>,
    player: Player,
    phase: Phase,
    drawn: Held,
    owed: Option<Owed>,
    uncalled: Option<Player>,
    tally: Tally<MOST_PLAYERS>,
    last_round: Option<RoundResult>,
    ending: Option<Ending>,
}

impl From<ViewV1> for View {
    fn from(old: ViewV1) -> Self {
        Self {
            rules: old.rules,
            hands: old.hands,
            stock: old.stock,
            recycled: old.recycled,
            pile: old.pile,
            top: old.top,
            demand: old.demand,
            player: old.player,
            phase: old.phase,
            drawn: old.drawn,
            owed: old.owed,
            uncalled: old.uncalled,
            tally: old.tally,
            last_round: old.last_round,
            ending: old.ending,
            last_table: None,
            caught: false,
            reversed: false,
            dropouts: Dropouts::default(),
            starter: None,
            stalls: 0,
        }
    }
}
