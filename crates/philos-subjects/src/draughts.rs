//! What the laws are told about draughts.

use philos::{Game, draughts::Draughts};
use philos_laws::Laws;

pub(crate) fn laws(rules: &str) -> Laws<Draughts> {
    philos_laws::laws::<Draughts>(rules)
        .endless(|rules| !rules.auto_draws)
        .also(effects_tell_what_moves_do)
        .also(every_move_can_be_clicked)
        .with_serde().with_encoding()
}

fn effects_tell_what_moves_do(game: &Draughts) {
    let (before, enemy) = (game.board(), !game.board().turn());
    for &mv in &game.moves() {
        let (effect, after) = (game.effect(mv).unwrap(), before.after(mv));
        let gone = before.by_color(enemy) - after.by_color(enemy);
        assert_eq!(gone, effect.captures.into_iter().collect());
        assert_eq!(after.by_color(!enemy).len(), before.by_color(!enemy).len());
        assert_eq!(after.piece_at(mv.to()) == Some(effect.piece), effect.crowned_on.is_none());
    }
}

fn every_move_can_be_clicked(game: &Draughts) {
    let mut draft = game.draft();
    for &mv in &game.moves() {
        while draft.pop().is_some() {}
        for square in mv.route() {
            assert_eq!(draft.finish(), None);
            draft.push(square).unwrap();
        }
        assert_eq!(draft.finish(), Some(mv));
    }
}

#[test]
fn the_laws_hold() {
    laws("").run();
}

#[test]
fn the_laws_hold_from_set_up_positions() {
    let rows = philos_testkit::read_rows("../philos-draughts/tests/data/results.tsv");
    for variant in ["international", "brazilian", "russian"] {
        let fens = rows.iter().filter(|row| row["variant"] == variant).map(|row| &row["position"]);
        laws(&format!("variant={variant}")).positions(fens).games(24).run();
    }
}
