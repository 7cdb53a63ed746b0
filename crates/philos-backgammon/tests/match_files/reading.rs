use philos_backgammon::{Backgammon, mat};
use philos_core::{Game, Rng};

use super::{START, case, import, warnings};
use crate::{MATCH, read, scores};

const CASES: [&str; 13] = [
    "banner",
    "curly-quotes",
    "end-mark",
    "forfeit",
    "gnubg-auto-doubles",
    "gnubg-nackgammon-raccoons",
    "half-play",
    "jacoby-untagged",
    "left-match",
    "no-roll",
    "resign-word",
    "resigned-row",
    "set-position",
];

/// A match of that `length` with an opening, and then the `rows` from line 5. `|` begins the right column.
fn opened(length: u8, rows: &str) -> String {
    let text = format!(
        "{length} point match\nGame 1\nAsh : 0|Birch : 0\n1) 31: 8/5 6/5|42: 8/4 6/4\n{rows}\n"
    );
    text.replace('|', &" ".repeat(30))
}

/// The scores, and how the match ended if it did; or the error.
fn outcome(text: &str) -> String {
    match read(text).map(|record| record.replay::<Backgammon>().unwrap()) {
        Ok(game) => format!(
            "{}{}",
            game.scores(),
            game.ending().map_or(String::new(), |end| format!(", {end}"))
        ),
        Err(error) => error.to_string(),
    }
}

#[test]
fn each_case_has_its_outcome_and_warns_on_these_lines() {
    let expected: [(_, &[u64]); 13] = [
        ("1 0", &[1, 2, 3]),
        ("1 0", &[]),
        ("1 0", &[]),
        ("0 0, player 1 resigned", &[9]),
        ("4 6, the last round is played", &[5, 10, 15]),
        ("3 12, the last round is played", &[]),
        ("0 1", &[10]),
        ("0 1, the last round is played", &[50]),
        ("4 0, the target is reached", &[12]),
        ("1 0", &[]),
        ("0 1", &[]),
        ("0 1", &[]),
        ("0 0", &[]),
    ];
    for (name, (result, lines)) in CASES.into_iter().zip(expected) {
        let text = case(name);
        let warned: Vec<_> = import(&text).warnings.iter().filter_map(|one| one.line).collect();
        assert_eq!((outcome(&text).as_str(), &warned[..]), (result, lines), "{name}");
        assert!(mat::looks_like(&text), "{name}");
    }
    let record = |name| read(case(name)).unwrap();
    assert_eq!(record("curly-quotes").tag("Site"), Some("Elm Club"));
    assert_eq!(record("jacoby-untagged").rules(), "length=0 dead-cube=allowed jacoby=on");
    assert!(record("gnubg-auto-doubles").rules().ends_with("beavers=on auto-doubles=2"));
    assert!(record("gnubg-nackgammon-raccoons").rules().ends_with("start=nackgammon raccoons=on"));
    let set: Backgammon = record("set-position").replay().unwrap();
    assert_eq!(set.position().unwrap().to_string(), "mGfwATCwt+ABMA:MAFgAAAAAAAE");
}

#[test]
fn a_game_or_a_match_is_given_up_in_any_programs_words() {
    for (rows, expected, warned) in [
        ("2) 00:|Wins 2 points", "0 2", 0),
        ("2) 65: 24/18 ???|Wins 1 point", "0 1", 1),
        ("2) 65: Illegal play (7;0;0)|Wins 1 point", "0 1", 1),
        ("2) Resign gammon|Wins 2 points", "0 2", 0),
        ("2) Resigns backgammon", "0 3", 0),
        ("2) Wins 1 point|Resign normal", "1 0", 0),
        ("2) Resign gammon|Wins 1 point", "0 1", 1),
        ("2) Resigned Game\n Wins 1 points", "1 0", 0),
        ("2)|Resigned Match\n|Wins 1 points", "0 1, player 0 resigned", 1),
        ("2)|Wins 1 point and the    Match", "0 1, player 0 resigned", 1),
        ("2)\n|Wins 7 points and the match", "0 0, player 0 resigned", 1),
        ("2) 65: ????|Wins 2008 point", "0 1, player 0 resigned", 2),
        ("2) Doubles ==> 2\n|Drops\n Wins 1 point", "1 0", 0),
        ("2) Doubles => 2|Takes gladly", "0 0", 1),
        ("2) 65:       Wins 1 point", "1 0", 0),
        ("2) 65:|Wins 1 point", "0 1", 0),
        ("2) Doubles => 2\n Wins 2 points", "2 0", 0),
        ("2) Doubles => 2\n Wins 6 points", "3 0", 1),
        ("2) Doubles => 2\n Wins 2 points\nGame 2\nAsh : 1|Birch : 0", "1 0", 1),
    ] {
        let text = opened(7, rows);
        assert_eq!((outcome(&text).as_str(), warnings(&text).len()), (expected, warned), "{rows}");
    }
}

#[test]
fn what_is_wrong_or_ambiguous_is_an_error_with_its_cause() {
    for (rows, cause) in [
        (
            "2) 65: 24/18|21: 24/21\n Wins 1 point",
            "line 5 (game 1 row 2): `65: 24/18`: you must play as many",
        ),
        ("2) 65: 24/18", "you must play as many"),
        ("2) 65: 24/19|Wins 1 point", "your opponent holds the 19 point"),
        ("2) 65: Illegal play (7;0;0)|21: 24/21", "went on from an illegal play"),
        ("2) 00: ????\n3) 65: 24/13", "a player has given up on line 5"),
        ("2) 00: 24/13", "a play needs a roll"),
        ("2) Resigned Game", "line 5: `Resigned Game`: no `Wins` says who wins"),
        ("2) Resigns", "no `Wins` says who wins"),
        ("2) Wins 5 points", "player 0 cannot win 5 here"),
        ("Page 2\n2) 65: 24/13", "line 5: expected a game"),
        ("2) 6", "line 5: expected a game"),
        ("; Set Pos=-b----E-C/0", "line 5: `Set Pos`: expected a board"),
        (&format!("; Set Pos={START}/0"), "line 5: `Set Pos`: the board or the cube is changed"),
        (" Wins 1 point\nGame 2\nBirch : 1|Ash : 0", "line 7: the players have changed columns"),
    ] {
        let told = outcome(&opened(7, rows));
        assert!(told.contains(cause), "{rows}: {told}");
    }
    let fourth = opened(0, "2) Doubles => 2|Beavers => 4\n3) Raccoons => 8|Beavers => 16");
    assert!(outcome(&fourth).ends_with("a raccoon cannot be doubled again at once"));
    let denied = format!("; [Jacoby \"Off\"]\n{}", case("jacoby-untagged"));
    assert!(outcome(&denied).contains("player 1 cannot win 1 here"));
    assert!(outcome("; only a comment").contains("`7 point match` is missing"));
}

#[test]
fn a_match_that_goes_wrong_gives_its_sound_beginning() {
    let failed = import(MATCH.replace("24/13", "24/19/13"));
    let (whole, partial) = (read(MATCH).unwrap(), failed.partial.unwrap());
    assert_eq!((failed.game.unwrap_err().line, scores(&partial).as_str()), (15, "0 2"));
    assert!(partial.events().eq(whole.events().take(13)) && partial.tags().eq(whole.tags()));
}

#[test]
fn automatic_doubles_are_found_from_the_cube_the_points_or_the_next_score() {
    for (rows, expected, options) in [
        ("2) Doubles => 4|Drops\n Wins 2 points", "2 0", "auto-doubles=1"),
        ("2) Doubles => 8|Takes\n Wins 16 points", "16 0", "auto-doubles=2"),
        ("2) Wins 4 points", "4 0", "auto-doubles=1"),
        ("2) Wins 2 points", "2 0", "dead-cube=allowed"),
        (
            "2) Doubles => 2|Drops\n Wins 1 point\nGame 2\nAsh : 4|Birch : 0",
            "4 0",
            "auto-doubles=2",
        ),
        (
            "2) Doubles => 2|Beavers => 4\n3) Raccoons => 8|Drops\n Wins 4 points",
            "4 0",
            "raccoons=on",
        ),
    ] {
        let record = read(opened(0, rows)).unwrap();
        assert!(
            scores(&record) == expected && record.rules().ends_with(options),
            "{rows}: {record}"
        );
    }
    assert_eq!(
        warnings(&opened(0, "2) Wins 4 points")),
        ["line 2: the stakes show automatic doubles to 2"]
    );
    let denied = format!("; [AutoDoubles \"0\"]\n{}", opened(0, "2) Doubles => 4"));
    assert!(outcome(&denied).ends_with("the cube would go to 2"));

    let imported = case("jacoby-untagged").replace("Wins 1", "Wins 3") + "Game 2\nA : 0  B : 1";
    assert!(read(imported).unwrap().rules().ends_with("jacoby=on"));

    // The loser has a checker in the winner's home, so only the Jacoby rule and a cube of 4 give 4.
    let both = read(case("jacoby-untagged").replace("Wins 1", "Wins 4")).unwrap();
    assert!(both.rules().ends_with("jacoby=on auto-doubles=2"), "{}", both.rules());
}

#[test]
fn set_pos_gives_the_board_the_cube_and_the_player_on_roll() {
    let position = |set: &str, rows: &str| {
        let text = format!("7 point match\nGame 1\nA : 1   B : 2\n; Set Pos={set}\n{rows}");
        let start: Backgammon = read(text.replace('|', &" ".repeat(30))).unwrap().start().unwrap();
        start.xgid().map(|id| id.to_string())
    };
    // An XGID has player 1 in capitals, and numbers the board for that player.
    let (board, turned) = ("-A-B--------------------a-", "XGID=-A--------------------b-a-");
    for (cube, rows, fields) in [
        ("0", "1) 21: 3/1 1/0", "0:0:-1"),
        ("1", "1)|66: 1/0", "1:1:1"),
        ("-2", "", "2:-1:-1"),
        ("1", "1) Doubles => 4", "1:-1:-1"),
    ] {
        assert_eq!(
            position(&format!("{board}/{cube}"), rows),
            Some(format!("{turned}:{fields}:00:2:1:0:7:10"))
        );
    }
    assert_eq!(position(&format!("{START}/0"), "1) 31: 8/5 6/5"), None);

    let nackgammon = "; Set Pos=-bb---D-C---dD---c-d---BB-/0\n1) 31: 23/20 24/23\n Wins 1 point\n";
    let record = read(format!("3 point match\nGame 1\n{nackgammon}Game 2\n{nackgammon}")).unwrap();
    assert!(record.rules().ends_with("start=nackgammon") && scores(&record) == "2 0");
}

#[test]
fn a_word_processors_marks_and_an_end_mark_read_as_the_clean_file() {
    let clean = case("set-position").replace("13/7 8/7", "13-7 8-7");
    let quoted = |open, close| {
        clean.replace(" \"", &format!(" {open}")).replace("\"]", &format!("{close}]"))
    };
    for text in [
        quoted('“', '”'),
        quoted('„', '“'),
        quoted('«', '»'),
        clean.replace('-', "–"),
        clean.replace("--", "—"),
        clean.replace(' ', "\u{202f}"),
        clean.replace(' ', " \u{200b}").replace("Birch", "Bir\u{ad}ch"),
        clean.replace('\n', "\u{2060}\n\u{feff}").replace("point", "po\u{200d}int"),
        format!("{}\u{1a}", clean.trim_end()),
        format!("{clean}\u{1a}\r\n\0\0\0"),
    ] {
        assert_eq!(import(&text), import(&clean), "{text}");
    }
}

#[test]
fn words_around_and_between_matches_are_passed_over_with_a_warning() {
    let one = opened(3, " Wins 1 point");
    let text = format!(
        "Final, 12/05/2024 at 12:30\nGame 1\n{one}* * *\nNext match\n{one}Ash : 1  Birch : 0\nBye\n"
    );
    let both = mat::import_all(text.as_bytes()).map(|import| {
        assert_eq!(import.game, read(&one));
        import.warnings.iter().map(|warning| warning.line.unwrap()).collect()
    });
    assert_eq!(both.collect::<Vec<Vec<_>>>(), [&[1, 2][..], &[8, 9, 15, 16]]);
    assert_eq!(
        warnings(&opened(3, "Sent from home")),
        ["line 5: the text `Sent from home` is passed over"]
    );
}

#[test]
fn a_tag_that_is_not_used_gives_a_warning() {
    for (tags, warning) in [
        ("; [Site Elm]", "line 1: `[Site Elm]` is passed over"),
        ("; [Crawford \"Maybe\"]", "line 1: `Maybe` is no value of `Crawford`"),
        ("; [CubeLimit \"many\"]", "line 1: `many` is no value of `CubeLimit`"),
        ("; [CubeLimit \"1\"]", "line 1: the cube passes its limit"),
        ("; [Forfeit \"yes\"]", "line 1: `yes` is no value of `Forfeit`"),
        (
            "; [Site \"A\"]\n; [site \"B\"]",
            "line 2: the tag `site` comes again; that of line 1 counts",
        ),
    ] {
        let told = warnings(&format!("{tags}\n{}", opened(3, "2) Doubles => 2")));
        assert!(told.len() == 1 && told[0].starts_with(warning), "{told:?}");
    }
    assert!(
        warnings(&opened(3, "; [Site \"A\"]"))[0]
            .starts_with("line 5: the tag `Site` is not above")
    );
}

#[test]
fn the_players_tags_follow_the_columns() {
    let tags = "; [Player 1 \"Birch\"]\n; [Player 2 \"Ash\"]\n; [Player 1 Elo \"1800\"]\n";
    let record = read(format!("{tags}{}", opened(3, ""))).unwrap();
    assert!(record.tags().eq([
        ("Player_1", "Ash"),
        ("Player_2", "Birch"),
        ("Player_2_Elo", "1800")
    ]));
}

#[test]
fn other_formats_do_not_look_like_a_match() {
    for other in [
        "",
        "[Event \"x\"]\n\n1. e4 {\n7 point match\n} *",
        "1. 11-15 { a\n7 point match\n}",
        "philos 1\ngame backgammon\n7 point match",
        "variant = 'NT'\n_note = '''\n7 point match\n'''",
        "A 7 point match",
    ] {
        assert!(!mat::looks_like(other), "{other}");
    }
    for title in ["[Final]", "Philos club {2024}", "variant=1", "1. Round", "; [Event \"{\"]"] {
        assert!(mat::looks_like(&format!("{title}\r{MATCH}")), "{title}");
    }
    assert!(mat::looks_like(&MATCH.replace("3 point match", "")));
}

#[test]
fn no_mutation_panics_and_all_that_is_read_replays_and_is_written_back() {
    let pieces = [
        "\n",
        " ",
        "0",
        "2",
        "4",
        ":",
        ")",
        "/",
        "-",
        "é",
        "\u{200b}",
        "\0",
        "\"",
        " 00: ",
        " Wins 2008 ",
        " Wins 4 ",
        " Resign gammon ",
        " Resigned Match ",
        " Beavers ",
        " Takes ",
        " Drops ",
        " Losses 2 ",
        " match",
        "\nGame 2\n",
        "\n0 point match\n",
        "; [AutoDoubles \"12\"]\n",
        "\n; Set Pos=-A-B--------------------a-/-9\n",
        "4294967295",
    ];
    let (mut rng, files) = (Rng::new(2), CASES.map(case));
    let mut whole = 0;
    for _ in 0..6000 {
        let mut bytes = rng.choose(&files).unwrap().as_bytes().to_vec();
        for _ in 0..=rng.below(3) {
            let at = rng.below(bytes.len() as u64 + 1) as usize;
            let end = bytes.len().min(at + [0, 0, 1, 9, 40][rng.below(5) as usize]);
            bytes.splice(at..end, rng.choose(&pieces).unwrap().bytes());
        }
        let shown = String::from_utf8_lossy(&bytes);
        mat::looks_like(&shown);
        for import in mat::import_all(&bytes) {
            let is_whole = import.game.is_ok();
            whole += u32::from(is_whole);
            let Some(record) = import.into_sound_part() else { continue };
            let written = match mat::write(&record) {
                Err(mat::WriteError::Position) if !is_whole => continue,
                written => written.unwrap_or_else(|error| panic!("{error}\n{shown}")),
            };
            let again =
                read(&written).unwrap_or_else(|error| panic!("{error}\n{shown}\n{written}"));
            assert_eq!(
                (outcome(&written), again.rules()),
                (outcome(&mat::write(&again).unwrap()), record.rules()),
                "{shown}"
            );
            assert_eq!(scores(&again), scores(&record), "{shown}");
        }
    }
    assert!(whole > 1000, "{whole}");
}
