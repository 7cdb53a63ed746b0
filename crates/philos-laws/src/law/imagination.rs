use philos_core::{Game, Viewer};

use crate::{
    verdict::{Verdict, audience, ensure},
    walk::Walk,
};

pub(crate) fn check<G: Game>(walk: &mut Walk<'_, G>) -> Verdict {
    let Walk { game, rng, .. } = walk;
    for viewer in audience(game).into_iter().chain([Viewer::All]) {
        let view = game.view(viewer);
        let imagined = G::imagine(&view, rng)
            .map_err(|error| format!("the view for {viewer} is refused: {error}"))?;
        let again = imagined.view(viewer);
        ensure!(
            again == view,
            "the view for {viewer} is\n{view:?}\nbut the state imagined from it has\n{again:?}"
        );
        ensure!(imagined.turn() == game.turn(), "the state imagined for {viewer} has another turn");
        if game.turn().player().is_some_and(|player| viewer.sees(player)) {
            ensure!(
                imagined.moves()[..] == game.moves()[..],
                "the state imagined for {viewer} has other moves"
            );
        }
        ensure!(
            viewer != Viewer::All || imagined == *game,
            "the state is\n{game:?}\nbut its whole view gives\n{imagined:?}"
        );
    }
    Ok(())
}
