use philos_core::{Game, Player, Turn, Viewer};
use philos_poker::{Phase, Poker, Rules};
use philos_testkit::{Play, start};

use crate::{deal, dealt, holding, result, seat, table, to_move};

/// Everyone checks or calls until the betting round is over.
fn called(mut game: Poker) -> Poker {
    while let Some(choices) = game.choices() {
        game = game.then(match choices.call {
            0 => "check",
            _ if choices.bring_in => "bring-in",
            _ => "call",
        });
    }
    game
}

/// Each of the `streets`, which are separated by `|`, is dealt and called down.
fn called_down(game: Poker, streets: &str) -> Poker {
    streets.split('|').fold(called(game), |game, cards| called(deal(game, cards)))
}

#[test]
fn each_variant_has_its_usual_betting_and_its_seats() {
    for (variant, defaults, seats) in [
        ("short-deck", "betting=no-limit deck=36 blinds=1,2 ante=0", 10),
        ("omaha", "betting=pot-limit blinds=1,2 ante=0", 10),
        ("omaha-hi-lo", "betting=fixed-limit blinds=1,2 ante=0", 10),
        ("seven-stud", "betting=fixed-limit bring-in=1 ante=1", 8),
        ("seven-stud-hi-lo", "betting=fixed-limit bring-in=1 ante=1", 8),
        ("razz", "betting=fixed-limit bring-in=1 ante=1", 8),
        ("single-draw", "betting=no-limit blinds=1,2 ante=0", 6),
        ("triple-draw", "betting=fixed-limit blinds=1,2 ante=0", 6),
        ("badugi", "betting=fixed-limit blinds=1,2 ante=0", 6),
    ] {
        let rules = |more: String| format!("variant={variant} {more}").parse::<Rules>();
        assert_eq!(rules(defaults.into()).unwrap().to_string(), format!("variant={variant}"));
        assert!(rules(format!("players={seats} betting=multiples")).is_ok());
        assert!(rules(format!("players={}", seats + 1)).is_err());
    }
}

#[test]
fn in_short_deck_a_flush_beats_a_full_house_and_the_ace_plays_under_the_six() {
    let flush = called_down(holding("variant=short-deck", "Ah Th | Kc Kd"), "Kh 6h 6c | 7h | Js");
    assert_eq!(flush.scores()[..], [2, -2]);
    let wheel = called_down(holding("variant=short-deck", "Ah 6d | Kc Kd"), "Kh 7c 8s | 9h | Js");
    assert_eq!(result(&wheel).shown[0].unwrap().value.to_string(), "a straight, nine high");
    assert_eq!(wheel.scores()[..], [2, -2]);
}

#[test]
fn omaha_plays_exactly_two_cards_of_the_hand() {
    let game =
        called_down(holding("variant=omaha", "Ah Ac Ad As | 2h 3h 9c 9d"), "Kh Qh 7h | 6h | 2c");
    let values = result(&game)
        .shown
        .iter()
        .map(|shown| shown.unwrap().value.to_string())
        .collect::<Vec<_>>();
    assert_eq!(values, ["a pair of aces", "a flush, king high"]);
}

#[test]
fn a_split_pots_odd_chip_goes_high_and_without_a_low_the_high_hand_takes_all() {
    let game = holding("variant=omaha-hi-lo ante=1", "Ah 2c Js Ts | Kc Kd 9c 9d | Qc Qd 2d Th");
    let split = called_down(game.clone(), "Kh 3d 7s | 8h | Jd");
    assert_eq!(
        result(&split).to_string().lines().take(2).collect::<Vec<_>>(),
        [
            "9 split, high to player 1 and low to player 0   board 3d 7s 8h Jd Kh",
            "  player 0 showed 2c Ts Js Ah: a pair of jacks, and 8-7-3-2-A low"
        ]
    );
    assert_eq!(result(&split).payouts[..], [4, 5, 0]);
    assert_eq!(result(&called_down(game, "Kh 3d 7s | 2h | Jd")).payouts[..], [0, 9, 0]);
}

#[test]
fn the_lowest_up_card_brings_in_and_in_razz_the_highest() {
    let opener = |variant, hands| to_move(&holding(&format!("variant={variant}"), hands));
    assert_eq!(opener("seven-stud", "2c 2d Ac | 2h 2s 3h | 4c 4d 3d"), 2);
    assert_eq!(opener("razz", "2c 2d Ac | 2h 2s Ks | 4c 4d Kd"), 1);
}

#[test]
fn the_bring_in_is_posted_or_completed_and_gives_no_second_turn() {
    let game = holding("variant=seven-stud bet=4 bring-in=3", "Ac Ad 2c | Kc Kd 9d | Qc Qd 9h");
    assert_eq!(game.listed(), "bet 4, bring-in");
    assert_eq!(game.refusal("fold"), "your up-card makes you open: say `bring-in`, or bet");
    assert_eq!(game.then("bring-in").listed(), "call, fold, raise 4");
    assert!(game.then("bring-in, call, call").chance(0).is_some());
    assert_eq!(game.then("bring-in, call, complete").listed(), "call, fold, raise 8");
}

#[test]
fn seven_card_stud_opens_from_the_best_showing_hand_with_the_big_bet_from_the_fifth_card() {
    for (variant, openers, won) in [("seven-stud", [1, 0, 0, 0], 2), ("razz", [0, 1, 1, 1], -2)] {
        let mut game = called(holding(&format!("variant={variant}"), "Ac Ad 2c | Kc Kd 9d"));
        let streets = [("3c Th", 2), ("3d Jh", 4), ("8s 4s", 4), ("Ah Kh", 4)];
        for ((cards, bet), opener) in streets.into_iter().zip(openers) {
            game = deal(game, cards);
            assert_eq!(
                (to_move(&game), game.choices().unwrap().raise.unwrap().least),
                (opener, bet)
            );
            let hand = game.view(seat(0)).hands[1];
            game = called(game);
            assert_eq!(hand.down.hidden, if cards == "Ah Kh" { 3 } else { 2 });
        }
        assert_eq!(game.scores()[..], [won, -won]);
    }
}

#[test]
fn a_short_deck_in_stud_takes_in_the_folded_cards_or_else_gives_one_shared_card() {
    let sixth = (0..3).fold(table("variant=seven-stud players=8"), |game, _| dealt(called(game)));
    let shared = called(sixth.clone());
    assert_eq!(shared.chance(0).unwrap().to_string(), "board Ac");
    let over = result(&called(dealt(shared)));
    assert_eq!((over.board.len(), over.shown[0].unwrap().cards.len()), (1, 6));
    assert_eq!(called(sixth.then("fold")).turn(), Turn::Chance { outcomes: 4 + 6 });
}

#[test]
fn in_the_lowball_draws_all_discard_before_any_card_is_dealt() {
    let game = called(holding("variant=triple-draw", "2c 3d 4h 5s Ac | 2d 3h 4s 7c Kc"));
    assert_eq!(game.moves().len(), 32);
    let discarded = game.then("discard Ac, discard 7c Kc");
    assert_eq!(discarded.refusal("deal 1 8c"), "the next card goes face down to player 0");
    let mut game = called(deal(discarded, "6c 6d 8c"));
    for _ in 0..2 {
        assert_eq!(game.view(Viewer::Public).phase, Phase::Exchange);
        game = called(game.then("stand, stand"));
    }
    assert!(
        result(&game)
            .to_string()
            .ends_with("a straight, six high\n  player 1 showed 2d 3h 4s 6d 8c: 8-6-4-3-2 low")
    );
    assert_eq!(result(&game).pots[0].winners[..], [Player(1)]);
}

#[test]
fn in_badugi_four_cards_beat_any_three() {
    let game = holding("variant=badugi", "Ac 2d 3h 4h | Kc Qd Jh Ts");
    let game = (0..3).fold(called(game), |game, _| called(game.then("stand, stand")));
    assert!(
        result(&game)
            .to_string()
            .ends_with("3-2-A, a hand of 3\n  player 1 showed Ts Jh Qd Kc: K-Q-J-T badugi")
    );
    assert_eq!(game.scores()[..], [-2, 2]);
}

#[test]
fn with_reshuffle_always_discards_can_come_back_at_once() {
    let stock = |rules: &str| {
        let game = called(holding(
            &format!("variant=single-draw {rules}"),
            "2c 3d 4h 5s Ac | 2d 3h 4s 7c Kc",
        ));
        game.then("discard Ac, discard Kc").turn()
    };
    assert_eq!(
        [stock(""), stock("reshuffle=always")],
        [42, 44].map(|outcomes| Turn::Chance { outcomes })
    );
    assert_eq!(start::<Poker>("variant=short-deck").turn(), Turn::Chance { outcomes: 36 });
}

#[test]
fn options_that_do_not_go_with_a_variant_are_refused_by_name() {
    for (text, option) in [
        ("variant=short-deck deck=52", "deck"),
        ("variant=omaha jokers=1", "jokers"),
        ("variant=razz wild=2", "wild"),
        ("variant=badugi exchange=any", "exchange"),
        ("variant=seven-stud blinds=1,2", "blinds"),
        ("variant=seven-stud bring-in=2", "bring-in"),
        ("variant=seven-stud players=8 deck=48", "deck"),
        ("variant=holdem bring-in=1", "bring-in"),
        ("variant=holdem players=3 straddles=4,8", "straddles"),
        ("variant=holdem levels=1/2 blinds=2,4", "blinds"),
        ("variant=holdem levels=2/1", "levels"),
        ("variant=holdem levels=0:1/2", "levels"),
        ("variant=holdem reshuffle=always", "reshuffle"),
        ("posts=1,1,1,1,1", "posts"),
        ("big-bet=1", "big-bet"),
        ("rulings=pokerkit", "rulings"),
    ] {
        let error = text.parse::<Rules>().unwrap_err().to_string();
        assert!(error.contains(&format!("option `{option}`")), "{text}: {error}");
    }
}
