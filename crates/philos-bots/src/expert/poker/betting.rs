//! Choosing a move in a betting round, or valuing those of the showdown.

use alloc::vec::Vec;

use philos_core::Rng;
use philos_poker::{Move, Structure};

use super::{
    equity::{Equity, Shares},
    policy::FACING_A_BET,
    range::Range,
    situation::Situation,
    tree::{LINES, Tree},
};
use crate::{Ranked, Value, method::Purpose};

/// It goes all-in for up to so many pots.
const LARGEST_SHOVE: f32 = 2.2;
/// It only calls after so many raises, so that two equal hands stop.
const MAX_RAISES: u8 = 12;
/// A player whose odds of folding are less than this part of the usual ones pays off an overbet.
const CALLING_STATION: f32 = 0.3;
/// By what further part of its size a raise is underrated in play; twice that for the small raises
/// of a fixed limit. A bluff about breaks even, so half of all weak hands would otherwise raise.
const RAISING_CAUTION: f32 = 0.12;

struct Candidate {
    mv: Move,
    sum: f32,
    cost: u64,
}

pub(super) struct Betting {
    equity: Equity,
    shares: Vec<Shares>,
    candidates: Vec<Candidate>,
    /// How many walks of a candidate's tree are done, and how many each gets.
    walks: usize,
    passes: usize,
}

impl Betting {
    pub(super) fn new(situation: &Situation, rivals: &[Range], listed: &[Move]) -> Self {
        let mut moves = listed.to_vec();
        if situation.purpose == Purpose::Play {
            let is_free = listed.contains(&Move::Check);
            moves.retain(|mv| match mv {
                Move::Fold => !is_free,
                _ => !matches!(mv, Move::Bet(_) | Move::Raise(_)),
            });
            let raise = if situation.view.betting.standing == 0 { Move::Bet } else { Move::Raise };
            moves.extend(amounts(situation).into_iter().map(raise));
        }
        Self {
            equity: Equity::new(situation, rivals),
            shares: Vec::new(),
            candidates: moves.into_iter().map(|mv| Candidate { mv, sum: 0.0, cost: 0 }).collect(),
            walks: 0,
            passes: if rivals.len() > 2 { situation.skill.passes } else { 1 },
        }
    }

    /// Does the next piece of the work, and returns about how many hands' worth that was.
    pub(super) fn advance(
        &mut self,
        situation: &Situation,
        rivals: &[Range],
        rng: &mut Rng,
    ) -> usize {
        if !self.equity.is_done() {
            return self.equity.advance(situation, rivals, rng);
        } else if self.shares.is_empty() {
            self.shares = self.equity.shares();
            return situation.skill.runouts * rivals.len();
        }
        let index = self.walks / self.passes;
        let tree = Tree { situation, rivals, shares: &self.shares };
        let candidate = &mut self.candidates[index];
        let (value, cost) = tree.value(candidate.mv, rng);
        (candidate.sum, candidate.cost) = (candidate.sum + value, cost);
        self.walks += 1;
        if candidate.mv == Move::Fold {
            0
        } else {
            3 * LINES as usize * rivals.len() * rivals.len().min(3)
        }
    }

    /// The moves from the best, once the work is done.
    pub(super) fn ranking(&self, situation: &Situation) -> Option<Vec<Ranked<Move>>> {
        let (skill, ledger) = (&situation.skill, &situation.round.ledger);
        let (hope, caution) = match situation.purpose {
            Purpose::Play if ledger.raises == 0 => (skill.hope, skill.caution),
            Purpose::Play if ledger.stakes.is_limit() => {
                (skill.hope, skill.caution + 2.0 * RAISING_CAUTION)
            }
            Purpose::Play => (skill.hope, skill.caution + RAISING_CAUTION),
            Purpose::Analysis => (0.0, 0.0),
        };
        (self.walks == self.passes * self.candidates.len()).then(|| {
            let valued = self.candidates.iter().map(|&Candidate { mv, sum, cost }| {
                let call = ledger.call(situation.seat()).min(cost);
                let bias = hope * call as f32 - caution * (cost - call) as f32;
                Ranked::new(mv, Value::Chips(sum / self.passes as f32 + bias))
            });
            best_first(valued.collect())
        })
    }
}

/// Sorts `moves` by their values. Of equals, folding or mucking comes last.
pub(super) fn best_first(mut moves: Vec<Ranked<Move>>) -> Vec<Ranked<Move>> {
    let gives_up = |one: &Ranked<Move>| matches!(one.mv, Move::Fold | Move::Muck);
    moves.sort_by(|one, other| {
        let by_value = other.value.number().total_cmp(&one.value.number());
        by_value.then(gives_up(one).cmp(&gives_up(other)))
    });
    moves
}

/// The totals to which it may bet or raise.
fn amounts(situation: &Situation) -> Vec<u64> {
    let (ledger, seat) = (&situation.round.ledger, situation.seat());
    let legal = situation.view.choices.and_then(|choices| choices.raise);
    let Some(legal) = legal.filter(|_| ledger.raises < MAX_RAISES) else { return Vec::new() };
    let (pot, all_in) = (ledger.called_pot(seat), ledger.effective(seat));
    let is_paid_off = ledger.rivals(seat).any(|(rival, account)| {
        account.can_bet() && situation.styles[rival].folding[FACING_A_BET] < CALLING_STATION
    });
    let overbets: &[f32] = if is_paid_off && situation.skill.adapts { &[2.0, 4.0] } else { &[] };
    let sized = situation
        .skill
        .sizes
        .iter()
        .chain(overbets)
        .map(|size| ledger.standing.saturating_add((size * pot + 0.5) as u64).min(all_in));
    let is_short =
        ledger.size(seat, all_in) <= LARGEST_SHOVE * if ledger.street == 0 { 2.5 } else { 1.0 };
    let shove = (is_short && situation.skill.plans).then_some(all_in);

    let rounded = |to: u64| {
        // A bet that would leave next to nothing behind is made all-in, where the limit allows that.
        let is_committed =
            situation.view.rules.betting != Structure::PotLimit && to >= all_in - all_in / 4;
        legal.round_down(if is_committed { all_in + legal.step - 1 } else { to + legal.step / 2 })
    };
    let mut amounts: Vec<u64> = sized.chain(shove).map(rounded).collect();
    amounts.sort_unstable();
    amounts.dedup();
    amounts
}
