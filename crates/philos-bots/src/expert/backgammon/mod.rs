//! Backgammon: expectimax over neural networks, and the cube by match equities.

mod advice;
mod bearoff;
mod beginner;
mod cube;
mod features;
#[cfg_attr(not(feature = "train"), allow(unreachable_pub))]
pub(crate) mod kernels;
mod match_equity;
#[cfg_attr(not(feature = "train"), allow(unreachable_pub, dead_code))]
pub(crate) mod network;
mod offers;
#[cfg_attr(not(feature = "train"), allow(unreachable_pub, dead_code))]
pub(crate) mod outcomes;
mod tree;

use alloc::{boxed::Box, vec, vec::Vec};
use core::task::{Poll, ready};

use philos_backgammon::{Backgammon, Move, Phase, Play, Position, Roll};
use philos_core::{Game, Player, Rng, Seed, Viewer};

pub(super) use self::advice::Advice;
use self::{
    cube::{Equities, STATES},
    offers::Offers,
    tree::{Lookahead, Next, Node},
};
use crate::{
    Level, Ranked, Value,
    expectimax::{Budget, Filter, Ranking, Search},
    method::{self, Boxed, Method, Purpose, Question},
};

/// The passes over the plays of a roll, of which each level makes the first few.
const FILTERS: [Filter; 4] =
    [Filter::all(0), Filter::best(1, 8, 0.16), Filter::best(2, 4, 0.05), Filter::best(3, 2, 0.012)];

/// How many rolls each level looks ahead, for a play and for the cube.
const PLIES: [u8; 4] = [0, 0, 2, 3];

/// For each depth, how close the two best cube actions must be there, to be searched deeper.
const CUBE_WINDOWS: [f32; 3] = [0.4, 0.15, 0.04];

pub(super) fn bot(level: Level, seed: Seed) -> Boxed<Backgammon> {
    method::bot(Expectimax(level), seed)
}

struct Expectimax(Level);

enum Decision {
    Made(Vec<Ranked<Move>>),
    Play(Box<Lookahead>, Ranking<Move, Node, STATES>),
    Offer(Box<OfferSearch>),
}

impl Method<Backgammon> for Expectimax {
    type Decision = Decision;

    fn start(&self, question: &Question<Backgammon>, purpose: Purpose, rng: &mut Rng) -> Decision {
        let (&Question { view, game, seat }, level) = (question, self.0);
        let (tree, plies) = (|| Lookahead::new(view, level >= Level::Strong), level.pick(PLIES));
        let Some(roll) = game.roll() else {
            let offer = OfferSearch::new(tree(), game, seat, plies, purpose);
            if level == Level::Beginner && purpose == Purpose::Play {
                let outcomes =
                    beginner::impression(&view.position, offer.tree.evaluate(&view.position));
                return Decision::Made(offer.rank(&offer.tree.equities(&offer.root, outcomes)));
            }
            return Decision::Offer(Box::new(offer));
        };
        let is_by_eye = level < Level::Strong && purpose == Purpose::Play;
        let plays = plays_by_eye(&view.position, roll, is_by_eye && level == Level::Beginner, rng);
        if is_by_eye || plays.len() == 1 && purpose == Purpose::Play {
            return Decision::Made(vec![Ranked::new(plays[0].0.into(), Value::Equity(0.0))]);
        }
        let plays = plays
            .into_iter()
            .map(|(play, position, _)| (play.into(), Node { position, side: 1, next: Next::Turn }));
        Decision::Play(
            Box::new(tree()),
            Ranking::new(plays, seat, &FILTERS[..=plies.into()], purpose),
        )
    }

    fn step(&self, decision: &mut Decision, work: u32, _: &mut Rng) -> Poll<Vec<Ranked<Move>>> {
        let budget = &mut Budget::new(work);
        match decision {
            Decision::Made(ranking) => Poll::Ready(ranking.clone()),
            Decision::Play(tree, ranking) => {
                ready!(tree.prepare(budget));
                ranking.run(&**tree, budget, Value::Equity)
            }
            Decision::Offer(offer) => offer.run(budget),
        }
    }
}

/// The plays of a `roll` with their results, in the order in which rules of thumb like them.
fn plays_by_eye(
    position: &Position,
    roll: Roll,
    as_beginner: bool,
    rng: &mut Rng,
) -> Vec<(Play, Position, f32)> {
    let mut plays = Vec::new();
    position.for_each_move(roll, |play, after| {
        let appeal =
            if as_beginner { beginner::temptation(position, play) } else { -advice::lead(&after) };
        plays.push((play, after, if after.win().is_some() { f32::MAX } else { appeal }));
    });
    rng.shuffle(&mut plays);
    plays.sort_by(|a, b| b.2.total_cmp(&a.2));
    plays
}

/// A decision about the cube or a concession, for which one position is searched ever deeper.
struct OfferSearch {
    tree: Lookahead,
    game: Backgammon,
    seat: Player,
    purpose: Purpose,
    root: Node,
    depth: u8,
    plies: u8,
    search: Search<Node, STATES>,
}

impl OfferSearch {
    fn new(tree: Lookahead, game: &Backgammon, seat: Player, plies: u8, purpose: Purpose) -> Self {
        let view = game.view(Viewer::All);
        // A concession can come with the dice already rolled.
        let next = if let Phase::Play(roll) = view.phase { Next::Play(roll) } else { Next::Roll };
        let root = Node { position: view.position, side: 0, next };
        Self {
            tree,
            game: game.clone(),
            seat,
            purpose,
            root,
            depth: 0,
            plies,
            search: Search::new(root, 0),
        }
    }

    fn rank(&self, equities: &Equities) -> Vec<Ranked<Move>> {
        let view = &self.game.view(Viewer::All);
        Offers { view, stakes: &self.tree.stakes, equities }.rank(&self.game, self.seat)
    }

    fn run(&mut self, budget: &mut Budget) -> Poll<Vec<Ranked<Move>>> {
        ready!(self.tree.prepare(budget));
        loop {
            let equities = ready!(self.search.run(&self.tree, budget));
            let ranking = self.rank(&equities);
            let is_close = |window: f32| match ranking[..] {
                [best, second, ..] => best.value.number() - second.value.number() <= window,
                _ => false,
            };
            if self.depth == self.plies
                || self.purpose == Purpose::Play && !is_close(CUBE_WINDOWS[usize::from(self.depth)])
            {
                return Poll::Ready(ranking);
            }
            self.depth += 1;
            self.search = Search::new(self.root, self.depth);
        }
    }
}
