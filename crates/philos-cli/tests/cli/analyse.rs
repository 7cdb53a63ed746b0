use serde_json::json;

use crate::{objects, run};

const FOOLS_MATE: &str = "[White \"Anna\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";

#[test]
fn the_worst_move_is_listed_beside_a_better_one() {
    let (status, out, _) = run("analyse - --bot casual --worst 1", FOOLS_MATE);
    let lines: Vec<_> = out.lines().map(str::trim).collect();
    assert_eq!((status, lines[0]), (0, "-, game 1: Chess"));
    assert!(
        lines[1].starts_with("Anna: 2 decisions")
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
        json!({"move": "g4", "value": -999.0, "unit": "mate", "text": "#-1"})
    );
}

#[test]
fn a_match_and_a_hand_history_are_valued_in_their_own_units() {
    for (file, unit) in [("banner.mat", "equity"), ("straddle.phh", "chips")] {
        let (status, out, errors) =
            run(&format!("analyse ../philos/tests/files/data/{file} --bot casual --json"), "");
        assert!(status == 0 && out.contains(&format!("\"unit\":\"{unit}\"")), "{out}{errors}");
    }
}
