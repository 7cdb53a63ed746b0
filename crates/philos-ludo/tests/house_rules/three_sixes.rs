use super::*;

const RULES: &str = "three-sixes=forfeit six-again=on";

#[test]
fn the_third_six_in_a_row_is_not_played_and_the_turn_passes() {
    let game = board(RULES, "1|").then("die 6, 1+6, die 6, 7+6, die 6");
    assert_eq!(game.listed(), "pass");
    assert_eq!(game.refusal("enter"), "the third six in a row is not played, so you must pass");
    assert_eq!(remark(&game, "pass"), "forfeits the third six");
    assert!(diagram(&game).ends_with("\nthe third six in a row is not played"));
    let game = game.then("pass");
    assert_eq!((tokens(&game).as_str(), to_roll(&game)), ("13|", 1));
    assert_eq!(game.then("die 6").listed(), "enter, pass");
}

#[test]
fn by_default_it_is_played() {
    let game = board("six-again=on", "1|").then("die 6, 1+6, die 6, 7+6, die 6");
    assert_eq!(game.listed(), "13+6, enter");
}

#[test]
fn another_number_breaks_the_row() {
    let game = board(&format!("{RULES} bonus=on"), "1|34");
    let game = game.then("die 6, 1+6, die 6, 7+6, die 1, 13+1, die 6");
    assert_eq!(game.listed(), "14+6, enter");
}

#[test]
fn it_needs_one_die() {
    assert!(refusal("three-sixes=forfeit dice=split").ends_with("so it needs dice=one"));
}

#[test]
fn a_count_that_is_left_over_from_before_an_edit_is_repaired() {
    let third = board(RULES, "1|").then("die 6, 1+6, die 6, 7+6, die 6").view(Viewer::All);
    for (dice, again, listed) in [("die 6", true, "13+6, enter"), ("die 2", false, "13+2")] {
        let mut view = third.clone();
        view.phase = Phase::Play { dice: dice.parse().unwrap(), again };
        assert_eq!(imagined(&view).unwrap().listed(), listed);
    }
}
