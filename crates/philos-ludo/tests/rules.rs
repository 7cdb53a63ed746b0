//! Ludo, rule by rule. With two players on the small board, player 0's square 20 is player 1's start.

mod house_rules;
mod setup;

use philos_core::{Game, Player, Turn, Viewer, explore};
use philos_ludo::{Ending, Ludo, Phase, Rules};
use philos_testkit::{Play, start};
use setup::board;

/// The tokens as `board` reads them.
fn tokens(game: &Ludo) -> String {
    let view = game.view(Viewer::All);
    let sides = view.tokens.iter().map(|side| {
        let out = side.out.iter().map(u8::to_string);
        out.chain(vec!["H".into(); side.house.into()]).collect::<Vec<_>>().join(" ")
    });
    sides.collect::<Vec<_>>().join("|")
}

fn to_roll(game: &Ludo) -> u8 {
    let view = game.view(Viewer::All);
    assert_eq!(view.phase, Phase::Rolling);
    view.player.0
}

#[test]
fn the_highest_opening_roll_starts_and_rolls_afresh() {
    assert_eq!(to_roll(&start::<Ludo>("").then("die 2, die 3, die 6, die 5")), 2);
}

#[test]
fn only_those_who_tie_for_highest_roll_again_in_order() {
    let tied = start::<Ludo>("").then("die 2, die 5, die 5, die 5");
    assert_eq!(to_roll(&tied.then("die 1, die 1, die 2")), 3);
    assert_eq!(to_roll(&tied.then("die 4, die 1, die 4, die 2, die 1")), 1);
}

#[test]
fn the_opening_always_uses_one_die() {
    let game = start::<Ludo>("players=2 dice=sum");
    assert_eq!(game.turn(), Turn::Chance { outcomes: 6 });
    assert_eq!(game.refusal("dice 6 3"), "this roll is of one die, as in `die 4`");
    let game = game.then("die 2, die 1");
    assert_eq!(game.refusal("die 6"), "this roll is of two dice, as in `dice 6 3`");
    let weights: Vec<_> = explore::outcomes(&game).map(|(_, weight)| weight).collect();
    assert_eq!(
        (weights.len(), weights.iter().sum::<u64>(), &weights[..3]),
        (21, 36, &[1, 2, 1][..])
    );
}

#[test]
fn one_token_moves_by_the_roll_and_may_pass_over_others() {
    let game = board("", "3 4|25|").then("die 3");
    assert_eq!(game.listed(), "3+3, 4+3");
    assert_eq!(game.refusal("3+2"), "you cannot move by 2: you have the die 3 to play");
    assert_eq!(game.refusal("200+3"), "you have no token on 200");
    let game = board("", "3 4|25").then("die 3, 3+3");
    assert_eq!((tokens(&game).as_str(), to_roll(&game)), ("4 6|25", 1));
}

#[test]
fn only_a_six_enters_a_token_and_that_earns_another_roll() {
    assert_eq!(
        board("", "|").then("die 5").refusal("enter"),
        "only a six brings a token out of the yard"
    );
    let game = board("", "|").then("die 6, enter");
    assert_eq!((tokens(&game).as_str(), to_roll(&game)), ("0|", 0));
    assert_eq!(
        board("", "1 2 3 H|").then("die 6").refusal("enter"),
        "you have no token in the yard"
    );
}

#[test]
fn entering_is_never_compulsory_and_another_use_of_a_six_earns_nothing() {
    assert_eq!(board("", "|").then("die 6").listed(), "enter, pass");
    assert_eq!(to_roll(&board("", "|").then("die 6, pass")), 1);
    assert_eq!(to_roll(&board("", "2|").then("die 6, 2+6")), 1);
}

#[test]
fn ending_on_an_enemy_sends_it_back_on_a_start_square_too() {
    let game = board("", "17|0 1").then("die 3, 17+3");
    assert_eq!((tokens(&game).as_str(), game.view(Viewer::All).tokens[1].yard), ("20|1", 3));
    assert_eq!(tokens(&board("", "|20").then("die 6, enter")), "0|");
}

#[test]
fn the_garden_path_is_private() {
    assert_eq!(tokens(&board("", "38|21").then("die 3, 38+3")), "41|21");
    assert_eq!(tokens(&board("", "18|41").then("die 3, 18+3")), "21|41");
    assert_eq!(tokens(&board("board=52", "49|25").then("die 2, 49+2")), "51|25");
    assert_eq!(tokens(&board("board=52", "23|51").then("die 2, 23+2")), "25|51");
}

#[test]
fn two_players_sit_opposite_and_three_take_the_first_three_start_squares() {
    assert_eq!(tokens(&board("board=52", "25|0").then("die 1, 25+1")), "26|");
    assert_eq!(tokens(&board("", "9|0|0").then("die 1, 9+1")), "10||0");
    assert_eq!(tokens(&board("", "19|0|0").then("die 1, 19+1")), "20|0|");
    assert_eq!(tokens(&board("board=52", "38|0|0|0").then("die 1, 38+1")), "39|0|0|");
}

#[test]
fn a_token_may_not_end_on_its_owners_token_but_in_the_house() {
    let game = board("", "0 6 38 H|").then("die 6");
    assert_eq!(game.listed(), "38+6, 6+6");
    assert_eq!(game.refusal("0+6"), "your own token stands on 6");
    assert_eq!(board("", "0|").then("die 6").refusal("enter"), "your own token stands on 0");
}

#[test]
fn tokens_in_the_house_move_no_more() {
    let game = board("", "H|").then("die 2");
    assert_eq!(game.listed(), "pass");
    assert_eq!(game.refusal("44+2"), "tokens in the house move no more");
}

#[test]
fn the_first_with_four_in_the_house_wins_at_once() {
    let game = board("dice=split", "42 H H H|3|").then("dice 5 2, 42+2");
    assert_eq!(game.ending(), Some(Ending::House(Player(0))));
    assert_eq!((&game.scores()[..], &game.places().unwrap()[..]), (&[1, 0, 0][..], &[1, 2, 2][..]));
    assert_eq!(board("board=52", "55 H H H|").then("die 1, 55+1").turn(), Turn::Over);
}

#[test]
fn a_token_that_overshoots_may_bounce_even_back_on_to_the_track() {
    let game = board("", "43|19").then("die 6");
    assert_eq!(game.listed(), "43+6, enter, pass");
    assert_eq!(tokens(&game.then("43+6")), "39|");
}

#[test]
fn a_move_that_would_end_where_it_began_is_no_move() {
    let game = board("own-square=share", "42 42|").then("die 4");
    assert_eq!(game.listed(), "pass");
    assert_eq!(game.refusal("42+4"), "that token would end where it began");
}

#[test]
fn a_player_may_pass_only_with_no_move_but_entering_and_bouncing() {
    let game = board("", "7 43|").then("die 6");
    assert_eq!(game.listed(), "43+6, 7+6, enter");
    assert_eq!(game.refusal("pass"), "you may not pass while you can move, as with 7+6");
}

#[test]
fn overshoot_stay_does_not_bounce() {
    let game = board("overshoot=stay", "42|").then("die 3");
    assert_eq!(game.listed(), "pass");
    assert_eq!(game.refusal("42+3"), "the house needs an exact roll, and that token is 2 from it");
}

#[test]
fn overshoot_enter_reaches_the_house_and_is_compulsory() {
    let game = board("overshoot=enter", "42|").then("die 4");
    assert_eq!((game.listed(), tokens(&game.then("42+4"))), ("42+4".into(), "H|".into()));
}

#[test]
fn six_again_earns_a_roll_after_a_move_or_a_pass() {
    assert_eq!(to_roll(&board("six-again=on", "2|").then("die 6, 2+6")), 0);
    assert_eq!(to_roll(&board("six-again=on", "|").then("die 6, pass")), 0);
    assert_eq!(to_roll(&board("six-again=on", "2|").then("die 5, 2+5")), 1);
    assert_eq!(to_roll(&board("six-again=on dice=sum", "2|").then("dice 6 1, 2+7")), 0);
    assert_eq!(to_roll(&board("six-again=on dice=sum", "2|").then("dice 4 2, 2+6")), 1);
}

#[test]
fn one_roll_never_earns_more_than_one_further_roll() {
    let game =
        board("six-again=on dice=split own-square=share", "|").then("dice 6 6, enter, enter");
    assert_eq!(to_roll(&game.then("dice 2 1, 0+2, 0+1")), 1);
}

#[test]
fn dice_sum_moves_by_the_total_or_enters_with_both_dice() {
    let game = board("dice=sum", "2|").then("dice 6 3");
    assert_eq!(game.listed(), "2+9, enter");
    assert_eq!(game.refusal("2+3"), "a token moves by the total of both dice, which is 9");
    assert_eq!(to_roll(&game.then("enter")), 0);
    assert_eq!(board("dice=sum", "|").then("dice 3 3").listed(), "pass");
}

#[test]
fn dice_sum_does_not_go_with_overshoot_stay() {
    let error = "overshoot=stay dice=sum".parse::<Rules>().unwrap_err().to_string();
    assert!(error.starts_with("option `dice`: `sum` does not go with overshoot=stay"), "{error}");
}

#[test]
fn dice_split_plays_each_die_in_either_order_by_one_token_or_two() {
    let game = board("dice=split", "2 20|").then("dice 5 3");
    assert_eq!(game.listed(), "2+3, 2+5, 20+3, 20+5");
    assert_eq!(game.then("2+3").listed(), "20+5, 5+5");
    assert_eq!(to_roll(&game.then("2+5, 7+3")), 1);
    assert_eq!(board("dice=split", "2|").then("dice 4 4").listed(), "2+4");
}

#[test]
fn dice_split_takes_the_further_roll_once_the_dice_are_played_or_given_up() {
    let game = board("dice=split", "|").then("dice 6 3, enter");
    assert_eq!((game.listed().as_str(), to_roll(&game.then("0+3"))), ("0+3", 0));
    let game = board("dice=split own-square=block", "|21 21").then("dice 6 3, enter");
    assert_eq!((game.listed().as_str(), to_roll(&game.then("pass"))), ("pass", 0));
}

#[test]
fn dice_split_passes_only_if_neither_die_must_be_played_and_gives_up_both() {
    assert_eq!(board("dice=split", "42|").then("dice 5 1").listed(), "42+1, 42+5");
    assert_eq!(to_roll(&board("dice=split", "42|").then("dice 5 3, pass")), 1);
}

#[test]
fn different_dice_make_different_moves_even_to_the_same_square() {
    let game = board("dice=split", "42|").then("dice 3 1");
    assert_eq!([tokens(&game.then("42+1")), tokens(&game.then("42+3"))], ["43|", "43|"]);
    assert_eq!(game.listed(), "42+1, 42+3");
}

#[test]
fn own_square_behind_stops_on_the_last_free_square_and_captures_there() {
    assert_eq!(tokens(&board("own-square=behind", "1 5 6|24").then("die 5, 1+5")), "4 5 6|");
    let game = board("own-square=behind", "4 5 6|").then("die 2");
    assert_eq!(
        game.refusal("4+2"),
        "your own tokens stand on every square where that one could stop"
    );
}

#[test]
fn own_square_behind_never_stops_in_the_house_and_is_still_a_bounce() {
    let game = board("own-square=behind", "40 43|").then("die 5");
    assert_eq!(
        (game.listed(), tokens(&game.then("40+5"))),
        ("40+5, 43+5, pass".into(), "42 43|".into())
    );
    let game = board("own-square=behind", "41 42|").then("die 5");
    assert_eq!(game.refusal("42+5"), "that token would end where it began");
}

#[test]
fn own_square_behind_respects_a_safe_start_and_does_not_enter_on_its_owner() {
    let game = board("own-square=behind safe-start=on", "0 15 21|0").then("die 6");
    assert_eq!(game.listed(), "0+6, 21+6");
}

#[test]
fn own_square_share_allows_two_tokens_and_no_more() {
    assert_eq!(tokens(&board("own-square=share", "0|").then("die 6, enter")), "0 0|");
    let game = board("own-square=share", "0 0 6|").then("die 6");
    assert_eq!(game.refusal("enter"), "two of your tokens already share 0");
    assert_eq!(tokens(&game.then("0+6")), "0 6 6|");
}

#[test]
fn own_square_share_lets_an_enemy_pass_a_pair_or_capture_both() {
    let game = board("own-square=share", "20|2 2");
    assert_eq!(tokens(&game.then("die 3, 20+3")), "23|2 2");
    assert_eq!(game.then("die 2, 20+2").view(Viewer::All).tokens[1].yard, 4);
}

#[test]
fn own_square_block_lets_no_token_of_any_colour_end_on_a_pair_or_pass_it() {
    let game = board("own-square=block", "1 3 3 20|2 2");
    assert_eq!(game.then("die 2").listed(), "3+2");
    assert_eq!(game.then("die 3").refusal("1+3"), "the pair of tokens on 3 blocks the way");
    assert_eq!(game.then("die 3").refusal("20+3"), "the pair of tokens on 22 blocks the way");
    assert_eq!(board("own-square=block", "|20 20").then("die 6").listed(), "pass");
    assert_eq!(board("own-square=block dice=sum", "43|19 19").then("dice 5 4").listed(), "pass");
}

#[test]
fn own_square_block_lets_a_pair_on_the_garden_path_be_passed() {
    let game = board("own-square=block", "39 41 41|");
    assert_eq!(game.then("die 3").listed(), "39+3, 41+3");
    assert_eq!(game.then("die 2").listed(), "41+2");
}

#[test]
fn safe_start_protects_only_a_token_on_its_own_start_square() {
    let game = board("safe-start=on", "18|0").then("die 2");
    assert_eq!(game.refusal("18+2"), "player 1's token is safe on its start square");
    assert_eq!(tokens(&board("safe-start=on", "18|0").then("die 3, 18+3")), "21|0");
    assert_eq!(tokens(&board("safe-start=on", "18|").then("die 2, 18+2")), "20|");
    assert_eq!(tokens(&board("safe-start=on", "18|10|").then("die 2, 18+2")), "20||");
}

#[test]
fn whoever_resigns_or_runs_out_of_time_is_last_and_the_others_score_one() {
    for said in ["resign 1", "flag 1"] {
        let game = start::<Ludo>("players=3").then(said);
        assert_eq!(
            (&game.scores()[..], &game.places().unwrap()[..]),
            (&[1, 0, 1][..], &[1, 3, 1][..])
        );
    }
    assert_eq!(start::<Ludo>("players=3").refusal("resign 3"), "there is no player 3");
}

#[test]
fn events_are_read_as_people_type_them() {
    let game = board("dice=split", "12|");
    assert_eq!(game.parse(" DICE 3-6").unwrap().to_string(), "dice 6 3");
    let game = game.then("dice 6 3");
    for (typed, canonical) in [(" 12 + 3 ", "12+3"), ("Enter", "enter")] {
        assert_eq!(game.parse(typed).unwrap().to_string(), canonical);
    }
    assert_eq!(game.refusal("12++3"), "expected the squares to move, but found `+3`");
    assert_eq!(game.refusal("die 7"), "expected a die, 1 to 6, but found `7`");
    assert_eq!(
        game.refusal("jump"),
        "expected `enter`, `pass`, or a token and a roll, such as 12+5, but found `jump`"
    );
}
