//! One search, in steps of a rollout.

use alloc::vec::Vec;
use core::task::Poll;

use super::{
    history::History,
    math::FastRng,
    model::{Model, MoveOf, ViewOf, in_order},
    policy::{self, Style},
    race::{Cut, Race, Runner},
    sampler::{Deal, Sampler},
    standing::Standing,
};
use crate::{Level, Ranked, Value, method::Purpose};

/// What it costs to set up a deal or to score a rollout, in actions.
const OVERHEAD: u32 = 3;

/// How long a search goes on.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    actions: u32,
    cut: Option<Cut>,
}

impl Effort {
    pub(crate) fn new<M: Model>(level: Level, purpose: Purpose) -> Self {
        let cut = match level {
            Level::Expert => Cut { deviations: 3.0, tolerance: 0.001 },
            _ => Cut { deviations: 2.0, tolerance: 0.003 },
        };
        Self {
            actions: M::BUDGET * M::ACTIONS_PER_UNIT / 10 * level.pick([1, 3, 10, 100]),
            cut: (purpose == Purpose::Play).then_some(cut),
        }
    }
}

pub(crate) struct Decision<M: Model> {
    sampler: Sampler<M>,
    /// The deal that the moves are being tried on.
    deal: Option<Deal<M>>,
    race: Race<MoveOf<M>>,
    standing: Standing,
    actions_left: u32,
}

impl<M: Model> Decision<M> {
    /// A search among `moves`, of which there is at least one, in the `model` of `view`.
    pub(crate) fn new(
        view: &ViewOf<M>,
        model: M,
        history: Option<&History<M>>,
        moves: Vec<MoveOf<M>>,
        effort: Effort,
        rng: FastRng,
    ) -> Self {
        let runner = |mv| Runner::new(mv, policy::prior(&model, mv, Style::Trained).0);
        Self {
            sampler: Sampler::new(model, &M::unseen(view), history, rng),
            deal: None,
            race: Race::new(moves.into_iter().map(runner).collect(), effort.cut),
            standing: M::standing(view),
            actions_left: effort.actions,
        }
    }

    pub(crate) fn step(&mut self, work: u32) -> Poll<Vec<Ranked<MoveOf<M>>>> {
        let mut slice = work.saturating_mul(M::ACTIONS_PER_UNIT);
        while slice > 0 {
            let (cost, ends_deal) = self.advance();
            slice = slice.saturating_sub(cost);
            self.actions_left = self.actions_left.saturating_sub(cost);
            if ends_deal && (self.actions_left == 0 || self.race.is_won()) {
                let ranked =
                    |runner: &Runner<_>| Ranked::new(runner.mv, Value::Chances(runner.mean()));
                return Poll::Ready(self.race.finish().iter().map(ranked).collect());
            }
        }
        Poll::Pending
    }

    /// Takes a step towards a deal, or plays one move out on it. Tells the cost in actions, and
    /// whether all moves have now had the deal.
    fn advance(&mut self) -> (u32, bool) {
        let Some(Deal { model, stock, policies }) = &self.deal else {
            let polled = self.sampler.poll().map(|deal| self.deal = Some(deal));
            return (polled.err().unwrap_or(OVERHEAD), false);
        };
        let (mut model, mut stock) = (*model, *stock);
        in_order(model.steps(self.race.due())).for_each(|step| stock.advance(&mut model, step));
        let (points, actions) = policy::rollout(&mut model, &mut stock, policies);
        let ends_deal = self.race.record(self.standing.chances(&points));
        if ends_deal {
            self.deal = None;
        }
        (actions + OVERHEAD, ends_deal)
    }
}
