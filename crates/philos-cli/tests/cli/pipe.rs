use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::{command, objects, pipe, run};

#[test]
fn pipe_answers_each_line_before_the_next_is_sent() {
    let mut child = command("pipe").spawn().unwrap();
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
    assert_eq!(by_seat, json!({"error": "it is not your turn", "code": "not-your-turn"}));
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
        (json!({"bot": "genius"}), "expected a bot: `beginner`, `casual`, `strong`"),
        (json!({"play": [1]}), "`play` must be a list of strings"),
        (json!({"move": "e5"}), "unknown field `move`"),
        (json!(["chess"]), "JSON object"),
        (json!({"play": [{"a": 0}, [[]]]}), "`play` must be a list of strings"),
        (json!({"as": 1, "close": true}), "for the host"),
        (json!({"close": true, "play": ["e4"]}), "`e4`: "),
        (json!({"play": ["e5"], "tags": {"A": "b", "two words": ""}}), "one word"),
        (json!({"give": {"seat": 0, "seconds": 5}}), "no clock"),
        (json!({"now": -1}), "`now` must be"),
        (json!({"table": "other"}), "no game at the table `other`"),
    ] {
        let save = json!({"save": true, "since": 0});
        let [_, before, refused, after] =
            pipe([json!({"game": "chess", "play": ["e4"]}), save.clone(), request, save]);
        assert!(
            refused.as_object().unwrap().keys().eq(["code", "error"])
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

#[test]
fn pipe_holds_many_tables_until_each_is_closed() {
    let [_, _, chess, ludo, closed, gone, unnamed] = pipe([
        json!({"table": "a", "game": "chess"}),
        json!({"table": "b", "game": "mensch", "rules": "players=2"}),
        json!({"table": "a", "as": 1, "play": ["resign"]}),
        json!({"table": "b"}),
        json!({"table": "a", "save": true, "close": true}),
        json!({"table": "a"}),
        json!({}),
    ]);
    assert_eq!((&chess["played"], &ludo["roller"]), (&json!(["resign 1"]), &json!(0)));
    assert!(closed["record"].as_str().unwrap().ends_with("\nresign 1\n"));
    assert_eq!([&gone["code"], &unnamed["code"]], ["no-game"; 2]);
}

#[test]
fn pipe_keeps_a_clock_and_tags_through_a_save() {
    let [_, saved] = pipe([
        json!({"game": "chess", "clock": "60+2", "now": 100, "tags": {"Event": "Club"}}),
        json!({"now": 110.5, "play": ["e4"], "give": {"seat": 1, "seconds": 5}, "save": true}),
    ]);
    let clock =
        json!({"control": "60+2", "remaining": [51.5, 65.0], "running": 1, "until_flag": 65.0});
    let [loaded, late, flagged] = pipe([
        json!({"load": saved["record"], "now": 0, "tags": {}}),
        json!({"as": 1, "now": 65, "play": ["e5"]}),
        json!({"now": 65}),
    ]);
    assert_eq!(
        [&saved["clock"], &loaded["clock"], &loaded["tags"]],
        [&clock, &clock, &json!({"Event": "Club"})]
    );
    assert_eq!((&late["code"], &flagged["played"]), (&json!("not-your-turn"), &json!(["flag 1"])));
}

#[test]
fn the_manuals_request_gets_the_manuals_reply() {
    let page = include_str!("../../../../docs/pipe.md");
    let example =
        page.split("```").find_map(|block| block.strip_prefix("console\n$ philos pipe\n")).unwrap();
    let [requests, replies] =
        [0, 1].map(|first| example.lines().skip(first).step_by(2).collect::<Vec<_>>().join("\n"));
    assert_eq!(run("pipe", requests).1.trim_end(), replies);
}
