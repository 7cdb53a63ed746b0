//! Moves without their keyword.

use philos_rummy::{Move, Rummy};
use philos_testkit::{Play, start};

#[test]
fn one_card_alone_is_a_discard_and_several_are_a_meld() {
    assert_eq!("10♥".parse::<Move>(), "discard Th".parse());
    assert_eq!("9s, 7s, 8s".parse::<Move>(), "meld 7s 8s 9s".parse());
    assert_eq!(start::<Rummy>("").refusal("7s 9s Ts"), "a run has no gaps, and 8s is missing");
}
