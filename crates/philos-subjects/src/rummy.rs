//! What the laws are told about rummy.

use philos::{Game, Viewer};
use philos_laws::Laws;
use philos::rummy::{Dealt, Rummy, Scoring};

pub(crate) fn laws(rules: &str) -> Laws<Rummy> {
    let all_cards = |game: &Rummy| {
        let view = game.view(Viewer::All);
        let held = view.hands.iter().chain([&view.stock]).flat_map(|place| place.known);
        let mut cards: Vec<_> =
            held.chain(view.pile).chain(view.melds.iter().flat_map(|meld| meld.iter())).collect();
        cards.sort();
        cards
    };
    philos_laws::laws::<Rummy>(rules)
        .conserves(all_cards)
        .secrets(|_, dealt, viewer| matches!(dealt, Dealt::To(to, _) if viewer != to.into()))
        .endless(|rules| {
            rules.turn_limit == 0 || rules.rounds == 0 && rules.scoring == Scoring::Winner
        })
        .with_serde()
}

#[test]
fn the_laws_hold() {
    laws("").run();
}
