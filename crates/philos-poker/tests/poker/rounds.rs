use philos_core::{Game, Player, Turn, Viewer};
use philos_poker::{Ending, Poker, Rules, Status};
use philos_testkit::{Play, start};

use crate::{deal, dealt, holding, result, stacks, table, to_move};

#[test]
fn the_last_player_deals_first_one_card_at_a_time_and_the_deal_passes_left() {
    let game = start::<Poker>("players=3");
    assert_eq!((game.turn(), stacks(&game)), (Turn::Chance { outcomes: 52 }, vec![99; 3]));
    assert_eq!(
        game.then("deal 0 2c").refusal("deal 0 2d"),
        "the next card goes face down to player 1"
    );
    let second = dealt(game).then("fold, fold");
    assert_eq!((second.round(), second.view(Viewer::Public).dealer), (1, Player(0)));
    assert_eq!(second.chance(0).unwrap().to_string(), "deal 1 2c");
    assert_eq!(to_move(&dealt(second)), 1);
}

#[test]
fn stud_deals_one_card_down_and_four_up_and_opens_from_the_best_showing_hand() {
    let game = deal(start("variant=stud players=3"), "Ac Ad Ah");
    assert_eq!(game.refusal("deal 0 2c"), "the next card goes face up to player 0");
    let mut game = game;
    // Equal cards go from the dealer's left, and four to a straight flush count for nothing.
    for (cards, opener) in [("5c 9d 9h", 1), ("6c 2d Kh", 2), ("7c 2h 3h", 1), ("8c 4d 4s", 1)] {
        game = deal(game, cards);
        assert_eq!(to_move(&game), opener, "{cards}");
        game = game.then("check, check, check");
    }
    assert_eq!(result(&game).shown[1].unwrap().cards.to_string(), "2d 2h 4d 9d Ad");
}

#[test]
fn in_stud_wild_cards_count_in_the_showing_hand_and_an_all_in_passes_the_opening_on() {
    let game = holding("variant=stud wild=2", "3c Kc | 3d 2d");
    assert_eq!(to_move(&game), 1);
    assert_eq!(to_move(&holding("variant=stud stacks=9,1,9", "3c Kc | 3d Ad | 3h 4h")), 2);
}

#[test]
fn holdem_deals_two_cards_and_a_board_and_the_best_five_of_seven_play() {
    let mut game = holding("variant=holdem", "Ah 2h | Kc Kd").then("call, check");
    assert_eq!(game.refusal("deal 0 9h"), "the next card goes to the board");
    for cards in ["9h 7h Ks", "3c", "4h"] {
        game = deal(game, cards).then("check, check");
    }
    assert_eq!(
        result(&game).to_string(),
        "4 to player 0   board 3c 4h 7h 9h Ks\n  player 0 showed 2h Ah: a flush, ace high\n  \
         player 1 showed Kc Kd: three of a kind, kings"
    );
}

#[test]
fn the_options_deck_jokers_wild_and_skip_straights_decide_the_showdown() {
    let wins = |rules: &str, hand: &str| {
        let game = holding(&format!("exchange=none {rules}"), &format!("{hand} | Kc Kd Kh Js 9s"));
        game.then("check, check").scores()[0] > 0
    };
    for (rules, hand) in [
        ("deck=32", "Ac 7d 8h 9c Tc"),
        ("wild=2", "Ac Ad 2h 7c 8c"),
        ("skip-straights=on", "4c 6d 8h Tc Qc"),
    ] {
        assert!(wins(rules, hand) && !wins("", hand), "{rules}");
    }
    assert!(wins("jokers=1", "Ac Ad Jk 7c 8c"));
    assert_eq!(start::<Poker>("deck=32 jokers=2").turn(), Turn::Chance { outcomes: 34 });
}

#[test]
fn a_player_without_chips_sits_out() {
    let hands = "2c 3d 4h 5s 7c | Ac Ad 2d 3h 4s | Kc Kd 2h 3s 4c";
    let game = holding("exchange=none blinds=1,2 stacks=1,50,50", hands).then("call, check");
    let view = dealt(game).view(Viewer::Public);
    assert_eq!((view.seats[0].status, view.hands[0].down.len()), (Status::Out, 0));
    assert_eq!((view.dealer, view.seats[1].bet, view.seats[2].bet), (Player(1), 1, 2));
}

#[test]
fn the_game_ends_after_its_rounds_or_when_one_player_has_all_the_chips() {
    let game = dealt(table("players=2 rounds=2").then("fold")).then("fold");
    assert_eq!(
        (game.ending(), game.places().unwrap().to_string()),
        (Some(Ending::Rounds), "1 1".into())
    );
    let game =
        holding("exchange=none rounds=0", "2c 3d 4h 5s 7c | Ac Ad 2d 3h 4s").then("bet 99, call");
    assert_eq!(game.ending(), Some(Ending::AllChips(Player(1))));
    assert_eq!(game.scores()[..], [-100, 100]);
}

#[test]
fn after_a_forfeit_the_chips_of_the_round_go_back() {
    let game = dealt(table("players=3").then("fold, fold")).then("bet 20, call");
    for forfeit in ["resign 2", "flag 2"] {
        let over = game.then(forfeit);
        assert_eq!(
            (stacks(&over), over.places().unwrap().to_string()),
            (vec![99, 99, 102], "1 1 3".into())
        );
    }
}

#[test]
fn holdem_and_blinds_change_defaults_but_given_values_win() {
    let rules = |text: &str| text.parse::<Rules>().unwrap();
    assert_eq!(rules("variant=holdem"), rules("variant=holdem betting=no-limit ante=0 blinds=1,2"));
    assert_eq!((rules("blinds=5,10").bet, rules("bet=3 blinds=5,10").bet), (10, 3));
    assert_eq!(rules("ante=1 variant=holdem").to_string(), "variant=holdem ante=1");
}

#[test]
fn options_that_cannot_be_played_are_refused_by_name() {
    for (text, option) in [
        ("players=7", "players"),
        ("variant=holdem players=11", "players"),
        ("variant=stud exchange=any", "exchange"),
        ("betting=no-limit opening=fixed", "opening"),
        ("cap=3", "cap"),
        ("stacks=0", "stacks"),
        ("stacks=1000000000001", "stacks"),
        ("stacks=10,20", "stacks"),
        ("ante=1,2,3", "ante"),
        ("bet=0", "bet"),
        ("blinds=3,2", "blinds"),
        ("blinds=1,1000000000001", "blinds"),
        ("deck=50", "deck"),
        ("deck=24", "deck"),
        ("deck=24 variant=holdem players=10", "deck"),
        ("deck=32 wild=6", "wild"),
        ("target=5", "target"),
    ] {
        let error = text.parse::<Rules>().unwrap_err().to_string();
        assert!(error.contains(&format!("option `{option}`")), "{text}: {error}");
    }
    for text in ["deck=24 jokers=1", "deck=20 variant=stud", "variant=holdem players=10 deck=28"] {
        assert!(text.parse::<Rules>().is_ok(), "{text}");
    }
}
