use philos::{Event, Game, Player, Table, backgammon::Backgammon, chess::Chess, maumau::MauMau};
use philos_bots::{Bot, Evaluation, Playouts, Prospects, Search, Stance};
use philos_testkit::{Play, start};

use crate::{at, expert, says};

const WHITE_HAS_A_QUEEN: &str = "4k3/pppp4/8/8/8/8/PPPP4/3QK3";

#[test]
fn a_draw_is_accepted_only_by_the_side_that_stands_worse() {
    let game: Chess = at(&format!("{WHITE_HAS_A_QUEEN} w - - 0 1"));
    assert_eq!(expert(&game.then("offer 0"), 1), "accept 1");
    assert_ne!(expert(&game.then("offer 1"), 0), "accept 0");
    assert_eq!(expert(&start::<Chess>("").then("offer 0"), 1), "-");
}

#[test]
fn a_draw_is_claimed_only_by_the_side_that_stands_worse() {
    let game = |turn| at::<Chess>(&format!("{WHITE_HAS_A_QUEEN} {turn} - - 100 80"));
    assert!(expert(&game("b"), 1).starts_with("claim 1"));
    assert!(!expert(&game("w"), 0).starts_with("claim"));
}

#[test]
fn a_draw_is_offered_and_accepted_where_nothing_happens() {
    let game = |quiet| at::<Chess>(&format!("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - {quiet} 80"));
    assert!(game(0).parse(&expert(&game(0), 0)).is_ok_and(|e| matches!(e, Event::Move(_))));
    assert_eq!(expert(&game(40), 0), "offer 0");
    assert_eq!(expert(&game(40).then("offer 0"), 1), "accept 1");
}

#[test]
fn a_lost_game_is_not_resigned() {
    let game: Chess = at("7k/8/6K1/8/8/8/8/R7 b - - 0 1");
    assert_eq!(expert(&game, 1), "h8g8");
    assert_eq!(says(&mut Search::with_evaluation(1, Playouts), &game, 1), "h8g8");
}

/// A game in which player 0 has just left out the call.
fn call_left_out() -> MauMau {
    let rules = "players=2 rounds=1 call=second-last".parse().unwrap();
    let mut table = Table::<MauMau>::new(rules, 3).unwrap();
    while table.view(Player(1)).uncalled != Some(Player(0)) {
        let (seat, moves) = (table.turn().player().unwrap(), table.game().moves());
        let wanted =
            |text: String| text.starts_with("play") == (seat.0 == 0) && !text.contains("makao");
        let mv = moves.iter().find(|mv| wanted(mv.to_string())).unwrap_or(&moves[0]);
        table.play(seat, *mv).unwrap();
    }
    table.game().clone()
}

#[test]
fn a_missing_call_is_caught_even_without_knowing_the_game() {
    let game = call_left_out();
    assert_eq!(expert(&game, 1), "catch 1");
    for seed in 0..5 {
        assert_eq!(says(&mut Search::with_evaluation(seed, Playouts), &game, 1), "catch 1");
    }
}

#[test]
fn an_offer_that_changes_nothing_is_not_made() {
    assert_eq!(says(&mut Search::with_evaluation(1, Playouts), &start::<Chess>(""), 1), "-");
}

#[test]
fn a_rejected_offer_is_not_repeated() {
    struct Eager;

    impl Evaluation<Chess> for Eager {
        fn evaluate(&self, _: &Chess) -> Prospects {
            Prospects::from_fn(2, |_| 0.5)
        }

        fn stance(&self, _: &Chess, _: <Chess as Game>::Declaration) -> Stance {
            Stance::For
        }
    }

    let (mut bot, view) =
        (Search::with_evaluation(1, Eager), start::<Chess>("").view(Player(1).into()));
    assert_eq!(bot.choose(&view, Player(1)).unwrap().unwrap().to_string(), "offer 1");
    assert_eq!(bot.choose(&view, Player(1)), Ok(None));
}

/// A race with five checkers a side on each of these three points, in XGID's letters.
fn race(player_0: usize, player_1: usize) -> Backgammon {
    let mut board = [b'-'; 26];
    board[25 - player_0..28 - player_0].fill(b'e');
    board[player_1 - 2..=player_1].fill(b'E');
    at(&format!("XGID={}:0:0:-1:00:0:0:0:7:10", str::from_utf8(&board).unwrap()))
}

#[test]
fn the_cube_follows_the_race() {
    assert_eq!(expert(&race(7, 7), 0), "roll");
    assert_eq!(expert(&race(7, 7).then("double"), 1), "take");
    assert_eq!(expert(&race(6, 8), 0), "double");
    assert_eq!(expert(&race(6, 8).then("double"), 1), "drop");
}

#[test]
fn a_single_game_is_not_accepted_when_a_gammon_is_due() {
    assert_eq!(expert(&race(7, 7).then("concede 1 1"), 0), "accept");
    assert_eq!(expert(&race(3, 15).then("concede 1 1"), 0), "reject");
    assert_eq!(expert(&race(3, 15).then("concede 1 2"), 0), "accept");
}
