//! The score sheet of a game in rounds.

use philos_core::{
    Player,
    declarations::Forfeit,
    rounds::{Ending, Limits, Tally},
};

#[test]
fn a_forfeit_by_nobody_is_blamed_on_the_ending() {
    let check = |player| {
        let ending = Some(Ending::Forfeit(Forfeit::Flag(Player(player))));
        Tally::<2>::new(2).check(2, Limits { rounds: 1, target: 0 }, ending)
    };
    assert_eq!(check(1), Ok(()));
    assert_eq!(check(2).unwrap_err().to_string(), "ending: there is no player 2");
}
