//! What the laws are told about dominoes.

use philos::{Game, Viewer};
use philos::dominoes::{Chance, Dominoes};
use philos_laws::Laws;

pub(crate) fn laws(rules: &str) -> Laws<Dominoes> {
    let all_tiles = |game: &Dominoes| {
        let view = game.view(Viewer::All);
        let held = view.hands.iter().chain([&view.boneyard]).flat_map(|held| held.known);
        let mut all: Vec<_> =
            held.chain(view.lots).chain(view.line.iter().map(|laid| laid.tile())).collect();
        all.sort();
        all
    };
    let is_hidden = |_: &Dominoes, chance, viewer| match chance {
        Chance::Deal(owner, _) => viewer != Viewer::Player(owner),
        _ => false,
    };
    philos_laws::laws::<Dominoes>(rules).conserves(all_tiles).secrets(is_hidden).with_serde()
}

#[test]
fn the_laws_hold() {
    laws("").games(64).run();
}
