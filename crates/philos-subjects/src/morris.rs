//! What the laws are told about morris.

use philos::Game;
use philos_laws::Laws;
use philos::morris::{Color, Morris, Position};

pub(crate) fn laws(rules: &str) -> Laws<Morris> {
    let men = |position: &Position| Color::ALL.map(|color| position.men(color)).iter().sum::<u8>();
    philos_laws::laws::<Morris>(rules)
        .endless(|rules| rules.endgame_limit == 0 || rules.quiet_limit == 0)
        .also(move |game| {
            for mv in game.moves().into_iter().step_by(5) {
                let removed = u8::from(mv.removed().is_some());
                assert_eq!(men(&game.board().after(mv)) + removed, men(game.board()));
                let mut draft = game.draft();
                let clicks = [mv.from(), Some(mv.to()), mv.removed()];
                clicks.into_iter().flatten().for_each(|point| draft.push(point).unwrap());
                assert_eq!(draft.finish(), Some(mv));
            }
        })
        .with_serde().with_encoding()
}

#[test]
fn the_laws_hold() {
    let rows = philos_testkit::read_rows("../philos-morris/tests/data/moves.tsv");
    laws("").positions(rows.iter().step_by(9).map(|row| &row["position"])).run();
}
