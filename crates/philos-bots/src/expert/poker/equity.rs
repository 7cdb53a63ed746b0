//! How the seat's own hand fares against each part of each range, runout by runout.

use alloc::vec::Vec;

use philos_core::Rng;
use philos_poker::CardBag;

use super::{
    cards::{self, Shoe, joined, without},
    draws::draw_out,
    range::Range,
    situation::Situation,
    worth::Worth,
};

/// A range is cut into so many parts by strength.
pub(super) const BUCKETS: usize = 16;
/// The runouts are gathered into so many equally likely outcomes, by how good they are for the seat.
pub(super) const OUTCOMES: usize = 16;
/// At most so many holdings stand for a bucket.
const MAX_PICKS: usize = 64;

/// The parts of a pot's two halves that the seat takes against each bucket of one range.
type Row = [[f32; 2]; BUCKETS];
/// For each bucket of one range and each half of the pot, the part that the seat takes in each outcome.
pub(super) type Shares = [[[f32; OUTCOMES]; 2]; BUCKETS];

/// The part of a range that is better than `bucket`. The best buckets are the smallest, as large
/// pots are played with them.
fn boundary(bucket: usize) -> f32 {
    let place = bucket as f32 / BUCKETS as f32;
    place * libm::sqrtf(place)
}

/// The part of a range that lies in each bucket.
pub(super) fn masses() -> [f32; BUCKETS] {
    core::array::from_fn(|bucket| boundary(bucket + 1) - boundary(bucket))
}

pub(super) struct Equity {
    /// For each rival and each bucket, the indices of its holdings.
    picks: Vec<[Vec<usize>; BUCKETS]>,
    /// For each runout, a row for each rival.
    rows: Vec<Row>,
    runouts: usize,
    shoe: Shoe,
}

impl Equity {
    pub(super) fn new(situation: &Situation, rivals: &[Range]) -> Self {
        let is_dealt_out = situation.layout().streets_after(situation.view.street) == 0;
        let most = if is_dealt_out { MAX_PICKS } else { usize::MAX };
        let runouts = situation.skill.runouts.min(most).next_multiple_of(OUTCOMES);
        let of_bucket = |range: &Range, bucket| {
            range.spread(boundary(bucket), boundary(bucket + 1), runouts.min(MAX_PICKS)).collect()
        };
        let of_range = |range| core::array::from_fn(|bucket| of_bucket(range, bucket));
        let picks = rivals.iter().map(of_range).collect();
        Self { picks, rows: Vec::new(), runouts, shoe: Shoe::new(situation.unseen) }
    }

    pub(super) fn is_done(&self) -> bool {
        self.rows.len() >= self.runouts * self.picks.len()
    }

    /// Deals one more runout, and returns how many hands that took.
    pub(super) fn advance(
        &mut self,
        situation: &Situation,
        rivals: &[Range],
        rng: &mut Rng,
    ) -> usize {
        let (view, runout) = (&situation.view, self.rows.len() / rivals.len());
        let (own, board) = (cards::own(view), cards::shared(view));
        let new = self.shoe.deal(view.rules.variant.board_size().saturating_sub(board.len()), rng);
        let (board, stock) = (joined(board, new), without(situation.unseen, new));
        let more = self.shoe.deal(situation.hand_size().saturating_sub(own.len()), rng);
        let draws = situation.layout().draws_after(view.street);
        let own = draw_out(&view.rules, joined(own, more), draws, &mut { stock }, rng);
        let own = Worth::of(&view.rules, own, board);

        for (range, picks) in rivals.iter().zip(&self.picks) {
            self.rows.push(core::array::from_fn(|bucket| {
                // A holding whose cards went to the board gives way to the next best that is possible.
                let pick = picks[bucket][(runout + 7 * bucket) % picks[bucket].len()];
                let (better, worse) = range.holdings.split_at(pick);
                let mut possible = worse.iter().chain(better.iter().rev()).filter_map(|holding| {
                    Some((holding.hidden, stock.checked_sub(holding.hidden)?))
                });
                let (hidden, stock) = possible.next().unwrap_or((CardBag::EMPTY, stock));
                let cards = range.complete(situation, hidden, stock, rng);
                own.halves(Worth::of(&view.rules, cards, board))
            }));
        }
        BUCKETS * rivals.len() * (1 + usize::from(draws))
    }

    /// The shares against each rival.
    pub(super) fn shares(&self) -> Vec<Shares> {
        let (rivals, masses) = (self.picks.len().max(1), masses());
        let mean = |row: &Row| -> f32 {
            row.iter().zip(masses).map(|([a, b], mass)| (a + b) * mass).sum()
        };
        let mut runouts: Vec<&[Row]> = self.rows.chunks(rivals).collect();
        runouts.sort_by_cached_key(|rows| rows.iter().map(mean).sum::<f32>().to_bits());

        let mut shares = alloc::vec![Shares::default(); rivals];
        let each = self.runouts / OUTCOMES;
        for (place, rows) in runouts.into_iter().enumerate() {
            for (shares, row) in shares.iter_mut().zip(rows) {
                for (sums, parts) in shares.iter_mut().zip(row) {
                    sums[0][place / each] += parts[0] / each as f32;
                    sums[1][place / each] += parts[1] / each as f32;
                }
            }
        }
        shares
    }
}
