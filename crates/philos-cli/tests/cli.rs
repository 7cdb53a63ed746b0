//! The program, run as a script would run it.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::{Value, json};

fn spawn(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_philos"));
    command.args(args.split(' ').map(|arg| arg.replace('_', " ")));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, the output and the errors. `_` in an argument stands for a space.
fn run(args: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let (mut child, input) = (spawn(args), input.into());
    let mut stdin = child.stdin.take().unwrap();
    let writer = thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn sim(args: &str) -> Value {
    let mut summary = objects(&run(&format!("sim {args} --json"), "").1).remove(0);
    assert!(summary["seconds"].take().is_f64());
    summary
}

fn pipe<const N: usize>(requests: [Value; N]) -> [Value; N] {
    let (status, out, errors) =
        run("pipe", requests.map(|request| format!("{request}\n")).concat());
    assert_eq!((status, errors.as_str()), (0, ""));
    objects(&out).try_into().unwrap()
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
fn pipe_answers_each_line_before_the_next_is_sent() {
    let mut child = spawn("pipe");
    writeln!(child.stdin.as_mut().unwrap(), r#"{{"game": "chess"}}"#).unwrap();
    let mut reply = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut reply).unwrap();
    assert_eq!(objects(&reply)[0]["turn"], 0);
    assert!(child.wait().unwrap().success());
}

#[test]
fn pipe_plays_a_game_to_its_end_and_takes_a_move_back() {
    let [start, end, undone] = pipe([
        json!({"game": "chess", "play": ["f3", "e5", "g4"]}),
        json!({"as": 1, "play": ["Qh4#"]}),
        json!({"undo": true}),
    ]);
    assert_eq!((&start["turn"], &start["played"]), (&json!(1), &json!(["f2f3", "e7e5", "g2g4"])));
    let mate = start["moves"].as_array().unwrap().iter().position(|mv| mv == "d8h4").unwrap();
    assert_eq!(start["notated"][mate], "Qh4#");
    assert_eq!(
        start["declarations"],
        json!(["resign 0", "offer 0", "resign 1", "offer 1", "flag 0", "flag 1"])
    );
    let outcome = ["turn", "scores", "places", "ending"].map(|field| end[field].clone());
    assert_eq!(json!(outcome), json!(["over", [0, 1], [2, 1], "black wins by checkmate"]));
    assert_eq!((&undone["view"], &undone["played"]), (&start["view"], &json!([])));
}

#[test]
fn pipe_without_a_seed_leaves_chance_to_the_host() {
    let [start, by_seat, by_host] = pipe([
        json!({"game": "maumau"}),
        json!({"as": 0, "play": ["deal 0 As"]}),
        json!({"play": ["Deal 0 A♠"]}),
    ]);
    assert_eq!((&start["turn"], &by_host["played"]), (&json!("chance"), &json!(["deal 0 As"])));
    assert_eq!(by_seat, json!({"error": "it is not your turn"}));
}

#[test]
fn pipe_shows_a_seat_only_its_own_cards() {
    let start = |viewer| json!({"game": "maumau", "rules": "players=2", "seed": 7, "as": viewer});
    let [second, public, host] = pipe([start(json!(1)), start(json!("public")), json!({})]);
    let cards = |place: &Value| {
        place["known"].as_str().unwrap().split(' ').map(String::from).collect::<Vec<_>>()
    };
    let names =
        |reply: &Value, card: &String| reply.to_string().split([' ', '"']).any(|word| word == card);
    let (hands, stock) = (&host["view"]["hands"], &host["view"]["stock"]);
    assert!(
        [cards(&hands[0]), cards(stock)]
            .concat()
            .iter()
            .all(|card| !names(&second, card) && !names(&public, card))
    );
    assert!(cards(&hands[1]).iter().all(|card| names(&second, card) && !names(&public, card)));
    assert_eq!((&second["played"][0], &second["moves"]), (&json!("deal 0 ??"), &json!([])));
    assert_eq!(
        (&second["declarations"], &public["declarations"]),
        (&json!(["resign 1"]), &json!([]))
    );
}

#[test]
fn pipe_tells_a_seat_what_it_has_missed() {
    let start = json!({"game": "maumau", "rules": "players=2", "seed": 7});
    let [_, dealt, _, missed] = pipe([
        start,
        json!({"as": 1, "since": 0}),
        json!({"play": ["draw"]}),
        json!({"as": 1, "since": "11"}),
    ]);
    assert_eq!((&dealt["cursor"], &missed["cursor"]), (&json!("11"), &json!("13")));
    assert_eq!(missed["played"], json!(["draw", "deal 0 ??"]));
}

#[test]
fn pipe_lets_no_seat_look_at_a_card_by_a_list_that_fails() {
    let probe = |second| json!({"as": 0, "play": ["draw", second]});
    let [_, legal, illegal] =
        pipe([json!({"game": "maumau", "seed": 7}), probe("pass"), probe("draw")]);
    assert_eq!(legal["error"].as_str().unwrap().replace("`pass`", "`draw`"), illegal["error"]);
}

#[test]
fn pipe_refuses_a_bad_request_whole_and_goes_on() {
    for (request, cause) in [
        (json!({"play": ["e5", "e5"]}), "`e5`: "),
        (json!({"undo": true, "play": ["e5"]}), "`e5`: "),
        (json!({"play": ["resign 0"], "bot": "random"}), "no player is to move"),
        (json!({"game": "chess", "play": ["e5"]}), "`e5`: "),
        (json!({"game": "maumau", "rules": "players=1"}), "option `players`"),
        (json!({"game": "chess", "load": ""}), "cannot go together"),
        (json!({"load": "philos 1\ngame chess\nKe2"}), "line 3"),
        (json!({"rules": "chess960=1"}), "go with `game`"),
        (json!({"game": "chess", "seed": -1}), "`seed` must be"),
        (json!({"as": 0, "play": ["e5"]}), "it is not your turn"),
        (json!({"as": 1, "play": ["resign 0"]}), "not yours"),
        (json!({"as": "public", "play": ["e5"]}), "spectator"),
        (json!({"as": 2}), "there is no player 2"),
        (json!({"as": "all"}), "`as` must be"),
        (json!({"as": null, "save": true}), "`as` must be"),
        (json!({"as": 1, "save": true}), "for the host"),
        (json!({"as": 1, "undo": true}), "for the host"),
        (json!({"as": 1, "load": "philos 1\ngame chess\nresign 0"}), "only the host"),
        (json!({"since": "9", "play": ["e5"]}), "not in this game's history"),
        (json!({"bot": "genius"}), "expected a bot: `random`, `search` or `search:N`"),
        (json!({"play": [1]}), "`play` must be a list of strings"),
        (json!({"move": "e5"}), "unknown field `move`"),
        (json!(["chess"]), "JSON object"),
    ] {
        let save = json!({"save": true});
        let [_, before, refused, after] =
            pipe([json!({"game": "chess", "play": ["e4"]}), save.clone(), request, save]);
        assert!(
            refused.as_object().unwrap().len() == 1
                && refused["error"].as_str().unwrap().contains(cause),
            "{refused}"
        );
        assert_eq!(before, after, "{cause}");
    }
}

#[test]
fn pipe_survives_lines_that_are_no_requests() {
    let too_long = vec![b' '; (1 << 26) + 10];
    let lines: [&[u8]; 6] = [
        b"{}",
        b"",
        b"{\"game\": \"\xff\"}",
        b"{\"as\": 0, \"as\": 1}",
        &too_long,
        b"\xef\xbb\xbf{\"game\": \"chess\"}\r",
    ];
    let replies = objects(&run("pipe", lines.join(&b'\n')).1);
    assert_eq!(
        replies.iter().map(|reply| reply["error"].is_string()).collect::<Vec<_>>(),
        [true, true, true, true, true, false]
    );
}

#[test]
fn pipe_loads_what_it_saved_and_deals_on_alike() {
    let draw = json!({"play": ["draw"]});
    let [saved, drawn] =
        pipe([json!({"game": "maumau", "seed": "ab".repeat(32), "save": true}), draw.clone()]);
    let record = saved["record"].as_str().unwrap().replacen("\n\n", "\ntag Date today\n\n", 1);
    let [loaded, drawn_again] = pipe([json!({"load": record, "save": true}), draw]);
    assert_eq!(
        (&loaded["record"], &loaded["played"], drawn_again),
        (&json!(record), &json!([]), drawn)
    );
}
