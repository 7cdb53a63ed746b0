//! What the laws are told about chess.

use philos::chess::{Builder, Chess, Role};
use philos_laws::Laws;

pub(crate) fn laws(rules: &str) -> Laws<Chess> {
    philos_laws::laws::<Chess>(rules)
        .positions([
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
            "1r3k1r/R7/4n3/8/1q6/8/8/1R2NK1R b HBhb - 0 1",
            "k7/p1p1p1p1/P1P1P1P1/8/8/8/8/7K w - - 80 90",
            "7k/8/6K1/8/8/8/8/R7 w - - 97 120",
        ])
        .conserves(|game| game.board().by_role(Role::King).len())
        .also(|game| assert_eq!(Builder::from(*game.board()).build(), Ok(*game.board())))
        .endless(|rules| !rules.auto_draws)
        .with_serde().with_encoding()
}

#[test]
fn the_laws_hold() {
    laws("").run();
}
