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
        .also(the_last_table_gives_the_last_score)
        .secrets(|_, dealt, viewer| matches!(dealt, Dealt::To(to, _) if viewer != to.into()))
        .endless(|rules| {
            rules.turn_limit == 0 || rules.rounds == 0 && rules.scoring == Scoring::Winner
        })
        .with_serde().with_encoding()
}

fn the_last_table_gives_the_last_score(game: &Rummy) {
    let view = game.view(Viewer::Public);
    let Some((table, result)) = view.last_table.zip(view.last_round) else { return };
    let held: i64 = table.hands.iter().map(|&hand| i64::from(view.rules.scoring.count(hand))).sum();
    let is_counted = result.winner.is_some() || view.rules.scoring == Scoring::Penalty;
    assert_eq!(result.points.iter().sum::<i64>().abs(), if is_counted { held } else { 0 });
}

#[test]
fn the_laws_hold() {
    laws("").run();
}

#[test]
fn the_laws_hold_while_players_drop_out() {
    laws("players=6 leaving=drop-out").games(12).run();
}
