//! Whole hands from PokerKit, with Robert's Rules of Poker where the two differ.

use std::fs;

use philos_core::{Game, Turn};
use philos_poker::Poker;
use philos_testkit::Play;
use serde_json::{Value, json};

use crate::{deal, evaluator::check_showdown, holding, result, stacks, to_move};

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn joined(list: &Value, separator: &str) -> String {
    list.as_array().unwrap().iter().map(text).collect::<Vec<_>>().join(separator)
}

fn take_step(game: Poker, step: &Value, place: &str) -> Poker {
    assert_eq!(json!(to_move(&game)), step["seat"], "{place}");
    match step["discard"].as_str() {
        Some("") => return game.then("stand"),
        Some(cards) => return deal(game.then(&format!("discard {cards}")), &text(&step["draw"])),
        None => {}
    }
    let view = game.view(philos_core::Viewer::Public);
    let choices = view.choices.expect(place);
    let range = choices.raise.map(|amounts| [amounts.least, amounts.most]);
    assert_eq!(
        json!([view.street, choices.fold, choices.call, range]),
        json!([step["round"], step["fold"], step["call"], step["raise"]]),
        "{place}\n{view}"
    );
    let verb = if view.betting.standing == 0 { "bet" } else { "raise" };
    let is_legal = |amount: u64| game.parse(&format!("{verb} {amount}")).is_ok();
    let all_in = view.seats[view.player].stack + view.seats[view.player].bet;
    match range {
        Some([least, most]) => {
            let tried = [least - 1, least, least.midpoint(most), most, most + 1];
            assert_eq!(tried.map(is_legal), [false, true, true, true, false], "{place}");
        }
        None => assert!(!is_legal(all_in), "{place}"),
    }
    match step["do"].as_str().unwrap() {
        "raise" => game.then(&format!("{verb} {}", step["to"])),
        "call" if choices.call == 0 => game.then("check"),
        other => game.then(other),
    }
}

fn check_hand(hand: &Value) {
    let mut rules = format!(
        "exchange=any free-fold=off rounds=1 betting={}-limit ante={} bet={} stacks={}",
        text(&hand["limit"]),
        hand["ante"],
        hand["bets"][0],
        joined(&hand["stacks"], ","),
    );
    if hand["limit"] == "fixed" {
        rules += &format!(" cap={}", hand["cap"].as_u64().unwrap_or(0));
    }
    let mut game = holding(&rules, &joined(&hand["deal"], "|"));
    for (index, step) in hand["steps"].as_array().unwrap().iter().enumerate() {
        game = take_step(game, step, &format!("{} step {index}", hand["id"]));
    }
    assert_eq!(game.turn(), Turn::Over, "{}", hand["id"]);
    assert_eq!(json!(result(&game).pots), hand["pots"], "{}", hand["id"]);
    assert_eq!(json!(stacks(&game)), hand["final"], "{}", hand["id"]);
}

fn check_file(name: &str) -> usize {
    let path = format!("{}/tests/data/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let check = |line: &str| match serde_json::from_str::<Value>(line).unwrap() {
        Value::Object(case) if case.get("kind").is_some_and(|kind| kind == "showdown") => {
            check_showdown(&case.iter().map(|(name, value)| (name.clone(), text(value))).collect());
        }
        hand => check_hand(&hand),
    };
    fs::read_to_string(path).unwrap().lines().map(check).count()
}

#[test]
fn hands_go_as_in_pokerkit() {
    assert_eq!(check_file("hands"), 400);
}

#[test]
fn hands_follow_roberts_rules_where_pokerkit_departs_from_them() {
    assert_eq!(check_file("departures"), 48);
}

#[test]
fn faults_reported_in_other_engines_are_absent() {
    assert_eq!(check_file("reported"), 5);
}
