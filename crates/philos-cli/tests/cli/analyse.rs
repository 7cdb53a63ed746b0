use serde_json::json;

use crate::{objects, run};

const FOOLS_MATE: &str = "[White \"Anna\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";

const HAND: &str = r#"variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [100, 100]
players = ["A\nforged", "B"]
actions = ["d dh p1 ????", "d dh p2 AsAh", "p2 cbr 6", "p1 f"]
"#;

#[test]
fn the_worst_move_is_listed_beside_a_better_one() {
    let (status, out, _) = run("analyse - --bot casual --worst 1", FOOLS_MATE);
    let lines: Vec<_> = out.lines().map(str::trim).collect();
    assert_eq!((status, lines[0]), (0, "-, game 1: Chess"));
    assert!(
        lines[1].starts_with("Anna: the best move in 0 of 2, ")
            && lines[2].starts_with("move 2: g4 (#-1); better is "),
        "{out}"
    );
}

#[test]
fn json_has_the_values_and_a_bad_game_does_not_stop_the_rest() {
    let (status, out, errors) =
        run("analyse - --bot casual --json", format!("1. e5 *\n\n{FOOLS_MATE}"));
    let [report] = &objects(&out)[..] else { panic!("{out}") };
    assert!(status == 1 && errors.contains("game 1") && report["game"] == 2, "{errors}");
    assert_eq!(
        report["players"][0]["worst"][0]["played"],
        json!({"move": "g2g4", "notated": "g4", "value": -999.0, "unit": "mate", "text": "#-1"})
    );
}

#[test]
fn a_match_and_a_hand_history_are_valued_in_their_own_units() {
    let game = " 3 point match\n\n Game 1\n Ash : 0    Birch : 0\n  1) 31: 6/3 6/5\n";
    for (file, unit) in [(game, "equity"), (&HAND.replace("p2 cbr 6\", \"p1 f", "p2 f"), "chips")] {
        let (status, out, errors) = run("analyse - --bot casual --json", file);
        assert!(status == 0 && out.contains(&format!("\"unit\":\"{unit}\"")), "{out}{errors}");
    }
}

#[test]
fn a_mate_that_is_missed_with_a_great_lead_is_a_mistake() {
    let game = "[FEN \"8/6R1/3p3k/3P4/P5Q1/5R1p/2P3P1/6K1 w - - 0 41\"]\n\n41. Ra7 *\n";
    let report = &objects(&run("analyse - --bot casual --json", game).1)[0]["players"][0];
    assert_eq!((&report["best"], &report["worst"][0]["best"]["text"]), (&json!(0), &json!("#1")));
}

#[test]
fn unknown_cards_are_neither_judged_nor_shown_and_a_name_stays_on_its_line() {
    let (_, out, errors) = run("analyse - --bot casual", HAND);
    assert!(
        out.contains("A\\nforged is not judged") && out.contains("B: the best move in "),
        "{out}{errors}"
    );
    let other = HAND.replace("????", "2c3d");
    assert_ne!(run("svg - --moves 1", HAND).1, run("svg - --moves 1", other).1);
}
