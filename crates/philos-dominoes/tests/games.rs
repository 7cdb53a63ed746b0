//! Whole games: from a second implementation, and at random.

use philos_core::{Game, Viewer};
use philos_dominoes::{Chance, Dominoes};
use philos_laws::laws;
use philos_testkit::{replay_games, rows, sorted};

#[test]
fn whole_games_go_as_in_a_second_implementation() {
    assert_eq!(replay_games::<Dominoes>(&rows!("games")), 27);
}

#[test]
fn the_laws_hold() {
    let all_tiles = |game: &Dominoes| {
        let view = game.view(Viewer::All);
        let held = view.hands.iter().chain([&view.boneyard]).flat_map(|held| held.known);
        sorted(held.chain(view.lots).chain(view.line.iter().map(|laid| laid.tile())))
    };
    let is_hidden = |_: &Dominoes, chance, viewer| match chance {
        Chance::Deal(owner, _) => viewer != Viewer::Player(owner),
        _ => false,
    };
    laws::<Dominoes>("").games(64).conserves(all_tiles).secrets(is_hidden).with_serde().run();
}
