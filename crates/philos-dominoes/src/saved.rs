//! The views that earlier formats of a saved state hold.

use philos_core::{
    List, PerPlayer, Player,
    rounds::{Ending, Tally},
    tiles::Tile,
};

use crate::{Held, MOST_PLAYERS, Oriented, Phase, RoundResult, Rules, TILES, View};

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ViewV1 {
    rules: Rules,
    line: List<Oriented, TILES>,
    lead: u8,
    hands: PerPlayer<Held, MOST_PLAYERS>,
    boneyard: Held,
    lots: List<Tile, MOST_PLAYERS>,
    player: Player,
    starter: Player,
    phase: Phase,
    tally: Tally<MOST_PLAYERS>,
    last_round: Option<RoundResult>,
    ending: Option<Ending>,
}

impl From<ViewV1> for View {
    fn from(old: ViewV1) -> Self {
        Self {
            rules: old.rules,
            line: old.line,
            lead: old.lead,
            hands: old.hands,
            boneyard: old.boneyard,
            lots: old.lots,
            player: old.player,
            starter: old.starter,
            phase: old.phase,
            tally: old.tally,
            last_round: old.last_round,
            ending: old.ending,
            last_table: None,
        }
    }
}
