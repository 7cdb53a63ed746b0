use philos_core::{Game, Record, Rng, Table, Viewer, explore, table::Sender};
use philos_poker::{
    Poker,
    phh::{self, WriteError},
};
use philos_testkit::start;

use crate::{HAND, heads_up, import, read, scores};

#[test]
fn fields_of_a_user_keep_their_types_and_names() {
    let more = "_note = '123'\n_count = 123\n_finishing_stacks = [1, 2]\n[_meta]\na = 1";
    let written = phh::write(&heads_up("", more).unwrap()).unwrap().remove(0);
    let kept = "_note = \"123\"\n_count = 123\n_finishing_stacks = [1, 2]\n_meta = { a = 1 }\n";
    assert!(written.ends_with(kept), "{written}");
    assert_eq!(phh::write(&read(&written).unwrap()).unwrap(), [written]);
}

fn random_game(rules: &str, seed: u64) -> Record {
    let (mut table, mut rng) =
        (Table::<Poker>::new(rules.parse().unwrap(), seed).unwrap(), Rng::new(seed));
    while let Some(event) = explore::random_event(table.game(), &mut rng) {
        table.submit(Sender::Host, event).unwrap();
    }
    table.record()
}

fn record(rules: &str, events: &str) -> Record {
    format!("philos 1\ngame poker\nrules {rules}\n{}", events.replace(", ", "\n")).parse().unwrap()
}

#[test]
fn every_round_of_a_random_game_comes_back_with_its_points() {
    let tables = [
        "variant=holdem players=2 ante=0,3",
        "variant=holdem players=6 stacks=9,40,3,100,17,60 ante=1",
        "variant=holdem betting=fixed-limit stacks=20 muck=on",
        "variant=holdem players=5 straddles=4 posts=0,0,0,2 ante=0,5,0,0,0",
        "variant=holdem levels=2:1/2,5/10/1 stacks=40",
        "variant=short-deck ante=1 button-blind=2",
        "variant=omaha players=7 muck=on",
        "variant=omaha-hi-lo",
        "variant=omaha-hi-lo betting=pot-limit",
        "variant=seven-stud players=8 free-fold=off",
        "variant=seven-stud-hi-lo stacks=9 muck=on",
        "variant=razz players=2",
        "variant=single-draw",
        "variant=triple-draw players=6 free-fold=off",
        "variant=badugi stacks=12",
    ];
    let moved = |scores: &[i64]| {
        let mut moved: Vec<_> = scores.iter().copied().filter(|&points| points != 0).collect();
        moved.sort_unstable();
        moved
    };
    for (seed, rules) in (0..150).zip(tables.iter().cycle()) {
        let (mut record, mut points) =
            (random_game(&format!("{rules} rulings=pokerkit"), seed), Vec::new());
        record.set_tag("A'\"]=\\", "1\n[2]\nvariant = 'PO'").unwrap();
        let note = |game: &Poker, event| {
            let next = game.apply(event).unwrap();
            let result = next.view(Viewer::All).last_round.filter(|_| next.round() > game.round());
            points.extend(result.map(|result| moved(&result.points)));
        };
        record.replay_with(note).unwrap();
        let hands = phh::write(&record).unwrap_or_else(|error| panic!("{error}\n{record}"));
        assert_eq!(hands.len(), points.len());
        for (hand, points) in hands.iter().zip(points) {
            let back = read(hand).unwrap_or_else(|error| panic!("{error}\n{hand}"));
            assert_eq!(moved(&scores(&back)), points, "{hand}");
            assert!(back.tags().filter(|tag| tag.0 != phh::MUCKED_TAG).eq(record.tags()), "{hand}");
        }
    }
}

#[test]
fn a_game_that_is_cut_off_anywhere_is_written_as_far_as_it_goes() {
    for rules in ["variant=holdem muck=on", "variant=razz stacks=9", "variant=badugi"] {
        let whole = random_game(&format!("{rules} rounds=1 free-fold=off"), 3);
        let events: Vec<_> = whole.events().collect();
        for count in 0..events.len() {
            let hands = phh::write(&record(whole.rules(), &events[..count].join(", "))).unwrap();
            let back = import(&hands[0]).game.unwrap();
            assert_eq!(back.replay::<Poker>().unwrap().ending(), None, "{}", hands[0]);
        }
    }
}

#[test]
fn options_without_a_variant_of_phh_are_refused_by_name() {
    for (rules, option) in [
        ("", "variant"),
        ("variant=stud", "variant"),
        ("variant=omaha betting=no-limit", "betting"),
        ("variant=seven-stud jokers=1", "jokers"),
        ("variant=holdem deck=36", "deck"),
    ] {
        let record = Record::new(&start::<Poker>(rules), []).unwrap();
        assert_eq!(phh::write(&record), Err(WriteError::Option(option)));
    }
}

const DEAL: &str = "deal 0 2c, deal 1 2d, deal 2 2h, deal 0 3c, deal 1 3d, deal 2 3h";

#[test]
fn a_round_that_pokerkit_would_play_or_pay_otherwise_is_refused() {
    let checks = "check, check, check";
    let split = format!(
        "{DEAL}, call, call, check, board As, board Ks, board Qs, {checks}, board Js, {checks}, board Ts, {checks}"
    );
    for (rules, events, reason) in [
        ("ante=0,2,0", split, "it would score 2 -2 0"),
        (
            "betting=fixed-limit cap=0",
            format!("{DEAL}, raise 4, raise 6, raise 8, raise 10, raise 12"),
            "more than four",
        ),
        ("blinds=0,0", DEAL.into(), "no ante, blind or bring-in"),
        ("leaving=drop-out", format!("{DEAL}, resign 0"), "leaves out of turn"),
    ] {
        let error =
            phh::write(&record(&format!("variant=holdem players=3 {rules}"), &events)).unwrap_err();
        assert!(
            matches!(&error, WriteError::Differs { round: 1, reason: told } if told.contains(reason)),
            "{error}"
        );
    }
}

#[test]
fn the_call_of_a_short_big_blind_is_written_as_the_raise_that_pokerkit_takes_it_for() {
    let rules = "variant=holdem players=3 blinds=2,4 stacks=50,3,50";
    let hand = phh::write(&record(rules, &format!("{DEAL}, call, call"))).unwrap().remove(0);
    assert!(hand.contains("min_bet = 1\n") && hand.contains("'p3 cbr 4',\n  'p1 cc',"), "{hand}");
}

#[test]
fn no_tag_makes_a_hand_unreadable() {
    for (name, value, line) in [
        ("finishing_stacks", "[1, 2, 3]", "finishing_stacks = [94, 106, 50]"),
        ("finishing_stacks", "[94, 106]", "finishing_stacks = [94, 106, 50]"),
        ("finishing_stacks", "[94, 103, 50]", "finishing_stacks = [94, 103, 50]"),
        ("finishing_stacks", "unknown", "_finishing_stacks = \"unknown\""),
        ("variant", "'PO'", "_variant = \"'PO'\""),
        ("time", "12:30", "_time = \"12:30\""),
        ("note", "\u{1b}[0m\u{7f}", "_note = \"\\u001B[0m\\u007F\""),
        ("mucked", "1", "  'p2 sm 9s9h',"),
        ("stand_ins", "2c 3d 4h", "  'd db 2c3d4h',"),
    ] {
        let mut record = read(HAND.replace("'p3 sm'", "'p3 sm 8c8d'")).unwrap();
        record.set_tag(name, value).unwrap();
        let written = phh::write(&record).unwrap().remove(0);
        assert!(written.lines().any(|written| written == line), "{written}");
        assert_eq!(scores(&read(&written).unwrap()), [-6, 56, -50]);
    }
}
