//! Mikado: rules of thumb at the two weak levels, and expectimax over the odds above them.

mod advice;
pub(crate) mod tree;

use alloc::vec::Vec;
use core::task::Poll;

use philos_core::{Game, Rng, Seed};
use philos_mikado::{MOST_PLAYERS, Mikado, Move, Odds, Technique};

pub(super) use self::advice::Advice;
use self::tree::{Lookahead, Node, best_on_each_stick};
use crate::{
    Level, Ranked, Value,
    expectimax::{Budget, Filter, Ranking},
    method::{self, Boxed, Method, Purpose, Question},
};

pub(super) fn bot(level: Level, seed: Seed) -> Boxed<Mikado> {
    method::bot(Expectimax(level), seed)
}

/// The passes over the moves, of which each level makes the first few. A ply is one attempt.
const FILTERS: [Filter; 3] = [Filter::all(1), Filter::best(2, 5, 8.0), Filter::best(4, 4, 4.0)];

struct Expectimax(Level);

impl Method<Mikado> for Expectimax {
    type Decision = (Lookahead, Ranking<Move, Node, MOST_PLAYERS>);

    fn start(
        &self,
        question: &Question<Mikado>,
        purpose: Purpose,
        rng: &mut Rng,
    ) -> Self::Decision {
        let &Question { view, game, seat } = question;
        let mut sticks = best_on_each_stick(game);
        rng.shuffle(&mut sticks);
        // A hopeless attempt only passes the turn, and if all did so the game would not end.
        let safest = sticks.iter().map(|odds| odds.steady).max().unwrap_or(0);
        sticks.retain(|odds| odds.steady >= safest / 4);
        let attempt = |odds: &Odds| Move::Attempt(odds.attempt);
        let moves: Vec<_> = match self.0 {
            _ if purpose == Purpose::Analysis => game.moves().into_iter().collect(),
            // It lifts the most valuable stick that has none on it, however awkwardly that lies.
            Level::Beginner => {
                let is_free = |odds: &&Odds| {
                    game.surroundings(odds.attempt.stick).is_some_and(|it| it.above.is_empty())
                };
                let richest =
                    sticks.iter().filter(is_free).max_by_key(|odds| odds.attempt.stick.points());
                let lift =
                    richest.map(|odds| Move::Attempt(Technique::Lift.on(odds.attempt.stick)));
                lift.or(sticks.first().map(attempt)).into_iter().collect()
            }
            Level::Casual => {
                sticks.iter().max_by_key(|odds| odds.steady).map(attempt).into_iter().collect()
            }
            _ => sticks.iter().map(attempt).chain(view.rethrow.then_some(Move::Rethrow)).collect(),
        };
        let tree = Lookahead::new(game, rng.next_u64());
        let moves = moves.into_iter().map(|mv| (mv, Node::after(game, mv)));
        (tree, Ranking::new(moves, seat, &FILTERS[..self.0.pick([1, 1, 1, 3])], purpose))
    }

    fn step(
        &self,
        (tree, ranking): &mut Self::Decision,
        work: u32,
        _: &mut Rng,
    ) -> Poll<Vec<Ranked<Move>>> {
        ranking.run(tree, &mut Budget::new(work), Value::Points)
    }
}
