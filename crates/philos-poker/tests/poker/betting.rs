use philos_core::{Game, Viewer};
use philos_poker::{Phase, Poker};
use philos_testkit::{Play, start};

use crate::{dealt, stacks, table, to_move};

fn range(game: &Poker) -> Option<(u64, u64)> {
    game.choices().unwrap().raise.map(|amounts| (amounts.least, amounts.most))
}

#[test]
fn a_player_checks_bets_or_folds_and_facing_a_bet_folds_calls_or_raises() {
    let game = table("");
    assert_eq!(game.listed(), "bet 2, bet 4, bet 99, check, fold");
    assert_eq!(game.refusal("call"), "there is nothing to call: you may check");
    assert_eq!(game.refusal("raise 4"), "nobody has bet yet: say `bet` and the amount");
    assert_eq!(game.refusal("stand"), "this is a betting round: no cards are exchanged now");
    assert_eq!(game.refusal("bet 1"), "you must go to at least 2");
    assert_eq!(game.refusal("bet 18446744073709551615"), "you can go only to 99, which is all-in");
    let game = game.then("bet 7");
    assert_eq!(game.refusal("check"), "you cannot check: it is 7 to call");
    assert_eq!(game.refusal("bet 14"), "a bet of 7 stands: say `raise` and your new total");
}

#[test]
fn under_multiples_a_raise_goes_to_a_multiple_unless_it_is_all_in() {
    let game = table("ante=10").then("bet 7");
    // The pot is 7 + 7 + 47, and half of it 7 + 27.
    assert_eq!(game.listed(), "call, fold, raise 14, raise 28, raise 56, raise 90");
    assert_eq!(
        game.refusal("raise 20"),
        "a raise goes to a whole multiple of the standing bet, 7, unless it is all-in"
    );
    assert_eq!(range(&game.then("raise 21")), Some((42, 90)));
}

#[test]
fn under_multiples_a_raise_is_at_least_the_bet() {
    assert_eq!(range(&table("players=3 bet=10 stacks=4,50,50").then("bet 3")), Some((12, 49)));
}

#[test]
fn under_multiples_betting_reopens_when_the_bet_has_doubled_and_is_at_least_the_least() {
    let after = |stack: u64, moves: &str| {
        range(&table(&format!("players=3 ante=0 bet=5 stacks=99,{stack},99")).then(moves))
    };
    assert_eq!(after(19, "bet 10, raise 19, call"), None);
    assert_eq!(after(20, "bet 10, raise 20, call"), Some((40, 99)));
    assert_eq!(after(4, "check, bet 4, call"), None);
    assert_eq!(after(5, "check, bet 5, call"), Some((10, 99)));
}

#[test]
fn a_fixed_opening_is_exactly_the_bet() {
    let game = table("opening=fixed bet=5");
    assert_eq!(game.listed(), "bet 5, check, fold");
    assert_eq!(game.refusal("bet 99"), "the limit lets you go only to 5");
    assert_eq!(range(&game.then("bet 5")), Some((10, 99)));
}

#[test]
fn under_no_limit_a_raise_is_by_at_least_the_last_full_one() {
    let game = table("betting=no-limit ante=0 stacks=100,100,30,100").then("bet 5, raise 20");
    assert_eq!(range(&game), Some((30, 30)));
    assert_eq!(range(&game.then("raise 30")), Some((45, 100)));
}

#[test]
fn the_pot_limit_is_the_bet_the_call_and_all_chips_put_in_but_never_under_the_least() {
    let game = table("variant=holdem betting=pot-limit");
    assert_eq!(game.listed(), "call, fold, raise 4, raise 7");
    assert_eq!(range(&game.then("raise 7, fold")), Some((12, 23)));
    assert_eq!(game.refusal("raise 8"), "the limit lets you go only to 7");
    assert_eq!(range(&table("betting=pot-limit bet=10")), Some((10, 10)));
}

#[test]
fn fixed_limit_doubles_in_the_second_half_of_the_betting_rounds() {
    let mut game = table("variant=stud players=2 betting=fixed-limit bet=3");
    for size in [3, 3, 6, 6] {
        assert_eq!(range(&game), Some((size, size)));
        game = dealt(game.then("check, check"));
    }
    assert_eq!(range(&table("exchange=none betting=fixed-limit bet=3")), Some((3, 3)));
}

#[test]
fn the_cap_counts_the_bet_or_big_blind_and_the_raises() {
    let raised =
        |rules: &str| table(&format!("betting=fixed-limit {rules}")).then("raise 4, raise 6");
    assert_eq!(
        raised("variant=holdem cap=3").refusal("raise 8"),
        "the betting is capped at 3 in a round, counting the bet and each raise"
    );
    assert_eq!(range(&raised("variant=holdem").then("raise 8")), None);
    assert_eq!(range(&raised("variant=holdem cap=0").then("raise 8")), Some((10, 10)));
}

#[test]
fn under_fixed_limit_half_a_bet_counts_as_full_and_less_is_only_completed() {
    let after = |stack: u64| {
        let rules =
            format!("betting=fixed-limit ante=0 bet=10 cap=3 players=3 stacks=99,{stack},99");
        table(&rules).then(&format!("bet 10, raise {stack}"))
    };
    assert_eq!((range(&after(15)), range(&after(14))), (Some((25, 25)), Some((20, 20))));
    assert_eq!(
        (range(&after(15).then("call")), range(&after(14).then("call"))),
        (Some((25, 25)), None)
    );
    assert_eq!(range(&after(15).then("raise 25")), None);
    assert_eq!(range(&after(14).then("raise 20")), Some((30, 30)));
}

#[test]
fn a_short_all_in_does_not_reopen_the_betting_but_several_add_up() {
    let game = table("betting=no-limit ante=0 stacks=99,15,20,99").then("bet 10, raise 15");
    assert_eq!(
        game.then("call, call").refusal("raise 99"),
        "you have acted, and nobody has made a full raise since: call or fold"
    );
    assert_eq!(range(&game.then("raise 20, call")), Some((30, 99)));
}

#[test]
fn nobody_raises_unless_an_opponent_could_put_in_more() {
    let game = table("players=3 ante=0 stacks=20,99,20").then("bet 20");
    assert_eq!(
        game.refusal("raise 40"),
        "you cannot bet or raise: no opponent has the chips to answer it"
    );
    assert_eq!(game.then("call").refusal("raise 20"), "you have too few chips to raise");
}

#[test]
fn against_all_ins_a_player_matches_only_what_was_really_bet() {
    let game = table("variant=holdem players=2 blinds=5,10 stacks=7,99");
    assert_eq!((game.choices().unwrap().call, game.listed()), (2, "call, fold".into()));
    let game = table("variant=holdem players=3 blinds=5,10 stacks=99,3,99").then("fold");
    assert_eq!(game.listed(), "check");
    assert_eq!(
        game.refusal("fold"),
        "you cannot fold: the others are all-in, and you have nothing to call"
    );
}

#[test]
fn a_betting_round_without_a_choice_is_skipped() {
    assert_eq!(table("variant=holdem players=2 blinds=5,10 stacks=3,99").round(), 1);
    assert_eq!(table("players=2 stacks=1,99").view(Viewer::Public).phase, Phase::Exchange);
}

#[test]
fn without_free_fold_a_player_folds_only_against_a_bet() {
    let game = table("free-fold=off");
    assert_eq!(game.refusal("fold"), "you may fold only against a bet");
    assert_eq!(to_move(&game.then("bet 2, fold")), 2);
}

#[test]
fn blinds_follow_antes_and_play_starts_left_of_the_big_one_who_may_still_raise() {
    let game = table("variant=holdem ante=3 blinds=2,4 stacks=100,5,100,100");
    assert_eq!((stacks(&game), to_move(&game)), (vec![95, 0, 97, 97], 2));
    assert_eq!((game.choices().unwrap().call, range(&game)), (4, Some((8, 97))));
    let game = table("variant=holdem").then("call, call, call");
    assert_eq!(
        (to_move(&game), range(&game), game.choices().unwrap().call),
        (1, Some((4, 100)), 0)
    );
}

#[test]
fn of_two_players_the_dealer_posts_the_small_blind_and_later_acts_last() {
    let game = table("variant=holdem players=2");
    assert_eq!((stacks(&game), to_move(&game)), (vec![98, 99], 1));
    assert_eq!(to_move(&dealt(game.then("call, check"))), 0);
}

#[test]
fn antes_are_listed_from_the_small_blind_or_else_from_the_dealers_left() {
    assert_eq!(stacks(&start("variant=holdem players=2 ante=0,5")), [93, 99]);
    let game = table("players=3 ante=0,5,0");
    assert_eq!(stacks(&game), [100, 95, 100]);
    assert_eq!(stacks(&game.then("fold, fold")), [100, 95, 100]);
    assert_eq!(game.then("fold, fold").scores()[..], [0, -5, 5]);
}

#[test]
fn a_move_tells_its_cost() {
    let game = table("variant=holdem players=2 stacks=50,30");
    let effect = |text: &str| game.effect(text.parse().unwrap()).unwrap();
    let costs = ["call", "raise 10", "raise 30", "fold"].map(|text| effect(text).cost);
    assert_eq!(costs, [1, 9, 29, 0]);
    assert!(game.effect("raise 31".parse().unwrap()).is_err());
    assert_eq!((effect("raise 29").all_in, effect("raise 30").all_in), (false, true));
}

#[test]
fn all_in_is_the_bet_the_raise_or_the_call_that_takes_the_whole_stack() {
    let read = |game: &Poker, text| game.parse(text).unwrap().to_string();
    let game = table("players=3 stacks=50,100,5");
    assert_eq!(read(&game, "All-in"), "bet 49");
    assert_eq!(read(&game.then("bet 7"), "all in"), "raise 99");
    assert_eq!(read(&game.then("bet 7, call"), "allin"), "call");
    // Nobody could answer a raise, so a call is all that can be put in.
    assert_eq!(read(&game.then("all-in"), "all-in"), "call");
    assert_eq!(table("betting=fixed-limit").refusal("all-in"), "the limit lets you go only to 2");
}

#[test]
fn a_call_may_name_its_amount_and_a_bet_may_leave_out_the_only_one() {
    let game = table("betting=fixed-limit");
    assert_eq!(game.refusal("call 2"), "there is nothing to call: you may check");
    assert_eq!(game.then("bet, raise, call 4"), game.then("bet 2, raise 4, call"));
    assert_eq!(
        game.then("bet").refusal("call 3"),
        "expected the chips that a call takes, or no amount, but found `3`"
    );
    assert_eq!(table("").refusal("bet"), "expected a whole number of chips, but found nothing");
}
