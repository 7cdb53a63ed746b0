//! The views that earlier formats of a saved state hold.

use philos_core::{List, PerPlayer, Player, declarations::Dropouts};

use crate::{Ending, MOST_PLAYERS, Phase, Rules, Tokens, View};

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ViewV1 {
    rules: Rules,
    tokens: PerPlayer<Tokens, MOST_PLAYERS>,
    player: Player,
    phase: Phase,
    ending: Option<Ending>,
}

impl From<ViewV1> for View {
    fn from(ViewV1 { rules, tokens, player, phase, ending }: ViewV1) -> Self {
        let (finished, dropouts) = (List::new(), Dropouts::default());
        Self { rules, tokens, player, phase, ending, sixes: 0, misses: 0, finished, dropouts }
    }
}
