//! Mucking, and leaving the table.

use philos_core::{Game, Player, Viewer};
use philos_poker::{Ending, Poker, Status};
use philos_testkit::{Play, start};

use crate::{dealt, holding, result, seat, stacks, table, to_move};

const HANDS: &str = "Ac Ad Ah As Kc | 2c 3d 4h 5s 7c | Qc Qd 2d 3h 4s";

#[test]
fn the_last_to_bet_shows_first_and_otherwise_the_opener() {
    let game = holding("exchange=none muck=on", HANDS);
    assert_eq!(to_move(&game.then("check, check, check")), 0);
    let showdown = game.then("bet 2, raise 4, call, call");
    assert_eq!((to_move(&showdown), showdown.listed()), (1, "muck, show 2c 3d 4h 5s 7c".into()));
    assert!(showdown.refusal("show 2c").starts_with("show all your face-down cards"));
    assert_eq!(showdown.then("show").view(seat(0)).hands[1].up.len(), 5);
    assert_eq!(showdown.refusal("fold"), "this is the showdown: show or muck");
}

#[test]
fn a_mucked_hand_wins_nothing_and_is_never_seen() {
    let game =
        holding("exchange=none muck=on", HANDS).then("check, check, check, muck, show, muck");
    assert_eq!(game.scores()[..], [-1, 2, -1]);
    assert_eq!(
        result(&game).shown.iter().map(Option::is_some).collect::<Vec<_>>(),
        [false, true, false]
    );
    assert!(!format!("{:?}", game.view(seat(1))).contains("Ac"));
}

#[test]
fn the_last_with_a_claim_to_a_pot_cannot_muck() {
    let game =
        holding("exchange=none muck=on stacks=3,50,50", HANDS).then("bet 2, raise 10, call, muck");
    assert_eq!(game.refusal("muck"), "you are the last with a claim to a pot, and must show");
    assert_eq!(result(&game.then("show, show")).payouts[..], [9, 0, 16]);
}

#[test]
fn whoever_drops_out_folds_and_takes_their_stack_from_the_table() {
    let game = table("exchange=none leaving=drop-out rounds=2").then("bet 10, call, resign 0");
    assert_eq!((to_move(&game), game.choices().unwrap().call), (2, 10));
    assert_eq!(game.refusal("flag 0"), "player 0 has left the game");
    let next = dealt(game.then("fold, fold"));
    let view = next.view(Viewer::Public);
    assert_eq!(
        (view.seats[0].status, view.hands[0].down.len(), view.dealer),
        (Status::Left, 0, Player(1))
    );
    let over = next.then("fold, fold");
    assert_eq!(
        (stacks(&over), over.places().unwrap().to_string()),
        (vec![89, 115, 98, 98], "4 1 2 2".into())
    );
}

#[test]
fn a_leaver_is_passed_over_in_the_deal_and_the_blinds_stay_where_they_were() {
    let game = start::<Poker>("variant=holdem leaving=drop-out").then("deal 0 2c, resign 1");
    assert_eq!(game.chance(0).unwrap().to_string(), "deal 2 2d");
    assert_eq!(to_move(&dealt(game)), 2);
}

#[test]
fn the_game_ends_when_one_player_is_left_at_the_table() {
    let game = table("players=3 leaving=drop-out").then("resign 1, resign 2");
    assert_eq!(game.places().unwrap().to_string(), "1 3 2");
    let broke = holding("exchange=none leaving=drop-out stacks=9,1,9", HANDS).then("check, check");
    assert_eq!(broke.then("resign 0").ending(), Some(Ending::AllChips(Player(2))));
}
