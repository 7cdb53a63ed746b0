//! What the laws are told about gin rummy.

use philos::rummy::{Dealt, Gin, gin};
use philos::{Game, Viewer};
use philos_laws::Laws;

pub(crate) fn laws(rules: &str) -> Laws<Gin> {
    philos_laws::laws::<Gin>(rules)
        .conserves(all_cards)
        .also(the_last_table_gives_the_last_score)
        .secrets(|_, dealt, viewer| matches!(dealt, Dealt::To(to, _) if viewer != to.into()))
        // A resignation shows no hand.
        .reveals(|before, _, after| before.round() != after.round())
        // Random play seldom knocks, and may take turns at the pile for long.
        .endless(|rules| rules.turn_limit == 0 || rules.rounds == 0)
        .with_serde().with_encoding()
}

fn all_cards(game: &Gin) -> Vec<philos::rummy::Card> {
    let view = game.view(Viewer::All);
    let mut cards = view.pile.to_vec();
    for place in [view.hands[0], view.hands[1], view.stock] {
        cards.extend(place.known);
    }
    cards.sort();
    cards
}

fn the_last_table_gives_the_last_score(game: &Gin) {
    let view = game.view(Viewer::Public);
    let Some((table, result)) = view.last_table.zip(view.last_round) else { return };
    let Some((knocker, winner)) = result.knocker.zip(result.winner) else {
        return assert_eq!(result.points[..], [0, 0]);
    };
    assert_eq!(table.arrangements[knocker].deadwood, gin::deadwood(table.hands[knocker]));
    let [own, other] = [winner, winner.left(2)].map(|seat| table.arrangements[seat].deadwood);
    assert_eq!(result.points[winner], i64::from(other - own + result.bonus));
}

#[test]
fn the_laws_hold() {
    laws("").run();
}

/// Random play seldom knocks, so these games shed their deadwood and knock when they can. The laws
/// are checked along the first game that shows each outcome.
#[test]
fn the_laws_hold_in_games_of_knocks() {
    use gin::{Move, Outcome};
    use philos::{Event, Rng, explore::random_event};

    let mut unseen = vec![Outcome::Knock, Outcome::Gin, Outcome::Undercut, Outcome::StockSpent];
    for seed in 0..200 {
        let rules = ["rounds=4", "knock=upcard rounds=4"][seed as usize % 2];
        let (start, mut rng) = (philos_testkit::start::<Gin>(rules), Rng::new(seed));
        let (mut game, mut events, missing) = (start.clone(), Vec::new(), unseen.len());
        while let Some(random) = random_event(&game, &mut rng) {
            let rated = |&mv: &Move| {
                Some((game.effect(mv).ok()?.deadwood?, !matches!(mv, Move::Knock(_)), mv))
            };
            let best = game.moves().iter().filter_map(rated).min_by_key(|best| (best.0, best.1));
            let event = best.map_or(random, |(.., mv)| Event::Move(mv));
            game.advance(event);
            events.push(event);
            if let Some(result) = game.view(Viewer::Public).last_round {
                unseen.retain(|&outcome| outcome != result.outcome);
            }
        }
        if unseen.len() < missing {
            laws("").try_along(&start, &events).unwrap_or_else(|failure| panic!("{failure}"));
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("no round came out as {unseen:?}");
}
