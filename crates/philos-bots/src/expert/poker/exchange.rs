//! Choosing the cards to exchange, by drawing to each choice many times.

use alloc::vec::Vec;

use philos_core::Rng;
use philos_poker::{CardBag, Exchange, Move};

use super::{
    betting::best_first,
    cards::{self, Shoe, joined, without},
    draws::{Sorted, draw_out, is_worth_drawing_to},
    implied::Implied,
    range::Range,
    situation::Situation,
    worth::Worth,
};
use crate::{Ranked, Value, method::Purpose};

/// This many draws are one piece of work.
const BATCH: usize = 16;

fn worth(situation: &Situation, cards: CardBag) -> Worth {
    Worth::of(&situation.view.rules, cards, CardBag::EMPTY)
}

struct Candidate {
    mv: Move,
    kept: CardBag,
    shoe: Shoe,
    sum: f32,
    draws: usize,
}

impl Candidate {
    fn mean(&self) -> f32 {
        self.sum / self.draws.max(1) as f32
    }
}

/// The candidates get equal work, and in play the worse half is dropped after each stage.
pub(super) struct Drawing {
    /// For each rival, a sample of the final hands. A complete one is sorted.
    finals: Vec<Vec<Worth>>,
    implied: Option<Implied>,
    candidates: Vec<Candidate>,
    /// Which candidate is being drawn to, and how many draws each has after this stage.
    current: usize,
    quota: usize,
}

impl Drawing {
    pub(super) fn new(situation: &Situation, listed: &[Move]) -> Self {
        let (held, ledger) = (cards::own(&situation.view), &situation.round.ledger);
        let candidate = |&mv: &Move| {
            let kept = match mv {
                Move::Discard { cards, .. } => without(held, cards),
                Move::Swap { give, take } => joined(without(held, give), take),
                _ => held,
            };
            Candidate { mv, kept, shoe: Shoe::new(situation.unseen), sum: 0.0, draws: 0 }
        };
        let is_wanted = |mv: &&Move| {
            let is_pointless = match **mv {
                Move::Fold | Move::Discard { open: true, .. } => true,
                Move::Discard { cards, .. } => {
                    !is_worth_drawing_to(&situation.view.rules, without(held, cards))
                }
                _ => false,
            };
            situation.purpose == Purpose::Analysis || !is_pointless
        };
        let candidates: Vec<_> = listed.iter().filter(is_wanted).map(candidate).collect();
        let rounds = situation.layout().streets_after(situation.view.street) + 1;
        let pot = ledger.pot_for(situation.seat()) as f32;
        let implied = Implied::new(ledger, situation.seat(), &situation.styles, rounds, pot);
        let mut drawing = Self { finals: Vec::new(), implied, candidates, current: 0, quota: 0 };
        drawing.begin_stage(situation);
        drawing
    }

    /// What a player who does not work it out exchanges, unless the cards to be had are in sight.
    pub(super) fn by_rule(situation: &Situation) -> Option<Move> {
        let (view, draws) =
            (&situation.view, situation.layout().draws_after(situation.view.street));
        let held = cards::own(view);
        let sorted = Sorted::new(&view.rules, held, draws + 1);
        (view.rules.exchange != Exchange::Open).then(|| match sorted.count() {
            0 => Move::Stand,
            count => Move::discard(without(held, sorted.keep(count))),
        })
    }

    fn begin_stage(&mut self, situation: &Situation) {
        let work = if situation.layout().draws_after(situation.view.street) > 0 { 8 } else { 16 };
        let each = match situation.purpose {
            Purpose::Play => work * situation.skill.runouts / self.candidates.len(),
            Purpose::Analysis => situation.skill.runouts,
        };
        (self.current, self.quota) = (0, self.quota + each.max(1));
    }

    /// Does the next piece of the work, and returns how many hands that took.
    pub(super) fn advance(
        &mut self,
        situation: &Situation,
        rivals: &[Range],
        rng: &mut Rng,
    ) -> usize {
        let later = situation.layout().draws_after(situation.view.street);
        let sample = 2 * situation.skill.runouts;
        if self.finals.last().is_none_or(|finals| finals.len() == sample)
            && self.finals.len() < rivals.len()
        {
            self.finals.push(Vec::new());
        }
        let (rival, finals) = (self.finals.len() - 1, self.finals.last_mut());
        if let Some(finals) = finals.filter(|finals| finals.len() < sample) {
            let (range, part) = (&rivals[rival], |done: usize| done as f32 / sample as f32);
            for index in range.spread(part(finals.len()), part(finals.len() + BATCH), BATCH) {
                let hidden = range.holdings[index].hidden;
                let cards =
                    range.complete(situation, hidden, without(situation.unseen, hidden), rng);
                finals.push(worth(situation, cards));
            }
            if finals.len() == sample {
                finals.sort_unstable();
            }
            return BATCH * (2 + usize::from(later));
        }

        let done = self.draw(situation, later, rng);
        if self.current == self.candidates.len()
            && situation.purpose == Purpose::Play
            && self.current > 2
        {
            self.candidates.sort_by(|one, other| other.mean().total_cmp(&one.mean()));
            self.candidates.truncate(self.current.div_ceil(2));
            self.begin_stage(situation);
        }
        done * (2 + usize::from(later))
    }

    /// Draws to the current candidate, which has so many `later` draws, and returns how often.
    fn draw(&mut self, situation: &Situation, later: u8, rng: &mut Rng) -> usize {
        let pot = situation.round.ledger.pot_for(situation.seat()).max(1) as f32;
        let candidate = &mut self.candidates[self.current];
        let missing = situation.hand_size().saturating_sub(candidate.kept.len());
        let is_settled = missing == 0 && later == 0 || candidate.mv == Move::Fold;
        let count = if is_settled { 1 } else { BATCH.min(self.quota - candidate.draws) };
        for _ in (0..count).filter(|_| candidate.mv != Move::Fold) {
            let new = candidate.shoe.deal(missing, rng);
            let (held, mut stock) = (joined(candidate.kept, new), without(situation.unseen, new));
            let own =
                worth(situation, draw_out(&situation.view.rules, held, later, &mut stock, rng));
            let against = |finals: &Vec<Worth>| {
                let below = finals.partition_point(|other| *other < own);
                let up_to = finals.partition_point(|other| *other <= own);
                (below + up_to + 1) as f32 / (2 * finals.len() + 2) as f32
            };
            let share: f32 = self.finals.iter().map(against).product();
            let gain = self.implied.as_ref().map_or(0.0, |implied| implied.gain(share));
            // Of hands that are worth the same as bluffs, the better is still preferred.
            candidate.sum += share * pot + 0.9 * gain;
        }
        candidate.draws += count;
        self.current += usize::from(is_settled || candidate.draws >= self.quota);
        count
    }

    /// The moves from the best, once the work is done.
    pub(super) fn ranking(&self) -> Option<Vec<Ranked<Move>>> {
        let valued =
            self.candidates.iter().map(|one| Ranked::new(one.mv, Value::Chips(one.mean())));
        (self.current == self.candidates.len()).then(|| best_first(valued.collect()))
    }
}
