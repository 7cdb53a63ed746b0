//! Moves that only the state can read.

mod setup;

use philos_testkit::Play;
use setup::board;

#[test]
fn a_token_alone_is_its_only_move() {
    let game = board("", "3 12 | 5").then("die 4");
    assert_eq!(game.then(" 12"), game.then("12+4"));
    assert_eq!(game.refusal("4"), "you have no token on 4");
    assert!(game.refusal("+3").starts_with("expected `enter`"));
    let two_ways = board("dice=split", "3 12 | 5").then("dice 4 2");
    assert!(two_ways.refusal("12").contains("a token and a roll, such as 12+5"));
}
