//! A session's clock.

use philos::{
    Builtin, Game, Player, Session, chess::Chess, clock::TimeControl, host::Waiting,
    maumau::MauMau, poker::Poker, rummy::Rummy,
};

use crate::{reloaded, seconds, session};

const P0: Player = Player(0);
const P1: Player = Player(1);

fn timed<G: Builtin>(rules: &str, control: &str) -> Session<G> {
    let mut game = session(rules, 7, "human");
    game.set_clock(control.parse::<TimeControl>().unwrap()).unwrap();
    game.tick(seconds(0));
    game
}

fn dials<G: Builtin>(game: &Session<G>) -> Vec<u64> {
    Player::all(game.game().players())
        .map(|seat| game.clock().unwrap().remaining(seat).unwrap().as_secs())
        .collect()
}

fn at<G: Builtin>(game: &mut Session<G>, now: u64, text: &str) {
    assert_eq!(game.tick(seconds(now)), None);
    game.send(game.game().turn().player().unwrap(), text).unwrap();
}

#[test]
fn the_clock_is_pressed_once_in_a_turn_of_several_moves() {
    let mut game = timed::<Rummy>("", "60+10");
    at(&mut game, 3, "stock");
    assert_eq!((dials(&game), game.on_the_clock()), (vec![57, 60], Some(P0)));
    let discard = game.moves(P0).pop().unwrap().to_string();
    at(&mut game, 5, &discard);
    assert_eq!((dials(&game), game.on_the_clock()), (vec![65, 60], Some(P1)));
}

#[test]
fn a_deal_between_two_moves_of_one_player_makes_them_two_turns() {
    let mut game = timed::<Poker>("variant=holdem players=2", "60+10");
    at(&mut game, 1, "call");
    let second = game.game().turn().player().unwrap();
    at(&mut game, 2, "check");
    assert_eq!((game.on_the_clock(), dials(&game)), (Some(second), vec![69, 69]));
}

#[test]
fn thirty_seconds_a_move_start_afresh_and_are_not_saved_up() {
    let mut game = timed::<Chess>("", "30 seconds a move");
    at(&mut game, 29, "e4");
    at(&mut game, 30, "e5");
    assert_eq!((dials(&game), game.until_flag()), (vec![30, 30], Some(seconds(30))));
    assert_eq!(game.tick(seconds(60)), Some(P0));
    assert_eq!((game.waiting(), game.save().events().last()), (Waiting::Over, Some("flag 0")));
}

#[test]
fn an_hourglass_gives_the_opponent_what_is_used() {
    let mut game = timed::<Chess>("", "*180");
    at(&mut game, 20, "e4");
    at(&mut game, 25, "e5");
    assert_eq!(dials(&game), [165, 195]);
}

#[test]
fn a_control_without_a_limit_never_runs_out() {
    for control in ["-", "?"] {
        let mut game = timed::<Chess>("", control);
        at(&mut game, u64::MAX, "e4");
        assert_eq!((game.until_flag(), reloaded(&game).clock()), (None, game.clock()));
        assert_eq!(game.clock().unwrap().control().to_string(), control);
    }
}

#[test]
fn an_undo_rewinds_the_clock_even_after_a_load() {
    let mut game = timed::<Chess>("", "2/100+1:50");
    let mut shown = Vec::new();
    for (now, mv) in [(5, "e4"), (12, "e5"), (20, "Nf3"), (21, "Nc6")] {
        shown.push(game.clock().cloned());
        at(&mut game, now, mv);
    }
    game.tick(seconds(30));
    assert_eq!(dials(&game), [130, 144]);

    let mut loaded = reloaded(&game);
    assert_eq!((loaded.tick(seconds(9000)), loaded.clock()), (None, game.clock()));
    while loaded.undo().is_ok() {
        assert_eq!(loaded.clock().cloned(), shown.pop().unwrap());
    }
    assert!(shown.is_empty());
}

#[test]
fn time_can_be_given_until_it_has_run_out() {
    let mut game = timed::<Chess>("", "10");
    game.tick(seconds(8));
    game.give_time(P0, seconds(15)).unwrap();
    assert_eq!((game.tick(seconds(20)), dials(&reloaded(&game))), (None, vec![5, 10]));
    assert_eq!(game.tick(seconds(25)), Some(P0));
    assert_eq!(game.give_time(P0, seconds(1)).unwrap_err().code(), "out-of-time");
    assert_eq!(
        session::<Chess>("", 1, "human").give_time(P0, seconds(1)).unwrap_err().code(),
        "no-clock"
    );
}

#[test]
fn the_others_play_on_after_a_flag_with_all_their_time() {
    let mut game = timed::<MauMau>("players=3 leaving=drop-out", "10");
    assert_eq!(game.tick(seconds(500)), Some(P0));
    assert_eq!((game.waiting(), dials(&game)), (Waiting::Move(P1), vec![0, 10, 10]));
}

#[test]
fn a_damaged_line_of_the_clock_is_named() {
    for note in ["spent 0 5", "control 5\ntag philos.clock spent 2 1", "control soon"] {
        let record = format!("philos 1\ngame chess\n\ntag philos.clock {note}\n").parse().unwrap();
        let error = Session::<Chess>::load(&record, None).unwrap_err();
        assert_eq!(error.line(), Some(3 + note.lines().count() as u64), "{error}");
    }
}
