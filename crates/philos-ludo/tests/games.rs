//! Whole games: from a second implementation, and at random.

use philos_ludo::Ludo;
use philos_testkit::{replay_games, rows};

#[test]
fn whole_games_go_as_in_a_second_implementation() {
    assert_eq!(replay_games::<Ludo>(&rows!("games")), 24);
}
