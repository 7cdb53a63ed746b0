//! The views that earlier formats of a saved state hold.

use philos_core::{
    List, PerPlayer, Player,
    declarations::Dropouts,
    rounds::{Ending, Tally},
    tiles::Tile,
};

use crate::{Held, MAX_TILES, MOST_PLAYERS, Oriented, Phase, RoundResult, Rules, View};

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ViewV1 {
    rules: Rules,
    line: List<Oriented, MAX_TILES>,
    lead: u8,
    hands: PerPlayer<Held, MOST_PLAYERS>,
    boneyard: Held,
    lots: List<Tile, MOST_PLAYERS>,
    player: Player,
    starter: Player,
    phase: Phase,
    tally: Tally<MOST_PLAYERS>,
    last_round: Option<RoundResultV1>,
    ending: Option<Ending>,
}

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct RoundResultV1 {
    winner: Option<Player>,
    blocked: bool,
    pips: PerPlayer<u8, MOST_PLAYERS>,
    points: PerPlayer<i64, MOST_PLAYERS>,
}

impl From<RoundResultV1> for RoundResult {
    fn from(RoundResultV1 { winner, blocked, pips, points }: RoundResultV1) -> Self {
        Self { winner, blocked, pips, points, teams: false }
    }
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
            last_round: old.last_round.map(Into::into),
            ending: old.ending,
            last_table: None,
            spinner: None,
            dropouts: Dropouts::default(),
        }
    }
}
