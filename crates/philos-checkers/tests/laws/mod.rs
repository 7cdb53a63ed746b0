//! What the laws are told about checkers. The fuzzers and the long run include this file too.

use philos_checkers::Checkers;
use philos_core::{Game, Viewer};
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
        .with_serde()
}
