//! What the laws are told about Carbomorphozis.

use philos::carbomorphozis::Carbomorphozis;
use philos::Game;
use philos_laws::Laws;

pub(crate) fn laws(rules: &str) -> Laws<Carbomorphozis> {
    let pieces = |game: &Carbomorphozis| {
        game.armies().map(|army| army.squares().len()).iter().sum::<usize>()
    };
    philos_laws::laws::<Carbomorphozis>(rules)
        .endless(|rules| rules.quiet_limit == 0)
        .also(move |game| {
            for mv in game.moves().into_iter().step_by(7) {
                let (effect, next, mut draft) =
                    (game.effect(mv).unwrap(), game.play(mv).unwrap(), game.draft());
                let taken = usize::from(effect.capture.is_some());
                assert_eq!(pieces(&next) + taken, pieces(game) + effect.placed.len());
                if let Some(&(end, last)) = effect.route.last() {
                    assert_eq!(next.piece_at(end).unwrap().form, last);
                    effect.route.iter().for_each(|&(square, _)| draft.push(square).unwrap());
                    assert_eq!(draft.finish(), Some(mv));
                }
            }
        })
        .with_serde().with_encoding()
}

#[test]
fn the_laws_hold() {
    laws("").run();
}
