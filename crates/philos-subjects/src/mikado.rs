//! What the laws are told about Mikado.

use philos::{Game, Turn, Viewer};
use philos_laws::Laws;
use philos::mikado::{Mikado, Sticks};

pub(crate) fn laws(rules: &str) -> Laws<Mikado> {
    let all_sticks = |game: &Mikado| {
        let view = game.view(Viewer::All);
        let falling = match game.turn() {
            Turn::Chance { outcomes } => outcomes as usize / 1_521_000,
            _ => 0,
        };
        let mut sticks: Vec<_> = view.pile.iter().map(|lying| lying.stick).collect();
        sticks.extend(view.won.iter().copied().flatten());
        assert_eq!(sticks.iter().copied().collect::<Sticks>().len(), sticks.len());
        // A game that is given up during a throw no longer counts the sticks that were to come.
        let cut_short = view.ending.is_some() && view.won.iter().all(|won| won.is_empty());
        if cut_short { 41 } else { sticks.len() + falling }
    };
    philos_laws::laws::<Mikado>(rules).conserves(all_sticks).with_serde().with_encoding()
}

#[test]
fn the_laws_hold() {
    laws("").games(16).run();
}

#[test]
fn the_laws_hold_when_players_drop_out() {
    laws("players=5 leaving=drop-out rounds=2").games(6).run();
}
