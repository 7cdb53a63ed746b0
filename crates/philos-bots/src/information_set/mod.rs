//! Information-set search for the games with hidden hands, by determinization.
//!
//! The seat's [`History`] holds what the others have done. A [`Sampler`] turns it into deals that
//! fit. Every candidate move is played out on the same deals, in a game's fast [`Model`] and by a
//! policy that sees only the mover's hand. A [`Race`] drops the moves that fall behind.

mod bag;
mod decision;
mod features;
mod history;
mod math;
mod model;
#[cfg_attr(not(feature = "train"), allow(unreachable_pub, reason = "the trainers share it"))]
pub mod network;
mod opponent;
mod place;
mod policy;
mod race;
mod sampler;
mod seats;
mod standing;
mod stock;
#[cfg(feature = "train")]
pub(crate) mod training;

use alloc::vec::Vec;
use core::task::Poll;

use philos_core::{Game, Player, Rng, Seed, table::Actor};

pub(crate) use self::{
    bag::{Bag, bits, count, of_rank},
    features::{Judge, weights},
    math::exp,
    model::{Model, MoveOf, News, Steps, Unseen, ViewOf},
    network::{INPUTS, Row, decode},
    seats::{Points, Seats},
    standing::Standing,
};
use self::{
    decision::{Decision, Effort},
    history::History,
    math::FastRng,
    policy::Style,
};
use crate::{
    Level, Ranked, Value,
    method::{self, Boxed, Method, Purpose, Question},
};

/// The bot of `level` for the game that `M` models.
pub(crate) fn bot<M: Model>(level: Level, seed: Seed) -> Boxed<M::Game> {
    method::bot(InformationSetSearch::<M> { level, history: None }, seed)
}

struct InformationSetSearch<M: Model> {
    level: Level,
    /// The two weak levels keep none.
    history: Option<History<M>>,
}

impl<M: Model> InformationSetSearch<M> {
    /// The move that looks best at a glance, or one that looks nearly as good. A beginner may
    /// overlook it, and play the next best that is sensible.
    fn glance(&self, model: &M, moves: &[MoveOf<M>], rng: &mut FastRng) -> Option<MoveOf<M>> {
        let style = if self.level == Level::Beginner { Style::Plain } else { Style::Trained };
        let slack = self.level.pick([0.04, 0.004, 0.004, 0.004]);
        let judge = |&mv| {
            let (prior, is_offered) = policy::prior(model, mv, style);
            (mv, is_offered, prior + slack * rng.fraction())
        };
        let mut judged: Vec<_> = moves.iter().map(judge).collect();
        judged.sort_by(|one, other| other.1.cmp(&one.1).then(other.2.total_cmp(&one.2)));
        let overlooks = rng.fraction() < self.level.pick([0.25, 0.0, 0.0, 0.0]);
        let &(chosen, ..) = judged.get(1).filter(|next| overlooks && next.1).or(judged.first())?;
        let forgets = rng.fraction() < self.level.pick([0.25, 0.05, 0.0, 0.0]);
        Some(if forgets { model.absent_minded(chosen) } else { chosen })
    }
}

/// A decision, which may have been made at once.
enum Thought<M: Model> {
    Made(Vec<Ranked<MoveOf<M>>>),
    Searching(alloc::boxed::Box<Decision<M>>),
}

impl<M: Model> Method<M::Game> for InformationSetSearch<M> {
    type Decision = Thought<M>;

    fn start(&self, question: &Question<M::Game>, purpose: Purpose, rng: &mut Rng) -> Thought<M> {
        let mut rng = FastRng::new(rng.next_u64());
        let mut model = M::new(question.view);
        if let Some(history) = &self.history {
            model.recall(history.table());
        }
        let mut moves: Vec<_> = question.game.moves().to_vec();
        if purpose == Purpose::Play {
            moves = distinct(&model, &moves);
            if moves.len() == 1 || self.level < Level::Strong || model.is_dragging() {
                // Nothing reads the value of a move that is played.
                let unvalued = |mv| Ranked::new(mv, Value::Chances(0.5));
                let chosen = self.glance(&model, &moves, &mut rng);
                return Thought::Made(chosen.map(unvalued).into_iter().collect());
            }
        }
        let effort = Effort::new::<M>(self.level, purpose);
        let history = self.history.as_ref();
        Thought::Searching(Decision::new(question.view, model, history, moves, effort, rng).into())
    }

    fn step(
        &self,
        thought: &mut Thought<M>,
        work: u32,
        _: &mut Rng,
    ) -> Poll<Vec<Ranked<MoveOf<M>>>> {
        match thought {
            Thought::Made(ranking) => Poll::Ready(ranking.clone()),
            Thought::Searching(decision) => decision.step(work),
        }
    }

    fn declare(
        &self,
        question: &Question<M::Game>,
        _: Option<Ranked<MoveOf<M>>>,
        _: &mut Rng,
    ) -> Option<<M::Game as Game>::Declaration> {
        question.game.declarations(Some(question.seat)).find(|&said| M::is_worth_saying(said))
    }

    fn begin(&mut self, view: &ViewOf<M>, seat: Player) {
        // A view that no state has is refused when the bot is asked.
        let is_sound = || M::Game::imagine(view, &mut Rng::new(0)).is_ok();
        self.history =
            (self.level >= Level::Strong && is_sound()).then(|| History::new(view, seat));
    }

    fn observe(&mut self, actor: Actor, seen: &<M::Game as Game>::Seen) {
        if let Some(history) = &mut self.history {
            history.observe(actor, seen);
        }
    }
}

/// The `moves` without the blunders, and with one of any that come to the same.
fn distinct<M: Model>(model: &M, moves: &[MoveOf<M>]) -> Vec<MoveOf<M>> {
    let mut kept = Vec::new();
    for &mv in moves.iter().filter(|&&mv| !model.is_blunder(mv)) {
        if kept.iter().all(|&other| model.steps(other) != model.steps(mv)) {
            kept.push(mv);
        }
    }
    kept
}
