//! Finding the players' ranges.
//!
//! Sampled hands go through the round street by street. On each street they get their new cards,
//! are scored by how they fare when the rest is dealt, and are weighed by the bets made with them.

use alloc::vec::Vec;

use philos_core::Rng;
use philos_poker::{HighValue, Phase, View};

use super::{
    cards::{self, Shoe, joined, without},
    layout::{Family, Layout},
    range::{Range, first},
    round::Deed,
    situation::Situation,
    starting,
    worth::{Low, Worth},
};

/// Starting hands are cheap to score, so this many times more are sampled, and then thinned out.
const OVERSAMPLING: usize = 4;

/// Calls `visit` with the index of each of `values`, and the part of them that it beats.
fn places<T: Ord + Copy>(values: &mut [(T, u32)], mut visit: impl FnMut(usize, T, f32)) {
    values.sort_unstable_by_key(|entry| entry.0);
    let mut below = 0;
    for equal in values.chunk_by(|one, other| one.0 == other.0) {
        let place = (below as f32 + 0.5 * equal.len() as f32) / values.len() as f32;
        equal.iter().for_each(|&(value, index)| visit(index as usize, value, place));
        below += equal.len();
    }
}

#[derive(Clone, Copy)]
enum Stage {
    /// The range with this index gets its cards.
    Deal(usize),
    /// This many runouts are left to score.
    Score(usize),
    Read,
}

/// The work of finding the ranges. That of the player to move is the one that the others see.
pub(super) struct Reading {
    /// The rivals' ranges, and then that of the player to move.
    ranges: Vec<Range>,
    street: u8,
    stage: Stage,
    shoe: Shoe,
}

impl Reading {
    pub(super) fn new(situation: &Situation) -> Self {
        let (view, layout) = (&situation.view, situation.layout());
        let more = if layout.family == Family::Community { OVERSAMPLING } else { 1 };
        let range = |player| Range::new(situation, player, more * situation.skill.holdings);
        let ranges = cards::rivals(view).chain([view.player]).map(range).collect();
        Self { ranges, street: 0, stage: Stage::Deal(0), shoe: Shoe::new(situation.unseen) }
    }

    pub(super) fn rivals(&self) -> &[Range] {
        &self.ranges[..self.ranges.len() - 1]
    }

    pub(super) fn is_done(&self, view: &View) -> bool {
        self.street > view.street
    }

    /// Does the next piece of the work, and returns how many hands that took.
    pub(super) fn advance(&mut self, situation: &Situation, rng: &mut Rng) -> usize {
        let hands = self.ranges.iter().map(|range| range.holdings.len()).sum();
        let is_starting = self.street == 0 && situation.layout().family == Family::Community;
        match self.stage {
            Stage::Deal(index) => {
                let range = &mut self.ranges[index];
                range.deal(situation, self.street, rng);
                for holding in &mut range.holdings {
                    holding.clear_score();
                    if is_starting {
                        holding.note(starting::score(&situation.view.rules, holding.hidden));
                    }
                }
                self.stage = if index + 1 < self.ranges.len() {
                    Stage::Deal(index + 1)
                } else {
                    Stage::Score(if is_starting { 0 } else { self.scorings(situation) })
                };
                hands / self.ranges.len()
            }
            Stage::Score(0) => {
                self.stage = Stage::Read;
                0
            }
            Stage::Score(left) => {
                self.score(situation, rng);
                self.stage = Stage::Score(left - 1);
                hands * (1 + usize::from(situation.layout().draws_after(self.street)))
            }
            Stage::Read => {
                self.read(situation);
                if is_starting && situation.view.street > 0 {
                    self.ranges.iter_mut().for_each(|range| range.thin(situation.skill.holdings));
                }
                (self.street, self.stage) = (self.street + 1, Stage::Deal(0));
                hands
            }
        }
    }

    /// How many runouts this street's hands need. With no bets to read or to answer, they need none.
    fn scorings(&self, situation: &Situation) -> usize {
        let (view, street) = (&situation.view, self.street);
        let has_bets = situation.round.steps.iter().any(|step| {
            step.street == street
                && step.player != view.player
                && matches!(step.deed, Deed::Bet(..))
        });
        let is_current = street == view.street && view.phase == Phase::Bet;
        match (is_current || has_bets && situation.skill.reading > 0.0, situation.layout()) {
            (false, _) => 0,
            (true, layout) if layout.streets_after(street) == 0 => 1,
            (true, layout) if layout.draws_after(street) > 1 => situation.skill.scorings / 2,
            (true, _) => situation.skill.scorings,
        }
    }

    /// Deals the rest of the cards once, and adds to each holding its place among those of all ranges.
    fn score(&mut self, situation: &Situation, rng: &mut Rng) {
        let view = &situation.view;
        let board = match situation.layout().family {
            Family::Community => first(view.board, view.board_order, Layout::board_on(self.street)),
            _ => cards::shared(view),
        };
        let new = self.shoe.deal(view.rules.variant.board_size().saturating_sub(board.len()), rng);
        let (board, stock) = (joined(board, new), without(situation.unseen, new));

        let mut dealt: Vec<(usize, usize, f32)> = Vec::new();
        let mut highs: Vec<(HighValue, u32)> = Vec::new();
        let mut lows: Vec<(Option<Low>, u32)> = Vec::new();
        for (owner, range) in self.ranges.iter().enumerate() {
            for (index, holding) in range.holdings.iter().enumerate() {
                let Some(stock) = stock.checked_sub(holding.hidden) else { continue };
                let cards = range.complete(situation, holding.hidden, stock, rng);
                let (strength, entry) = (Worth::of(&view.rules, cards, board), dealt.len() as u32);
                highs.extend(strength.high.map(|high| (high, entry)));
                lows.push((strength.low, entry));
                dealt.push((owner, index, 0.0));
            }
        }
        places(&mut highs, |entry, _, place| dealt[entry].2 = place);
        let without_low = lows.iter().filter(|low| low.0.is_none()).count();
        if without_low < lows.len() {
            let no_low = without_low as f32 / lows.len() as f32;
            places(&mut lows, |entry, low, place| {
                let high = dealt[entry].2;
                dealt[entry].2 = match low {
                    _ if highs.is_empty() => place,
                    Some(_) => 0.5 * (high + place),
                    None => 0.5 * high * (1.0 + no_low),
                };
            });
        }
        for (owner, index, place) in dealt {
            self.ranges[owner].holdings[index].note(place);
        }
    }

    fn read(&mut self, situation: &Situation) {
        let scores: Vec<f32> = self.ranges.iter().map(Range::mean_score).collect();
        let (sum, others) = (scores.iter().sum::<f32>(), (scores.len().max(2) - 1) as f32);
        let is_scored = self.scorings(situation) > 0;
        for (range, score) in self.ranges.iter_mut().zip(scores).filter(|_| is_scored) {
            range.edge = situation.skill.reading * (score - (sum - score) / others);
            range.read(situation, self.street);
        }
    }
}
