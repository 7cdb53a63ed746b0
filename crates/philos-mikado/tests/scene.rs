//! The game on a screen: its clicks, its sentences and its pictures.

use philos_core::{Game, Player, Turn, Viewer, table::Cursor};
use philos_mikado::Mikado;
use philos_scene::{Layout, Mark, Point, condense, happenings};
use philos_testkit::{Rig, assert_catalogues_are_whole, sorted, start};

fn thrown(rules: &str, seed: u64) -> Rig<Mikado> {
    let mut rig = Rig::new(start::<Mikado>(rules));
    rig.play_until(seed, |game| game.turn().player().is_some());
    rig
}

/// Stick 1 lies across stick 0, and the others lie in one heap beside them.
fn crossed(rules: &str) -> Rig<Mikado> {
    let mut rig = Rig::new(start(rules));
    rig.play("land 0 0 0 0, land 1 200 0 90");
    for stick in 2..41 {
        rig.play(&format!("land {stick} 0 900 0"));
    }
    rig.told(Viewer::Public, "en");
    rig
}

/// Wins the easiest stick `count` times, and slips after every fifth.
fn pick(rig: &mut Rig<Mikado>, count: usize) {
    for number in 1..=count {
        for outcome in ["slip", "steady"].into_iter().skip(usize::from(number % 5 != 0)) {
            let best = rig.table.game().odds().into_iter().max_by_key(|odds| odds.steady);
            rig.play(&format!("{}, {outcome}", best.unwrap().attempt));
        }
    }
}

fn marked(rig: &mut Rig<Mikado>, mark: Mark) -> String {
    let items = rig.scene(Player(0)).items.into_iter();
    sorted(items.filter(|item| item.marks.contains(mark)).filter_map(|item| item.id))
}

#[test]
fn every_message_has_a_sentence_in_both_languages() {
    assert_catalogues_are_whole::<Mikado>("src/screen");
}

#[test]
fn the_laws_of_the_screen_hold() {
    for rules in
        ["players=2 tool=any", "players=6 tool=mikado leaving=drop-out", "players=4 tool=none"]
    {
        let rules = format!("{rules} skill=100 rounds=1 target=0");
        philos_laws::laws::<Mikado>(&rules).games(1).close_events(0).with_screen().run();
    }
}

#[test]
fn a_throw_is_one_line_of_the_log_and_may_be_repeated_once() {
    let mut rig = thrown("", 3);
    let log = condense(happenings(&rig.table, Viewer::Public, Cursor::START).unwrap());
    assert_eq!((log.len(), log[0].message.to_string()), (1, "mikado-landed(41)".into()));
    rig.snapshot("thrown", Player(0), Layout::Wide);
    assert_eq!(rig.click(0, "rethrow"), "rethrow");
    rig.play_until(4, |game| game.turn().player().is_some());
    assert!(rig.refusal(0, "rethrow").starts_with("A throw may be repeated only once"));
}

#[test]
fn a_click_where_two_sticks_cross_is_on_the_upper_one() {
    let scene = crossed("").scene(Player(0));
    let [lower, upper] = ["pile.0", "pile.1"].map(|id| scene.locate(id).unwrap().center());
    let hit = |point: Point| scene.click_at(point).unwrap().id.to_string();
    assert_eq!([hit(lower), hit(upper)], ["stick.0", "stick.1"]);
    assert_eq!(lower.y, upper.y);
}

#[test]
fn a_chosen_stick_shows_what_lies_on_it_and_offers_its_techniques() {
    let mut rig = crossed("");
    assert_eq!(rig.refusal(0, "lift"), "Choose a stick of the pile.");
    assert_eq!(rig.click(0, "stick.0"), "");
    assert_eq!([Mark::Selected, Mark::Alert].map(|it| marked(&mut rig, it)), ["pile.0", "pile.1"]);
    assert_eq!(rig.targets(0), "easier harder lift number.0 press slide stick.0 stick.1 stick.40");
    assert_eq!(rig.refusal(0, "flick"), "To flick you need the Mikado, won in this round.");
    assert_eq!(rig.click(0, "slide"), "slide 0");
    rig.play("steady");
    assert_eq!(rig.refusal(0, "won0.0"), "Stick 0 has already been picked up.");
    assert_eq!(rig.click(0, "card.1, flick"), "flick 1");
    rig.play("slip");
    assert_eq!(marked(&mut rig, Mark::LastMove), "pile.1");
    // Calm is 500, and sliding from under one stick has a trouble of 1,260.
    assert_eq!(
        rig.told(Player(1), "en"),
        [
            "Player 0 tries to slide stick 0, with a chance of 28%.",
            "Player 0 wins stick 0: Mikado, 20 points.",
            "Player 0 has won a tool, and may flick.",
            "Player 0 tries to flick stick 1, with a chance of <1%.",
            "Player 0 slips, and stick 1 falls back on top."
        ]
    );
}

#[test]
fn a_stick_that_is_wholly_covered_is_reached_by_stepping_through_the_pile() {
    let mut rig = crossed("");
    assert!(rig.scene(Player(0)).target("stick.20").is_none());
    rig.click(0, "card.1");
    let mut seen: Vec<_> = (0..41)
        .map(|_| {
            rig.click(0, "harder");
            marked(&mut rig, Mark::Selected)
        })
        .collect();
    rig.click(0, "easier");
    assert_eq!(marked(&mut rig, Mark::Selected), seen[39]);
    seen.sort();
    assert_eq!(seen.join(" "), sorted((0..41).map(|stick| format!("pile.{stick}"))));
}

#[test]
fn six_players_fit_around_a_crowded_pile() {
    let mut rig = thrown("players=6 tool=any", 8);
    rig.context.names = vec![Some("Alexandra Margaréta Szentgyörgyi".into())];
    pick(&mut rig, 12);
    assert_eq!(rig.table.turn(), Turn::Player(Player(2)));
    rig.click(2, "stick.0");
    rig.snapshot("crowded", Player(2), Layout::Tall);
}

#[test]
fn the_picture_closes_in_on_the_last_sticks() {
    let mut rig = thrown("", 3);
    let length = |rig: &mut Rig<Mikado>| {
        let lowest = rig.table.view(Viewer::Public).pile[0].stick;
        rig.scene(Viewer::Public).locate(format!("pile.{lowest}").as_str()).unwrap().width
    };
    let at_first = length(&mut rig);
    pick(&mut rig, 35);
    assert!(length(&mut rig) > at_first);
    rig.snapshot("late", Player(1), Layout::Tall);
}

#[test]
fn the_end_of_a_round_tells_and_shows_the_points() {
    let mut rig = thrown("players=3", 5);
    pick(&mut rig, 41);
    let (told, scores) = (rig.told(Viewer::Public, "en"), rig.table.game().scores());
    let scored =
        (0..3).map(|player| format!("Player {player} scores {} points.", scores[Player(player)]));
    assert_eq!(told[told.len() - 4], "The pile is gone, and round 1 is over.");
    assert!(scored.eq(told[told.len() - 3..].iter().cloned()));
    rig.snapshot("scored", Player(0), Layout::Wide);
}
