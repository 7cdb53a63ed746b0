use std::{fs, io::Write, path::Path};

use serde_json::{Value, json};

use crate::{command, finish, objects, pipe, run};

fn sim(args: &str) -> Value {
    let mut summary = objects(&run(&format!("sim {args} --json"), "").1).remove(0);
    assert!(summary["seconds"].take().is_f64());
    summary
}

#[test]
fn every_game_works_in_every_command() {
    let listed = objects(&run("games --json", "").1);
    assert!(
        listed.iter().map(|game| game["game"].as_str().unwrap()).eq(philos::GAMES.iter().copied())
    );
    for name in philos::GAMES {
        assert!(run(&format!("games {name}"), "").1.starts_with(&format!("{name}: ")));
        assert!(run(&format!("perft {name} 0"), "").1.ends_with("\ntotal 1\n"));
        assert!(sim(&format!("{name} --games 2 --seed 1"))["events"].as_u64() > Some(2));
        let [_, moved] =
            pipe([json!({"game": name, "seed": 1}), json!({"bot": "random", "save": true})]);
        let replayed = objects(&run("replay - --json", moved["record"].as_str().unwrap()).1);
        assert_eq!(
            replayed,
            [
                json!({"file": "-", "game": 1, "moves": 1, "position": moved["position"], "scores": moved["scores"]})
            ]
        );
    }
}

#[test]
fn games_lists_options_with_their_values() {
    assert!(run("games", "").1.contains("\n  players=4  (2 to 6)\n      How many play.\n"));
}

#[test]
fn perft_counts_moves_and_different_outcomes() {
    for (args, total) in [
        ("chess 4", 197_281),
        ("chess 2 chess960=0", 400),
        ("chess 2 --position 8/8/8/8/8/8/8/K6k_w", 9),
        ("maumau 2", 32 * 31),
        ("maumau 2 decks=2", 32 * 32),
    ] {
        let out = run(&format!("perft {args}"), "").1;
        assert!(
            out.starts_with("seconds ") && out.ends_with(&format!("\ntotal {total}\n")),
            "{args}: {out}"
        );
    }
}

#[test]
fn bad_input_has_status_1_and_a_wrong_command_line_2() {
    for (args, status, cause) in [
        ("perft go 1", 1, "there is no game called `go`"),
        ("perft maumau 1 players=9", 1, "option `players` takes 2 to 6"),
        ("perft maumau 1 --position x", 1, "maumau has no text for its positions"),
        ("perft chess 1 --position 8/8", 1, "bad position: board:"),
        ("sim maumau --games 1 --seed 1 --seats random,random", 1, "the game has 4 players"),
        ("replay no-such-file", 1, "no-such-file: game 1: cannot open it"),
        ("perft chess deep", 2, "<DEPTH>"),
        ("sim chess --games 1", 2, "--seed"),
        ("sim chess --games 1 --seed 1 --seats genius", 2, "random"),
    ] {
        let (actual, _, errors) = run(args, "");
        assert!(actual == status && errors.contains(cause), "{args}: {actual} {errors}");
    }
}

#[test]
fn sim_is_the_same_on_any_threads_and_can_be_split() {
    let games = |more: &str| sim(&format!("maumau players=3 rounds=1 --seed 5 {more}"));
    let whole = games("--games 2051 --threads 1");
    assert_eq!(whole, games("--games 2051 --threads 3"));
    let (front, back) = (games("--games 50"), games("--games 2001 --first 50"));
    for path in ["/games", "/events", "/wins/0", "/wins/2"] {
        let count = |summary: &Value| summary.pointer(path).unwrap().as_u64().unwrap();
        assert_eq!(count(&front) + count(&back), count(&whole), "{path}");
    }
    assert_ne!(front, games("--games 50 --first 50"));
}

#[test]
fn sim_counts_neither_a_draw_nor_an_unfinished_game_as_a_win() {
    let kings = "chess --position 8/8/8/8/8/8/8/K6k_w --games 3 --seed 1";
    assert_eq!(sim(kings), json!({"games": 3, "events": 0, "seconds": null, "wins": [0, 0]}));
    let out = run(&format!("sim {kings} auto-draws=off --most-events 10"), "").1;
    assert!(out.contains("\nunfinished 3\nseconds ") && out.ends_with("\ntotal 30\n"), "{out}");
}

#[test]
fn replay_reports_each_game_and_goes_on_after_a_bad_one() {
    let file = "philos 1\ngame chess\ne5\nphilos 1\ngame chess\ne4\noffer 0\nresign 1\n";
    let (status, out, _) = run("replay - --json", file);
    let error = "line 3: `e5`: a pawn cannot move from e2 to e5";
    let position = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    let good = json!({"file": "-", "game": 2, "moves": 1, "position": position, "scores": [1, 0]});
    assert_eq!(
        (status, objects(&out)),
        (1, vec![json!({"file": "-", "game": 1, "error": error}), good])
    );
    let (_, out, errors) = run("replay -", file);
    assert!(
        out == "good 1\nbad 1\nmoves 1\n" && errors.starts_with(&format!("-: game 1: {error}\n")),
        "{out}{errors}"
    );
}

#[test]
fn every_format_is_told_by_its_content_and_converts_to_a_record_and_back() {
    let hand = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [9, 9]\n\
                actions = ['d dh p1 ????', 'd dh p2 AsAh', 'p2 f']\n";
    for (file, game, scores) in [
        ("[Event \"11-15\"]\n\n1. e4 { 7 point match } e5 1-0", "chess", json!([1, 0])),
        ("[Event \"?\"] *\n[Event \"e4\"]\n1. 11-15 23-19 0-1", "checkers", json!([0, 1])),
        ("[FEN \"W:W21:B1\"] 1/2-1/2", "checkers", json!([0, 0])),
        (
            "; [Site \"?\"]\r\n 3 point match\r\n Game 1\r\n A : 0  B : 0\r\n 1) 31: 8/5 6/5\r\n  Wins 2 points",
            "backgammon",
            json!([2, 0]),
        ),
        (hand, "poker", json!([1, -1])),
        (&format!("[1]\n{hand}[2]\n{hand}"), "poker", json!([1, -1])),
    ] {
        let records = run("convert -", file).1;
        assert!(records.starts_with(&format!("philos 1\ngame {game}\n")), "{file}: {records}");
        let (status, back, errors) = run("convert -", records.clone());
        let [first, second, third] =
            [file, &records, &back].map(|text| objects(&run("replay - --json", text).1));
        assert_eq!((status, &first.last().unwrap()["scores"]), (0, &scores), "{errors}");
        assert!(first == second && first == third && !back.starts_with("philos"), "{back}");
    }
}

#[test]
fn a_file_that_holds_no_game_or_cannot_be_converted_is_an_error() {
    for (command, file, cause) in [
        ("replay -", "", "the file is empty"),
        ("replay -", "Dear Anna,", "this is no record, PGN, PDN, backgammon match or PHH"),
        ("replay -", "[Event \"?\"]\n1. 11-17", "line 2: move 1. 11-17: no step or jump"),
        ("convert -", "philos 1\ngame maumau", "maumau has no format but the record"),
        ("convert -", "philos 1\ngame chess\nphilos 1\ngame checkers", "cannot share a file"),
    ] {
        let (status, _, errors) = run(command, file);
        assert!(status == 1 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn partners_win_together() {
    let summary = sim("partnership-dominoes --games 20 --seed 1");
    let wins: Vec<u64> = serde_json::from_value(summary["wins"].clone()).unwrap();
    assert_eq!((wins[0], wins[1], wins[0] + wins[1]), (wins[2], wins[3], 20));
}

#[test]
fn packed_files_are_read_in_all_their_parts_and_warnings_are_given() {
    let game = b"[Result \"1-0\"]\n1. e4 0-1\n";
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(game).unwrap();
    for packed in [gzip.finish().unwrap(), zstd::encode_all(&game[..], 1).unwrap()] {
        let (status, out, _) = run("replay - --json --format pgn", packed.repeat(2));
        assert!(
            status == 0
                && objects(&out)[1]["warnings"][0].as_str().unwrap().starts_with("line 4: "),
            "{out}"
        );
        let (status, _, errors) = run("replay -", &packed[..packed.len() - 3]);
        assert!(status == 1 && errors.contains("cannot read"), "{errors}");
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    for args in ["replay -", "convert -"] {
        let mut child = command(args).spawn().unwrap();
        drop((child.stdout.take(), child.stderr.take()));
        child.stdin.take().unwrap().write_all(b"1. e5 * 1. e5 *").unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(1), "{args}");
    }
}

#[test]
#[cfg(unix)]
fn no_escape_code_of_a_file_or_its_name_is_passed_on() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("\u{1b}[2J\u{9b}.pgn");
    fs::write(&path, "[White \"a\u{1b}[2J\u{9b}\"] 1. e4 * [Variant \"\u{1b}x\u{202e}\"] *")
        .unwrap();
    for args in ["replay", "replay --json", "convert", "play --load"] {
        let (_, out, errors) = finish(command(args).arg(&path), "");
        let all = out + &errors;
        assert!(!all.contains(['\u{1b}', '\u{9b}', '\u{202e}']) && all.contains("[2J"), "{all}");
    }
}

#[test]
fn a_large_file_gives_its_games_in_order_on_any_number_of_threads() {
    let game = |number: usize| {
        let last = if number.is_multiple_of(1000) { "Ke3" } else { "Nf3" };
        format!("[Event \"{number:0200}\"]\n\n1. e4 e5 2. {last} *\n\n")
    };
    let text: String = (1..=4000).map(game).collect();
    for threads in [1, 3] {
        let (status, out, errors) = run(&format!("convert - --threads {threads}"), text.clone());
        let events =
            out.lines().filter_map(|line| line.strip_prefix("tag Event ")?.parse::<u32>().ok());
        assert!(events.eq((1..=4000).filter(|number| number % 1000 != 0)));
        assert_eq!((status, errors.lines().count()), (1, 5));
        assert!(errors.contains("-: game 3000: line 11999: move 2. Ke3"), "{errors}");
    }
}
