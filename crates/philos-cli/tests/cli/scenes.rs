//! The requests of `pipe` for scenes, clicks, news and hints.

use serde_json::{Value, json};

use crate::pipe;

fn targets(reply: &Value) -> Vec<&str> {
    let targets = reply["scene"]["targets"].as_array().unwrap().iter();
    targets.map(|target| target["id"].as_str().unwrap()).collect()
}

#[test]
fn the_click_that_completes_a_move_plays_it() {
    let [start, lifted, other, played] = pipe([
        json!({"game": "chess", "as": 0, "scene": true}),
        json!({"as": 0, "click": "g1"}),
        json!({"as": 1, "scene": true}),
        json!({"as": 0, "click": "f3", "news": true, "lang": "hu"}),
    ]);
    assert!(targets(&start).contains(&"g1") && !targets(&start).contains(&"f3"));
    assert!(
        start["scene"]["targets"]
            .as_array()
            .unwrap()
            .iter()
            .all(|target| target["label"].is_string())
    );
    assert!(targets(&lifted).contains(&"f3") && lifted["played"] == json!([]));
    assert_eq!((targets(&other), &played["played"]), (vec!["menu"], &json!(["g1f3"])));
    let news = &played["news"][0];
    assert!(news["key"].as_str().unwrap().starts_with("chess-"), "{news}");
    assert!(news["text"].as_str().unwrap().starts_with("Világos"), "{news}");
    assert_eq!(
        (&news["motions"][0]["from"], &news["motions"][0]["to"]),
        (&json!("g1"), &json!("f3"))
    );
}

#[test]
fn a_refusal_is_in_the_language_and_its_code_is_not() {
    let [_, english, hungarian, host, unknown] = pipe([
        json!({"game": "chess"}),
        json!({"as": 1, "click": "e7"}),
        json!({"as": 1, "click": "e7", "lang": "hu"}),
        json!({"click": "e2"}),
        json!({"play": ["e4"], "lang": "tlh"}),
    ]);
    assert!(english["code"] == "bad-click" && hungarian["code"] == "bad-click");
    assert_ne!(english["error"], hungarian["error"]);
    assert_eq!([&host["code"], &unknown["code"]], ["bad-request"; 2]);
}

#[test]
fn a_bet_takes_any_legal_amount_and_no_other() {
    let start = json!({"game": "holdem", "rules": "players=2", "seed": 7});
    let [first] = pipe([start.clone()]);
    let [_, shown] = pipe([start.clone(), json!({"as": first["turn"], "scene": true})]);
    let is_bet = |target: &&Value| target["amount"].is_object() && target["slides"] == false;
    let bet = shown["scene"]["targets"].as_array().unwrap().iter().find(is_bet).unwrap();
    let click = |amount| json!({"as": first["turn"], "click": bet["id"], "amount": amount});
    let [_, refused, played] = pipe([start, click(1), click(37)]);
    assert_eq!((&refused["code"], &played["played"]), (&json!("bad-click"), &json!(["raise 37"])));
}

#[test]
fn a_scene_a_picture_and_the_news_hold_no_card_of_another_seat() {
    let deal = |theirs: &str| {
        let cards = ["7c", "8c", "9c", "Tc", "Qc"].into_iter().zip(theirs.split(' '));
        let dealt =
            cards.flat_map(|(own, other)| [format!("deal 0 {own}"), format!("deal 1 {other}")]);
        json!({"game": "maumau", "rules": "players=2", "play": dealt.collect::<Vec<_>>()})
    };
    let look = |seat| json!({"as": seat, "scene": true, "svg": true, "news": true, "since": 0});
    let [_, first, own, _, twin, other] =
        pipe([deal("7h 8h 9h Th Qh"), look(0), look(1), deal("As Ks Js 9s 7s"), look(0), look(1)]);
    for field in ["scene", "svg", "news"] {
        assert!(first[field] == twin[field] && own[field] != other[field], "{field}");
    }
}

#[test]
fn a_hint_ranks_the_moves_for_the_host_and_the_seat_to_move() {
    let [host, mover, other, public] = pipe([
        json!({"game": "chess", "position": "8/6R1/3p3k/3P4/P5Q1/5R1p/2P3P1/6K1 w - - 0 41", "hint": 9}),
        json!({"as": 0, "hint": 1}),
        json!({"as": 1, "hint": 1}),
        json!({"as": "public", "hint": 1}),
    ]);
    let values: Vec<_> = host["hint"]
        .as_array()
        .unwrap()
        .iter()
        .map(|hint| hint["value"].as_f64().unwrap())
        .collect();
    assert!(values.len() == 9 && values.is_sorted_by(|a, b| a >= b), "{values:?}");
    assert_eq!(
        (&mover["hint"], &host["hint"][0]["text"]),
        (&json!([host["hint"][0]]), &json!("#1"))
    );
    assert_eq!([&other["code"], &public["code"]], ["not-your-turn"; 2]);
}
