//! What the view keeps of the round that ended last.

use philos_core::{Game, Player, Rng, Viewer};
use philos_rummy::{Rummy, Scoring, View};
use philos_testkit::Play;

use crate::set_up::{dealt_out, table};

fn after_a_round(rules: &str) -> Rummy {
    table(rules, "9h 4c", "2c 3c 9d | Ah 7d | Kd", "Js Qs Ks").then("take, meld 2c3c4c, discard 9d")
}

#[test]
fn everyone_sees_the_final_table_and_the_hands_that_were_counted() {
    for game in [after_a_round(""), after_a_round("rounds=1")] {
        for viewer in [Viewer::Public, Player(1).into(), Viewer::All] {
            let last = game.view(viewer).last_table.unwrap();
            assert_eq!(format!("{:?}", last.hands), "[-, 7d Ah, Kd]");
            assert_eq!(format!("{:?} {}", last.melds, last.pile), "[Js Qs Ks, 2c 3c 4c] 9h 9d");
        }
    }
}

#[test]
fn the_final_table_stays_until_the_next_round_ends() {
    let last = |game: &Rummy| game.view(Viewer::Public).last_table;
    assert_eq!(last(&table("", "9h", "2c | Kc", "")), None);
    let first = after_a_round("turn-limit=1");
    let second = dealt_out(first.clone()).then("take");
    assert_eq!([last(&second), last(&second.then("resign 2"))], [last(&first); 2]);
    assert_eq!(last(&second.then("discard 2d")).unwrap().pile.to_string(), "2d");
}

#[test]
fn a_final_table_that_an_edit_has_made_stale_is_dropped() {
    let is_kept = |edit: fn(&mut View)| {
        let mut view = after_a_round("").view(Viewer::All);
        edit(&mut view);
        Rummy::imagine(&view, &mut Rng::new(0)).unwrap().view(Viewer::All).last_table.is_some()
    };
    assert!(is_kept(|view| view.tally.totals[1] = 50));
    assert!(!is_kept(|view| view.last_round = None));
    assert!(!is_kept(|view| view.last_round.as_mut().unwrap().points[0] = 5));
    assert!(!is_kept(|view| view.rules.scoring = Scoring::Penalty));
    assert!(!is_kept(|view| view.last_table.as_mut().unwrap().pile.push("Kd".parse().unwrap())));
}

#[test]
fn the_diagram_has_a_line_for_each_hand_that_was_counted() {
    let diagram = after_a_round("").view(Viewer::Public).to_string();
    assert!(diagram.contains("\nlast hand of player 1: 7d Ah\nlast hand of player 2: Kd\n"));
}
