use super::*;

#[test]
fn a_capture_or_reaching_the_house_earns_another_roll() {
    let game = board("bonus=on", "3 9 42|25").then("die 2");
    assert_eq!(["3+2", "42+2", "9+2"].map(|mv| to_roll(&game.then(mv))), [0, 0, 1]);
    assert_eq!(["3+2", "42+2", "9+2"].map(|mv| effect(&game, mv).again), [true, true, false]);
    assert_eq!(remark(&game, "3+2"), "captures player 1 and earns another roll");
}

#[test]
fn one_roll_still_earns_only_one_more() {
    let game = board("bonus=on dice=split six-again=on", "3 42|29");
    assert_eq!(to_roll(&game.then("dice 6 2, 3+6, 42+2, dice 2 1, 9+2, 11+1")), 1);
}

#[test]
fn sharing_a_star_is_no_capture() {
    assert_eq!(to_roll(&board("bonus=on board=52 stars=on", "7|34").then("die 1, 7+1")), 1);
}
