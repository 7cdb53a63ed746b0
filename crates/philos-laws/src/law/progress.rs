use std::collections::HashSet;

use philos_core::{Game, Turn};

use super::{Verdict, ensure};

pub(crate) fn check<G: Game>(game: &G) -> Verdict<Turn> {
    let (turn, moves, players) = (game.turn(), game.moves(), usize::from(game.players()));
    ensure!(
        turn.player().is_some() != moves.is_empty(),
        "the turn is {turn:?}, and the moves are {moves:?}"
    );
    ensure!(
        turn.player().is_none_or(|player| player.index() < players),
        "{turn:?} is not in the game"
    );
    ensure!(turn != Turn::Chance { outcomes: 0 }, "chance is to act, and has no outcome");
    let mut seen = HashSet::with_capacity(moves.len());
    if let Some(twice) = moves.iter().find(|&mv| !seen.insert(mv)) {
        return Err(format!("`{twice}` is listed twice"));
    }

    let (over, ending, places) = (turn == Turn::Over, game.ending(), game.places());
    ensure!(ending.is_some() == over, "the turn is {turn:?}, and the ending is {ending:?}");
    ensure!(places.is_some() == over, "the turn is {turn:?}, and the places are {places:?}");
    ensure!(game.scores().len() == players, "there is not one score for each player");
    if let Some(places) = places {
        let counts_those_ahead =
            |&own: &u8| usize::from(own) == 1 + places.iter().filter(|&&other| other < own).count();
        ensure!(
            places.len() == players && places.iter().all(counts_those_ahead),
            "`{places}` are no places"
        );
    }
    Ok(turn)
}
