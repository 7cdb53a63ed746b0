//! The bots' first events from a seed. The npm package must give the same.
//!
//! A bot may change its choices as it gets stronger. `UPDATE_EXPECT=1 cargo test` then writes them anew.

use philos::{AnySession, GAMES, host::Step};

#[test]
fn a_seed_gives_the_bots_these_choices() {
    let line = |game: &&str| {
        let mut session = AnySession::new(game, "", 7).unwrap();
        let seats = ["strong", "casual", "beginner", "random"].map(|name| name.parse().unwrap());
        session.set_seats(&seats[..session.players().into()]).unwrap();
        let event = |_| match session.step(u32::MAX).unwrap() {
            Step::Played(_, event) => event,
            other => panic!("{game}: {other:?}"),
        };
        format!("{game}: {}\n", (0..10).map(event).collect::<Vec<_>>().join("; "))
    };
    let all: String = GAMES.iter().map(line).collect();
    expect_test::expect_file!["../seeded/bots.txt"].assert_eq(&all);
}
