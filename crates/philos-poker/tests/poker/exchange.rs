use philos_core::{Game, Turn, Viewer};
use philos_poker::{Phase, Poker};
use philos_testkit::Play;

use crate::{deal, dealt, holding, result, seat, table, to_move};

fn exchange(rules: &str) -> Poker {
    holding(rules, "2c 7d 9h Js Kc | 3c 3d 8h 8s Qc").then("check, check")
}

#[test]
fn the_book_allows_standing_folding_and_1_2_3_or_5_cards() {
    let game = exchange("");
    assert_eq!(game.moves().len(), 2 + (5 + 10 + 10 + 1) + 5);
    assert_eq!(
        game.refusal("discard 2c 7d 9h Js"),
        "you cannot discard exactly 4 cards: put down 1, 2, 3 or all 5, or stand"
    );
    assert_eq!(game.refusal("discard 3c"), "you do not hold 3c");
    assert_eq!(game.refusal("check"), "this is the exchange: change some cards, or stand");
    assert_eq!(
        game.refusal("swap 2c for 3c"),
        "there are no face-up cards to swap for: discard, or stand"
    );
    assert_eq!(game.then("fold").scores()[..], [-1, 1]);
}

#[test]
fn each_player_gets_the_new_cards_at_once_and_a_second_betting_round_follows() {
    assert_eq!(exchange("").effect("discard 7d 2c".parse().unwrap()).unwrap().draws, 2);
    let game = exchange("").then("discard 7d 2c");
    assert_eq!(game.refusal("deal 1 As"), "the next card goes face down to player 0");
    assert_eq!(game.refusal("deal 0 2c"), "2c is not in the stock");
    let game = game.then("deal 0 As, deal 0 Ad, stand");
    assert_eq!(game.view(seat(0)).hands[0].down.to_string(), "9h Js Kc Ad As");
    assert_eq!((to_move(&game), game.view(seat(0)).phase), (0, Phase::Bet));
}

#[test]
fn one_card_may_be_dealt_face_up() {
    let game = exchange("");
    assert_eq!(
        game.refusal("discard 2c 7d open"),
        "a card is dealt face up only for a single discard"
    );
    let game = game.then("discard 2c open");
    assert_eq!(game.refusal("deal 0 As"), "the next card goes face up to player 0");
    let hand = game.then("show 0 As").view(seat(1)).hands[0];
    assert_eq!(format!("{} | {} | {}", hand.down, hand.up, hand.discards), "?? ?? ?? ?? | As | ??");
}

#[test]
fn neither_an_all_in_player_nor_the_last_with_chips_folds_in_the_exchange() {
    let game = table("players=3 stacks=1,50,50").then("check, check");
    assert_eq!(game.refusal("fold"), "you are all-in, and cannot fold");
    assert_eq!(
        game.then("stand, fold").refusal("fold"),
        "you cannot fold: the others are all-in, and you have nothing to call"
    );
}

#[test]
fn exchange_any_allows_any_number_of_cards_and_nothing_else() {
    let game = exchange("exchange=any");
    assert_eq!(game.moves().len(), 32);
    assert!(game.parse("discard 2c 7d 9h Js").is_ok());
    assert_eq!(game.refusal("fold"), "you may fold in the exchange only with exchange=book");
    assert_eq!(game.refusal("discard 2c open"), "a card is dealt face up only with exchange=book");
}

#[test]
fn exchange_open_swaps_up_to_three_cards_for_face_up_ones() {
    let game = deal(exchange("exchange=open"), "Ks Ah 4d 5d 6d");
    assert_eq!(game.moves().len(), 226);
    for swap in ["swap 2c for Ks Ah", "swap 2c 7d 9h Js for Ks Ah 4d 5d"] {
        assert_eq!(game.refusal(swap), "a swap is of one, two or three cards for as many");
    }
    assert_eq!(game.refusal("swap 2c for Qd"), "Qd is not among the face-up cards");
    assert!(game.refusal("discard 2c").starts_with("nothing is drawn"));
    assert!(game.refusal("fold").contains("only with exchange=book"));

    let game = game.then("swap 2c 7d for Ks Ah, swap Qc for 7d");
    let view = game.view(Viewer::Public);
    assert_eq!(format!("{} | {}", view.board, view.hands[0].up), "2c 4d 5d 6d Qc | Ks Ah");
    let shown = result(&game.then("check, check")).shown[0].unwrap();
    assert_eq!(format!("{:#}", shown.value), "a pair of kings, with ace, jack, nine");
}

#[test]
fn exchange_none_goes_from_one_betting_round_to_the_showdown() {
    assert_eq!(exchange("exchange=none").scores()[..], [-1, 1]);
}

#[test]
fn two_jokers_give_each_discard_once() {
    let game =
        holding("jokers=2 exchange=any", "Jk Jk 9h Js Kc | 3c 3d 8h 8s Qc").then("check, check");
    assert_eq!(game.moves().len(), 3 * 8);
    assert_eq!(game.then("discard Jk Jk").view(seat(0)).hands[0].discards.to_string(), "Jk Jk");
}

#[test]
fn an_empty_stock_is_made_anew_of_all_discards_and_folded_hands_but_the_drawers() {
    let game = holding("deck=20", "Tc Td Th Ts Jc | Jd Jh Js Qc Qd | Qh Qs Kc Kd Kh");
    let game = dealt(game.then("check, check, check, fold, discard Jd Jh Js"));
    let game = deal(game.then("discard Qh Qs Kc"), "Ah As");
    assert_eq!(game.turn(), Turn::Chance { outcomes: 8 });
    assert_eq!(game.view(Viewer::All).stock.to_string(), "Tc Td Th Ts Jc Jd Jh Js");
}

#[test]
fn moves_are_read_as_people_type_them() {
    let canonical = |text: &str| text.parse::<philos_poker::Move>().map(|mv| mv.to_string());
    assert_eq!(canonical("Discard 10♥, 2C").unwrap(), "discard 2c Th");
    assert_eq!(canonical("SWAP 7d2c FOR ah ks").unwrap(), "swap 2c 7d for Ks Ah");
    assert_eq!(canonical("raise to 30").unwrap(), "raise 30");
    assert_eq!(canonical("stand pat").unwrap(), "stand");
    for bad in ["discard", "discard ??", "discard -", "swap 2c", "swap 2c for", "bet -1", "bet 1.5"]
    {
        assert!(canonical(bad).is_err(), "{bad}");
    }
}
