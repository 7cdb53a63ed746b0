//! The views of the older formats of a saved state.

use philos_core::{
    List, PerPlayer, Player,
    cards::{Card, CardSet, Held},
    declarations::Dropouts,
    rounds::{Ending, Tally},
};

use crate::{MAX_MELDS, MOST_PLAYERS, Meld, PACK_SIZE, Phase, RoundResult, Rules, View};

/// Format 1 has neither the last round's table nor dropouts.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ViewV1 {
    rules: Rules,
    hands: PerPlayer<Held, MOST_PLAYERS>,
    shown: CardSet,
    stock: Held,
    pile: List<Card, PACK_SIZE>,
    melds: List<Meld, MAX_MELDS>,
    player: Player,
    phase: Phase,
    taken: Option<Card>,
    melded: bool,
    turns: u32,
    tally: Tally<MOST_PLAYERS>,
    last_round: Option<RoundResult>,
    ending: Option<Ending>,
}

impl From<ViewV1> for View {
    fn from(old: ViewV1) -> Self {
        Self {
            rules: old.rules,
            hands: old.hands,
            shown: old.shown,
            stock: old.stock,
            pile: old.pile,
            melds: old.melds,
            player: old.player,
            phase: old.phase,
            taken: old.taken,
            melded: old.melded,
            turns: old.turns,
            tally: old.tally,
            last_round: old.last_round,
            ending: old.ending,
            last_table: None,
            dropouts: Dropouts::default(),
        }
    }
}
