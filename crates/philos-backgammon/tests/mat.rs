//! Reading and writing match files.

mod match_files;

use std::fs;

use philos_backgammon::{
    Backgammon, Move,
    mat::{self, Fault, ReadError},
};
use philos_core::{Event, Game, Record, Rng, Table, explore, table::Sender};
use philos_testkit::{corpus, read_rows};

const MATCH: &str = r#"; A 3-point match
; [Event Date "2026"]

 3 point match

 Game 1
 Zoë 2 : 0                       b@c : 0
  1)                             13: 8/5 6/5
  2)  Doubles => 2                Takes
  3) 64: 24/14                   55: 13/3(2)
  4) 21: ????                     Wins 2 points

 Game 2
 Zoë 2 : 0                       b@c : 2
  1) 65: 24/13                    Losses 1 point
      Wins 1 point
"#;

fn read(text: impl AsRef<[u8]>) -> Result<Record, ReadError> {
    let [record] = mat::read_all(text.as_ref()).collect::<Vec<_>>().try_into().unwrap();
    record
}

fn scores(record: &Record) -> String {
    record.replay::<Backgammon>().unwrap().scores().to_string()
}

#[test]
#[ignore = "needs PHILOS_CORPUS"]
fn corpus_of_real_files_is_read() {
    let folder = corpus("mat").unwrap();
    for row in read_rows(&format!("{folder}/expected.tsv")) {
        let record = match read(fs::read(format!("{folder}/{}", row["file"])).unwrap()) {
            Ok(record) => record,
            Err(error) => {
                assert!(matches!(error.fault, Fault::Action { .. }), "{row:?}: {error}");
                assert_eq!(
                    format!("illegal play in game {} row {}", error.game, error.row.unwrap()),
                    row["error"],
                    "{error}"
                );
                continue;
            }
        };
        let mut plays = 0;
        let game: Backgammon = record
            .replay_with(|_, event| plays += u32::from(matches!(event, Event::Move(Move::Play(_)))))
            .unwrap();
        let found = format!("{} {} {plays} {} -", game.rules().length, game.round(), game.scores());
        assert_eq!(
            found,
            ["length", "games", "plays", "score0", "score1", "error"]
                .map(|column| &*row[column])
                .join(" "),
            "{row:?}"
        );
        assert!(
            read(mat::write(&record).unwrap()).unwrap().events().eq(record.events()),
            "{row:?}"
        );
    }
}

#[test]
fn columns_cube_actions_and_resignations_are_read() {
    let record = read(MATCH).unwrap();
    let events = "dice 1 3, 8/5 6/5, double, take, dice 6 4, 24/18 18/14, roll, dice 5 5, 13/8 13/8 8/3 8/3, dice 2 1, \
                  concede 0 1, accept, dice 6 5, 24/18 18/13, concede 1 1, accept";
    let typed: Record = format!(
        "philos 1\ngame backgammon\nrules {}\n{}",
        record.rules(),
        events.replace(", ", "\n")
    )
    .parse()
    .unwrap();
    assert_eq!(typed.replay::<Backgammon>().unwrap(), record.replay().unwrap());
    assert_eq!((scores(&record).as_str(), record.rules()), ("1 2", "length=3 dead-cube=allowed"));
    assert!(record.tags().eq([("Player_1", "Zoë 2"), ("Player_2", "b@c"), ("Event_Date", "2026")]));
}

#[test]
fn encodings_line_ends_tabs_and_letter_case_do_not_matter() {
    let latin_1: Vec<u8> = MATCH.chars().map(|c| c as u8).collect();
    let texts = [
        format!("\u{feff}{}", MATCH.replace('\n', "\r\n")),
        MATCH.replace('\n', "\r"),
        MATCH.replace("        ", "\t"),
        MATCH
            .replace("Takes", "TAKES")
            .replace("Game", "game")
            .replace(' ', "\u{a0}")
            .replace("ë\u{a0}", "ë "),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([latin_1]) {
        assert_eq!(read(bytes), read(MATCH));
    }
}

#[test]
fn a_last_games_points_may_be_cut_down_or_be_the_length() {
    let last = |points| {
        read(format!(
            "5 point match\nGame 1\nA : 2  B : 0\n1) 31: 8/5 6/5  Doubles => 2\n2) Takes\n Wins {points} points"
        ))
    };
    assert_eq!(
        [2, 3, 4, 5].map(|points| scores(&last(points).unwrap())),
        ["4 0", "6 0", "6 0", "6 0"]
    );
    assert_eq!(
        last(1).unwrap_err().to_string(),
        "line 6: player 0 cannot win 1 here: the board and the cube give something else"
    );
}

#[test]
fn a_bad_match_is_told_by_line_row_and_cause_and_the_next_is_read() {
    for (good, bad, error) in [
        ("24/14", "24/19 24/20", "line 10 (game 1 row 3): `64: 24/19 24/20`: "),
        (
            "24/14",
            "",
            "line 10 (game 1 row 3): `55: 13/3(2)`: the roll 6 4 before it is not played",
        ),
        ("24/14", "resign 0", "line 10 (game 1 row 3): `64: resign 0`: that is no play"),
        ("=> 2", "=> 4", "line 9 (game 1 row 2): `Doubles => 4`: the cube would go to 2"),
        (
            "1)                             13",
            "1) 13",
            "line 9 (game 1 row 2): `Doubles => 2` stands in the wrong column",
        ),
        ("Wins 2 points", "", "line 13: the game before this one has no result"),
        ("b@c : 2", "b@c : 1", "line 14: the score is 0 to 2 by the games so far"),
        (
            "Losses 1 point",
            "Doubles => 2",
            "line 15 (game 2 row 1): `Doubles => 2`: nobody may double in the Crawford game",
        ),
        (
            "  4) ",
            "  4 ",
            "line 11: expected a game, its score, a numbered row or a result, but found `4 21:",
        ),
        ("Event Date", "Variation", "line 2: the variant `2026` is not supported"),
        ("3 point", "100 point", "line 2: option `length` takes 0 to 99, not `100`"),
    ] {
        let file = MATCH.replacen(good, bad, 1) + MATCH;
        let [first, second] =
            mat::read_all(file.as_bytes()).collect::<Vec<_>>().try_into().unwrap();
        let told = first.unwrap_err().to_string();
        assert!(told.starts_with(error) && second == read(MATCH), "{told}");
    }
    assert_eq!(read(MATCH.replace(" 3 point match", "")).unwrap_err().fault, Fault::NoLength);
    assert_eq!(read(vec![b' '; mat::MOST_BYTES + 1]).unwrap_err().fault, Fault::TooLarge);
}

#[test]
fn no_damage_makes_the_reader_panic_or_give_a_record_that_does_not_replay() {
    let mut rng = Rng::new(1);
    for _ in 0..3000 {
        let mut bytes = MATCH.as_bytes().to_vec();
        for _ in 0..2 {
            bytes[rng.below(MATCH.len() as u64) as usize] =
                *rng.choose(b"0129:)/ \n;\"\xff?*(").unwrap();
        }
        for record in mat::read_all(&bytes).flatten() {
            assert_eq!(scores(&read(mat::write(&record).unwrap()).unwrap()), scores(&record));
        }
    }
}

#[test]
fn random_matches_come_back_with_their_scores_whatever_the_names() {
    let all_rules = [
        "",
        "length=1",
        "length=5 crawford=off",
        "length=3 cube=off",
        "length=0 rounds=4 jacoby=on beavers=on",
    ];
    for (seed, rules) in (0..50).zip(all_rules.iter().cycle()) {
        let (mut table, mut rng) =
            (Table::<Backgammon>::new(rules.parse().unwrap(), seed).unwrap(), Rng::new(seed));
        while let Some(event) = explore::random_event(table.game(), &mut rng) {
            let said = ["concede 0 2", "concede 1 1", "concede 1 3", "flag 1"]
                .get(rng.below(400) as usize);
            if said.is_none_or(|text| table.send(Sender::Host, text).is_err()) {
                table.submit(Sender::Host, event).unwrap();
            }
        }
        let mut record = table.record();
        for (tag, value) in [
            ("Player_1", "; 1) 31: 8/5\n Game 2"),
            ("Player_2", "Wins 1 : 2"),
            ("Event", "\"]\n5 point match"),
        ] {
            record.set_tag(tag, value).unwrap();
        }
        let text = mat::write(&record).unwrap();
        let back: Backgammon =
            read(&text).unwrap_or_else(|error| panic!("{error}\n{text}")).replay().unwrap();
        assert_eq!(
            (back.scores(), back.places()),
            (table.game().scores(), table.game().places()),
            "{text}"
        );
    }
}

#[test]
fn a_start_after_the_crawford_game_and_an_unfinished_session_come_back_alike() {
    let after_crawford =
        "rules dead-cube=allowed\nposition 4HPwATDgc/ABMA:MABgACAACAAE\n\ndice 3 1\n8/5 6/5";
    for text in [
        after_crawford,
        &format!("{after_crawford}\ndouble\ntake"),
        "rules length=0 rounds=5 dead-cube=allowed\n\ndice 3 1\n8/5 6/5\ndouble\ndrop",
    ] {
        let record: Record = format!("philos 1\ngame backgammon\n{text}\n").parse().unwrap();
        let written = mat::write(&record).unwrap();
        let state = |record: &Record| record.replay::<Backgammon>().unwrap();
        assert_eq!(state(&read(&written).unwrap()), state(&record), "{written}");
    }
    let untagged =
        " 3 point match\n Game 1\n A : 2   B : 1\n 1) 31: 8/5 6/5     Doubles => 2\n 2) Takes";
    assert!(read(untagged).is_ok());
}

#[test]
fn a_tag_between_games_is_a_comment_and_a_lone_loss_is_scored() {
    let game = |number, score| {
        format!(" Game {number}\n A : {score}   B : 0\n 1) 31: 8/5 6/5      Losses 2 points\n")
    };
    let text = format!(" 7 point match\n{}; [Annotator \"x\"]\n{}", game(1, 0), game(2, 2));
    assert_eq!(scores(&read(&text).unwrap()), "4 0");
    let endless = text.replace("Losses 2 points", "Doubles => 99999999999");
    assert!(read(endless).unwrap_err().to_string().contains("the cube would go to 2"));
}

#[test]
fn the_crawford_tag_means_nothing_for_money() {
    let rules = |tags| read(format!("{tags}\n 0 point match\n")).unwrap().rules().to_owned();
    assert_eq!(rules("; [Crawford \"Off\"]"), rules(""));
}

#[test]
fn a_quote_in_a_name_is_written_alike_in_its_tag_and_in_the_score() {
    let record = read(" 3 point match\n Game 1\n Al \"Ace\" : 0      Bo : 0\n").unwrap();
    assert_eq!(mat::write(&record).unwrap().matches("Al 'Ace'").count(), 2);
}
