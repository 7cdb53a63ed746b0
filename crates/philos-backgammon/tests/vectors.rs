//! Right answers from GNU Backgammon.

use philos_backgammon::{Backgammon, Illegal, Phase, Position, Roll, Rules};
use philos_core::{Game, ParseError, Viewer};
use philos_testkit::{Row, rows, sorted};

fn position_and_roll(row: &Row) -> (Position, Roll) {
    (row["position"].parse().unwrap(), row["dice"].parse().unwrap())
}

#[test]
fn each_roll_has_these_results() {
    for row in rows!("plays").into_iter().chain(rows!("reported")) {
        let (position, roll) = position_and_roll(&row);
        let mut results = Vec::new();
        position.for_each_move(roll, |_, result| results.push(result));
        assert_eq!(sorted(&results), row["results_opponent_on_roll"], "{position} {roll}");
        assert_eq!(position.count_moves(roll).to_string(), row["count"]);
        assert!(position.moves(roll).iter().map(|&play| position.after(play)).eq(results));
    }
}

#[test]
fn the_workload_has_819_477_results() {
    let positions = include_str!("data/workload.txt").lines().map(str::parse::<Position>);
    assert_eq!(positions.map(|position| position.unwrap().perft(1)).sum::<u64>(), 819_477);
}

fn cause(error: ParseError<Illegal>) -> &'static str {
    match error {
        ParseError::Syntax(_) => "syntax",
        ParseError::Illegal(Illegal::Ambiguous { .. }) => "ambiguous",
        ParseError::Illegal(Illegal::BarFirst) => "bar-first",
        ParseError::Illegal(Illegal::Blocked(_)) => "blocked",
        ParseError::Illegal(Illegal::DiceLeft { .. }) => "dice-left",
        ParseError::Illegal(Illegal::LargerDie(_)) => "larger-die",
        ParseError::Illegal(Illegal::NoChecker(_)) => "no-checker",
        ParseError::Illegal(Illegal::NotAllHome(_)) => "not-all-home",
        ParseError::Illegal(Illegal::OversizeDie { .. }) => "oversize-die",
        ParseError::Illegal(Illegal::TooManySteps(_)) => "too-many-steps",
        ParseError::Illegal(Illegal::WrongDistance { .. }) => "wrong-distance",
        ParseError::Illegal(other) => panic!("{other}"),
    }
}

#[test]
fn typed_plays_give_these_results_or_refusals() {
    for row in rows!("notation") {
        let (position, roll) = position_and_roll(&row);
        let read = position.parse_move(roll, &row["text"]);
        let result = read.map_or("-".into(), |play| position.after(play).to_string());
        let expected = (&row["result_opponent_on_roll"], row["rejection"].as_str());
        assert_eq!((&result, read.err().map_or("-", cause)), expected, "{row:?}");

        let game =
            Backgammon::from_position("cube=off".parse().unwrap(), &row["position"]).unwrap();
        let game = game.apply(game.parse(&format!("dice {roll}")).unwrap()).unwrap();
        let in_game = game.parse(&row["text"]).map(|event| event.to_string());
        assert_eq!(in_game.map_err(cause), read.map(|play| play.to_string()).map_err(cause));
    }
}

#[test]
fn ids_are_read_and_written() {
    for row in rows!("ids") {
        let gnu = format!("{}:{}", row["position_id"], row["match_id"]);
        let game = Backgammon::from_position(Rules::default(), &gnu).unwrap();
        assert_eq!(game.position().unwrap().to_string(), gnu);
        assert_eq!(game.xgid().map_or("-".into(), |id| id.to_string()), row["xgid"]);
        if row["xgid"] != "-" {
            assert_eq!(Backgammon::from_position(Rules::default(), &row["xgid"]), Ok(game.clone()));
        }

        let view = game.view(Viewer::Public);
        let flag = |set: bool| u8::from(set).to_string();
        for (column, value) in [
            ("player0", view.sides()[0].to_string()),
            ("player1", view.sides()[1].to_string()),
            ("on_roll", view.player.to_string()),
            ("to_act", game.turn().player().unwrap_or(view.player).to_string()),
            ("dice", game.roll().map_or("00".into(), |roll| roll.to_string().replace(' ', ""))),
            ("cube", view.cube.value.to_string()),
            ("cube_owner", view.cube.owner.map_or("centre".into(), |owner| owner.to_string())),
            ("doubled", flag(view.phase == Phase::Doubled)),
            ("resigned", view.concession.map_or(0, |offer| offer.win.points()).to_string()),
            ("length", view.rules.length.to_string()),
            ("score0", game.scores()[0].to_string()),
            ("score1", game.scores()[1].to_string()),
            ("crawford", flag(view.crawford)),
            ("jacoby", flag(view.rules.jacoby)),
        ] {
            assert_eq!(value, row[column], "{column} of {gnu}");
        }
    }
}
