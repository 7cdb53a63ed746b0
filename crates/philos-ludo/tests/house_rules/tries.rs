use super::*;

#[test]
fn a_player_who_can_only_enter_rolls_up_to_three_times() {
    for own in ["|", "H H|"] {
        let game = board("tries=3", own).then("die 1, pass, die 5");
        assert!(effect(&game, "pass").again);
        assert!(diagram(&game).ends_with("\n2 of 3 tries for a six used"));
        assert_eq!(game.then("pass, die 6").listed(), "enter, pass");
        let next = game.then("pass, die 2, pass");
        assert_eq!((to_roll(&next), to_roll(&next.then("die 1, pass, die 1, pass"))), (1, 1));
    }
}

#[test]
fn a_token_that_some_roll_would_move_leaves_one_try() {
    assert_eq!(to_roll(&board("tries=3 overshoot=stay", "43|").then("die 3, pass")), 1);
}

#[test]
fn a_token_that_no_roll_would_move_does_not_count() {
    assert_eq!(to_roll(&board("tries=3 own-square=block", "4|25 25").then("die 3, pass")), 0);
}

#[test]
fn there_is_one_try_if_the_start_square_is_blocked() {
    assert_eq!(to_roll(&board("tries=3 own-square=block", "|20 20").then("die 3, pass")), 1);
}

#[test]
fn a_six_ends_the_tries() {
    let game = board("tries=3", "|").then("die 1, pass, die 6");
    assert_eq!([game.then("pass"), game.then("enter, die 1, 0+1")].map(|g| to_roll(&g)), [1; 2]);
}

#[test]
fn with_two_dice_a_try_is_a_roll_of_both() {
    let game = board("tries=2 dice=split", "|").then("dice 2 1, pass");
    assert_eq!((to_roll(&game), to_roll(&game.then("dice 5 5, pass"))), (0, 1));
}
