//! What the laws are told about Mau-Mau.

use philos::{Game, Viewer};
use philos_laws::Laws;
use philos::maumau::{Dealt, MauMau};

pub(crate) fn laws(rules: &str) -> Laws<MauMau> {
    let all_cards = |game: &MauMau| {
        let view = game.view(Viewer::All);
        let hands = view.hands.iter().flat_map(|hand| hand.known);
        let mut all: Vec<_> =
            hands.chain(view.stock.known).chain(view.pile).chain(view.top).collect();
        all.sort();
        all
    };
    philos_laws::laws::<MauMau>(rules)
        .conserves(all_cards)
        .secrets(|_, dealt, viewer| matches!(dealt, Dealt::To(owner, _) if viewer != Viewer::Player(owner)))
        .with_serde().with_encoding()
}

#[test]
fn the_laws_hold() {
    laws("").games(64).run();
}

#[test]
fn the_laws_hold_when_players_drop_out() {
    laws("players=6 leaving=drop-out rounds=2").games(24).run();
}
