//! Deals that fit what the others have done, from a Metropolis chain.
//!
//! The chain's state is the card in each hidden place, also in those whose card has since been
//! played, and the model of each opponent. That gives every hand at the time of every clue, and so
//! how likely the player was to act as they did. A step swaps two cards or changes a model.

use alloc::vec::Vec;
use core::ops::Range;

use super::{
    history::{Clue, History, Trail},
    math::FastRng,
    model::{Model, Unseen},
    opponent::{Belief, OPPONENTS},
    place::{NEVER, Place, STOCK, add_places, fill},
    policy::{Policy, likelihood},
    seats::MAX_SEATS,
    stock::Stock,
};

/// The likelihood of each card that would have made an action illegal. The chain may pass through
/// such states, but deals none of them.
const ILLEGAL_LIKELIHOOD: f64 = 1e-3;
/// This many steps for each place in a hand come before the first deal.
const BURN_IN: usize = 12;
/// If no deal fits in so many steps, the history is not of this game, and is ignored.
const MAX_STEPS_TO_FIT: u32 = 4000;

/// How well a hand explains a clue.
#[derive(Clone, Copy)]
struct Fit {
    likelihood: f64,
    misfits: u32,
}

struct Witness<M: Model> {
    places: Range<usize>,
    clues: Vec<(Clue<M>, Fit)>,
    /// The time of the first clue.
    start: u32,
    belief: Belief,
    /// Which of the [`OPPONENTS`] the player is taken for.
    style: usize,
}

/// A round with every card in its place.
pub(crate) struct Deal<M> {
    pub(crate) model: M,
    pub(crate) stock: Stock,
    pub(crate) policies: [Policy<'static>; MAX_SEATS],
}

pub(crate) struct Sampler<M: Model> {
    model: M,
    /// By owner, with the stock last.
    places: Vec<Place>,
    /// How many of them are in hands.
    held: usize,
    witnesses: Vec<Witness<M>>,
    /// The fits under a proposed step, each with its seat and clue.
    proposed: Vec<(usize, usize, Fit)>,
    misfits: u32,
    /// The steps between two deals, those that are due before the next, and those since the last.
    stride: usize,
    due: usize,
    overdue: u32,
    rng: FastRng,
}

impl<M: Model> Sampler<M> {
    /// A chain for the `unseen` cards of `model`. A trail that does not end in it is ignored.
    pub(crate) fn new(
        model: M,
        unseen: &Unseen,
        history: Option<&History<M>>,
        mut rng: FastRng,
    ) -> Self {
        let (seats, mut places, mut witnesses) = (model.seats(), Vec::new(), Vec::new());
        for seat in 0..seats.players {
            let blank = Trail::new(seats.hidden(seat), u64::MAX);
            let told = history.and_then(|history| history.trail(seat));
            let trail = told.filter(|trail| trail.hidden() == blank.hidden()).unwrap_or(&blank);
            let first = places.len();
            add_places(&mut places, seat, trail);
            let unweighed = Fit { likelihood: 1.0, misfits: 0 };
            witnesses.push(Witness {
                places: first..places.len(),
                clues: trail.clues.iter().map(|&clue| (clue, unweighed)).collect(),
                start: trail.start,
                belief: history.map_or(Belief::EVEN, |history| history.belief(seat)),
                style: 0,
            });
        }
        let held = places.len();
        let in_stock =
            Place { owner: STOCK, from: 0, source: unseen.in_stock, card: 0, until: NEVER };
        places.resize(held + usize::from(seats.stock), in_stock);
        fill(&mut places, unseen, &mut rng);

        let clues = witnesses.iter().map(|witness| witness.clues.len()).max().unwrap_or(0);
        let (stride, due) = ((48 / (2 + clues)).max(4), BURN_IN * held);
        let proposed = Vec::new();
        let mut sampler = Self {
            model,
            places,
            held,
            witnesses,
            proposed,
            misfits: 0,
            stride,
            due,
            overdue: 0,
            rng,
        };
        (0..seats.players).for_each(|seat| _ = sampler.weigh(seat, 0..NEVER));
        sampler.accept();
        sampler
    }

    /// The next deal, or else the cost in actions of a step towards it.
    pub(crate) fn poll(&mut self) -> Result<Deal<M>, u32> {
        if self.held == 0 || self.due == 0 && self.misfits == 0 {
            (self.due, self.overdue) = (self.stride, 0);
            return Ok(self.deal());
        }
        (self.due, self.overdue) = (self.due.saturating_sub(1), self.overdue + 1);
        if self.overdue > MAX_STEPS_TO_FIT {
            self.witnesses.iter_mut().for_each(|witness| witness.clues.clear());
            self.misfits = 0;
        }
        self.proposed.clear();
        let place = self.rng.below(self.held);
        if self.rng.below(8) == 0 {
            self.restyle(self.places[place].owner)
        } else {
            self.swap(place)
        }
        Err(1 + 3 * self.proposed.len() as u32 / 2)
    }

    fn deal(&mut self) -> Deal<M> {
        let (mut model, (held, stock)) = (self.model, self.places.split_at(self.held));
        for place in held.iter().filter(|place| place.until == NEVER) {
            model.seats_mut().hands[place.owner].add(1 << place.card);
        }
        let style =
            |seat: usize| OPPONENTS[self.witnesses.get(seat).map_or(0, |it| it.style)].style;
        let policies = core::array::from_fn(|seat| style(seat).policy::<M>());
        let stock = Stock::shuffled(stock.iter().map(|place| place.card), &mut self.rng);
        Deal { model, stock, policies }
    }

    fn restyle(&mut self, seat: usize) {
        let Witness { style: before, belief: Belief(prior), .. } = self.witnesses[seat];
        let style = (before + 1 + self.rng.below(OPPONENTS.len() - 1)) % OPPONENTS.len();
        self.witnesses[seat].style = style;
        let ratio = f64::from(prior[style] / prior[before]) * self.weigh(seat, 0..NEVER);
        if !self.decide(ratio) {
            self.witnesses[seat].style = before;
        }
    }

    fn swap(&mut self, first: usize) {
        let one = self.places[first];
        let among = match one.until {
            NEVER => 0..self.places.len(),
            _ => self.witnesses[one.owner].places.clone(),
        };
        let second = among.start + self.rng.below(among.len());
        let other = self.places[second];
        let changes_nothing = (one.owner, one.from) == (other.owner, other.from);
        if changes_nothing || !one.admits(&other) || !other.admits(&one) {
            return;
        }
        self.places[first] = Place { card: other.card, until: other.until, ..one };
        self.places[second] = Place { card: one.card, until: one.until, ..other };
        let ratio = if one.owner == other.owner {
            self.weigh(one.owner, one.from.min(other.from)..one.from.max(other.from) + 1)
        } else {
            self.weigh(one.owner, one.from..NEVER) * self.weigh(other.owner, other.from..NEVER)
        };
        if !self.decide(ratio) {
            (self.places[first], self.places[second]) = (one, other);
        }
    }

    /// Proposes new fits for the clues of `seat` at these `times`, and tells how many times as
    /// likely they are as the old ones.
    fn weigh(&mut self, seat: usize, times: Range<u32>) -> f64 {
        let Some(witness) = self.witnesses.get(seat) else { return 1.0 };
        let (places, mut ratio) = (&self.places[witness.places.clone()], 1.0);
        for (index, ((clue, before), time)) in witness.clues.iter().zip(witness.start..).enumerate()
        {
            if !times.contains(&time) {
                continue;
            }
            let (mut older, mut fresh) = (0, 0);
            for place in places {
                let card = u64::from(place.until >= time) << place.card;
                older |= if place.from < time { card } else { 0 };
                fresh |= if place.from == time { card } else { 0 };
            }
            let mut model = clue.model;
            model.suppose(older, fresh);
            let misfits = model.misfits(clue.action);
            let likelihood = match misfits {
                0 => likelihood(&model, clue.action, OPPONENTS[witness.style]).into(),
                _ => (0..misfits).map(|_| ILLEGAL_LIKELIHOOD).product(),
            };
            ratio *= likelihood / before.likelihood;
            self.proposed.push((seat, index, Fit { likelihood, misfits }));
        }
        ratio
    }

    /// Accepts the proposal with the chance `ratio`, and tells whether it has.
    fn decide(&mut self, ratio: f64) -> bool {
        let accepts = f64::from(self.rng.fraction()) < ratio;
        if accepts {
            self.accept();
        }
        accepts
    }

    fn accept(&mut self) {
        for &(seat, index, fit) in &self.proposed {
            let before = core::mem::replace(&mut self.witnesses[seat].clues[index].1, fit);
            self.misfits = self.misfits + fit.misfits - before.misfits;
        }
    }
}
