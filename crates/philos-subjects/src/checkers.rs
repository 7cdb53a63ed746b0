//! What the laws are told about checkers.

use philos::checkers::Checkers;
use philos::{Game, Viewer};
use philos_laws::Laws;

pub(crate) fn laws(rules: &str) -> Laws<Checkers> {
    philos_laws::laws::<Checkers>(rules)
        .endless(|rules| !rules.auto_draws)
        .also(|game| {
            let board = game.view(Viewer::All).position;
            for mv in game.moves() {
                let (effect, mut draft) = (game.effect(mv).unwrap(), game.draft());
                let left = board.after(mv).pieces().count();
                assert_eq!(left + effect.captures.len(), board.pieces().count());
                effect.route.iter().for_each(|&square| draft.push(square).unwrap());
                assert_eq!((draft.finish(), draft.choices().next()), (Some(mv), None));
            }
        })
        .with_serde().with_encoding()
}

#[test]
fn the_laws_hold() {
    let rows = philos_testkit::read_rows("../philos-checkers/tests/data/moves.tsv");
    laws("").positions(rows.iter().step_by(9).map(|row| &row["fen"])).run();
}

#[test]
fn the_laws_hold_where_a_king_can_jump_a_ring_either_way_round() {
    let position = "B:W6,7,8,K14,K15,16,22,K23,K24:BK4";
    let start = Checkers::from_position(Default::default(), position).unwrap();
    laws("").try_along(&start, &[]).unwrap();
}
