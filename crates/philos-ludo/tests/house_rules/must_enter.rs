use super::*;

#[test]
fn a_six_must_enter_a_token_with_no_other_move_and_no_pass() {
    let game = board("must-enter=on", "5|").then("die 6");
    assert_eq!(game.listed(), "enter");
    assert_eq!(game.refusal("5+6"), "a six must bring a token out of the yard if it can: `enter`");
    assert_eq!(board("must-enter=on", "|").then("die 6").listed(), "enter");
}

#[test]
fn a_six_that_cannot_enter_moves_as_usual() {
    assert_eq!(board("must-enter=on", "0 5|").then("die 6").listed(), "0+6, 5+6");
    assert_eq!(board("must-enter=on", "5 H H H|").then("die 6").listed(), "5+6");
}

#[test]
fn a_split_six_enters_as_soon_as_it_can() {
    assert_eq!(board("must-enter=on dice=split", "5|").then("dice 6 2").listed(), "enter");
    assert_eq!(board("must-enter=on dice=split", "0|").then("dice 6 2, 0+2").listed(), "enter");
}
