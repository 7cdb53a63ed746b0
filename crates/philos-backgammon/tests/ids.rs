//! Positions as text, beyond what the vectors hold.

use philos_backgammon::{Backgammon, Ending, Phase};
use philos_core::{Game, Player, Turn, Viewer};
use philos_testkit::{Play, start};

const BOARD: &str = "XGID=-b----E-C---eE---c-e----B-";

fn load(rules: &str, text: &str) -> Result<Backgammon, String> {
    Backgammon::from_position(rules.parse().unwrap(), text).map_err(|error| error.to_string())
}

fn reloaded(game: &Backgammon) -> Backgammon {
    load("", &game.position().unwrap().to_string()).unwrap()
}

#[test]
fn a_bare_position_id_is_player_0_about_to_roll() {
    let game = load("length=3", "4HPwATDgc/ABMA").unwrap();
    assert_eq!((game.turn(), game.listed()), (Turn::Player(Player(0)), "double, roll".into()));
    assert_eq!(game.rules().length, 3);
    assert_eq!(load("cube=off", "4HPwATDgc/ABMA").unwrap().view(Viewer::All).phase, Phase::Rolling);
}

#[test]
fn ids_are_read_with_their_labels() {
    let plain = load("", "4HPwATDgc/ABMA:cAngAAAAAAAE").unwrap();
    for text in [
        " GNUbg ID: 4HPwATDgc/ABMA:cAngAAAAAAAE\r\n",
        "Position ID: 4HPwATDgc/ABMA Match ID: cAngAAAAAAAE",
        "4HPwATDgc/ABMA cAngAAAAAAAE",
        "xgid=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:7:10",
        "-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:7",
    ] {
        assert_eq!(load("", text).as_ref(), Ok(&plain), "{text}");
    }
}

#[test]
fn a_position_that_is_loaded_widens_the_options_as_needed() {
    for (rules, fields, settled) in [
        ("", "8:1:1:D:0:0:0:0:10", "length=0 cube-limit=512"),
        ("cube=off", "1:1:1:D:5:0:0:7:10", "dead-cube=allowed"),
        ("crawford=off", "0:0:1:00:6:0:1:7:10", ""),
        ("length=0 rounds=9 jacoby=on", "0:0:1:00:0:0:0:5:10", "length=5"),
        ("", "0:0:1:00:0:0:3:0:10", "length=0 jacoby=on beavers=on"),
    ] {
        assert_eq!(load(rules, &format!("{BOARD}:{fields}")).unwrap().rules().to_string(), settled);
    }
}

#[test]
fn a_beaver_is_read_and_written() {
    let text = format!("{BOARD}:0:0:1:B:0:0:2:0:10");
    let game = load("", &text).unwrap();
    assert_eq!(game, load("", &format!("{BOARD}:0:0:1:D:0:0:2:0:10")).unwrap().then("beaver"));
    assert_eq!((game.xgid().unwrap().to_string(), reloaded(&game)), (text, game.clone()));
    // As GNU Backgammon 1.07 writes them.
    assert_eq!(game.position().unwrap().to_string(), "4HPwATDgc/ABMA:QRkAAAAAAAAE");
    assert_eq!(game.then("take").position().unwrap().to_string(), "4HPwATDgc/ABMA:QgkAAAAAAAAE");
}

#[test]
fn a_match_is_loaded_between_games_and_after_the_last() {
    let between = reloaded(&start::<Backgammon>("length=3").then("concede 0 2, accept"));
    let view = between.view(Viewer::All);
    assert_eq!(
        (view.phase, view.crawford, &between.scores()[..]),
        (Phase::Opening, true, &[0, 2][..])
    );
    assert!(between.xgid().is_none());
    assert_eq!(reloaded(&between.then("concede 0 1, accept")).ending(), Some(Ending::Target));
}

#[test]
fn a_wrong_id_is_refused_with_its_cause() {
    for (text, message) in [
        ("".into(), "expected a position ID, such as 4HPwATDgc/ABMA, but found nothing"),
        (
            "4HPwATDgc/ABMA:cAng".into(),
            "expected a match ID, such as cAngAAAAAAAE, but found `cAng`",
        ),
        (format!("{BOARD}:0:0:2:00:0:0:0:7:10"), "XGID: expected the turn: 1 or -1, but found `2`"),
        (
            format!("{BOARD}:0:0:1:71:0:0:0:7:10"),
            "XGID: expected two dice, 00, D or B, but found `71`",
        ),
        (format!("{BOARD}:13:1:1:00:0:0:0:7:10"), "cube: it is above 4096"),
        (format!("{BOARD}:0:0:1:00:0:0:0:100:10"), "length: 100 is more than 99"),
        (
            format!("{BOARD}:0:0:1:00:7:0:0:7:10"),
            "totals: a score has already reached the match's length",
        ),
        (format!("{BOARD}:0:0:1:00:0:0:0:7:10:x"), "XGID: `x` follows its ten fields"),
        (BOARD.replace('B', "C") + ":0:0:1:00:0:0:0:7:10", "a side has more than 15 checkers"),
    ] {
        assert_eq!(load("", &text).unwrap_err(), message);
    }
}
