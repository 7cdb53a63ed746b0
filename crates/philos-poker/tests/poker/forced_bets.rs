//! Straddles and other blinds, rising levels, and where PokerKit's rulings differ.

use philos_core::{Game, Viewer};
use philos_poker::Poker;
use philos_testkit::{Play, start};

use crate::{deal, dealt, holding, result, table, to_move};

fn bets(game: &Poker) -> Vec<u64> {
    game.view(Viewer::Public).seats.iter().map(|seat| seat.bet).collect()
}

#[test]
fn play_starts_left_of_the_last_straddle_which_is_the_bet_to_raise() {
    let game = table("variant=holdem players=5 straddles=4,8");
    assert_eq!((bets(&game), to_move(&game)), (vec![1, 2, 4, 8, 0], 4));
    assert_eq!(game.choices().unwrap().raise.unwrap().least, 16);
    assert!(game.then("call, call, call, call").listed().contains("check"));
}

#[test]
fn a_table_may_have_one_blind_or_a_blind_on_the_button() {
    for (rules, posted, opener) in
        [("blinds=0,0 straddles=2", [2, 0, 0], 1), ("button-blind=3", [0, 0, 3], 0)]
    {
        let game = table(&format!("variant=holdem players=3 {rules}"));
        assert_eq!((bets(&game), to_move(&game)), (posted.into(), opener));
    }
}

#[test]
fn a_newcomer_posts_once_and_does_not_move_the_opener() {
    let game = table("variant=holdem posts=0,0,0,2");
    assert_eq!((bets(&game), to_move(&game)), (vec![1, 2, 0, 2], 2));
    assert_eq!(bets(&game.then("fold, raise 8, fold, fold")), [0, 1, 2, 0]);
}

#[test]
fn blinds_and_antes_rise_every_so_many_rounds_and_the_last_level_stays() {
    let mut game = table("variant=holdem players=2 levels=2:1/2,5/10/1");
    for (big, ante) in [(2, 0), (2, 0), (10, 1), (10, 1), (10, 1)] {
        let view = game.view(Viewer::Public);
        assert_eq!((view.betting.standing, view.seats[0].staked), (big, ante));
        assert_eq!(view.choices.unwrap().raise.unwrap().least, 2 * big);
        game = dealt(game.then("fold"));
    }
    let stud = dealt(table("variant=razz players=2 levels=1:1/2,3/10").then("bring-in, fold"));
    assert_eq!((stud.listed(), stud.choices().unwrap().call), ("bet 10, bring-in".into(), 3));
}

#[test]
fn in_a_tournament_players_are_placed_by_when_they_ran_out_and_then_by_their_chips() {
    let places = |rules: &str| {
        let rules = format!("variant=holdem stacks=100,30,20,10 {rules}");
        let game =
            holding(&rules, "Ac Ad | 2c 7d | 3c 8d | 4c 9d").then("fold, raise 10, call, fold");
        let game =
            deal(deal(game, "Ah As Kh Qs 5d"), "2c 3c Ac 7d 8d Ad").then("raise 110, call, call");
        deal(game, "Ah As Kh Qs 5d").places().unwrap().to_string()
    };
    assert_eq!([places("levels=1/2"), places("")], ["1 2 3 4", "1 4 3 2"]);
}

#[test]
fn by_pokerkit_a_short_big_blind_counts_for_what_was_posted() {
    let call = |rulings| {
        table(&format!("variant=holdem players=3 blinds=1,4 stacks=50,3,50 rulings={rulings}"))
            .choices()
            .unwrap()
            .call
    };
    assert_eq!([call("standard"), call("pokerkit")], [4, 3]);
}

#[test]
fn by_pokerkit_all_odd_chips_go_to_the_first_winner() {
    let payouts = |rulings| {
        let rules = format!("exchange=none betting=no-limit ante=2,1,1,1 rulings={rulings}");
        let hands = "2c 3c 4c 5c 7d | 2d 3d 4d 5d 7h | 2h 3h 4h 5h 7s | Ac Ad Ah As Kc";
        result(&holding(&rules, hands).then("check, check, check, fold")).payouts.to_string()
    };
    assert_eq!([payouts("standard"), payouts("pokerkit")], ["2 2 1 0", "3 1 1 0"]);
}

#[test]
fn antes_that_are_never_dead_go_back_where_nobody_matches_them() {
    let seats = start::<Poker>("players=3 ante=1,5,2 dead-antes=never").view(Viewer::Public).seats;
    assert_eq!(seats.iter().map(|seat| seat.staked).collect::<Vec<_>>(), [1, 2, 2]);
}
