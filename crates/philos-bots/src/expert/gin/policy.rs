//! The choices in a turn of gin rummy, and their features.

use philos_rummy::{CardSet, gin::Phase};

use super::{
    super::melding::{sum, value},
    round::{Action, DEAD_STOCK, Meldings, Round, unmelded},
};
use crate::information_set::{Judge, Model, bits, count, of_rank, weights};

/// Where the features of each kind of action begin.
const TAKE: usize = 0;
const KNOCK: usize = TAKE + 12;
const DISCARD: usize = KNOCK + 8;
pub(super) const FEATURES: usize = DISCARD + 19;

/// It takes what melds, knocks when it can, and throws the dearest card that has no kin.
pub(super) const PLAIN: [f32; FEATURES] = weights(&[
    (TAKE, &[-0.06, 0.14, 0.1]),
    (KNOCK, &[0.1]),
    (DISCARD, &[-0.025, -0.025, -0.012, 0.005]),
]);

/// The card of `cards` that counts the most.
#[inline]
fn dearest(cards: u64) -> Option<u8> {
    let tops = cards & !of_rank(48);
    (if tops == 0 { cards } else { tops }).checked_ilog2().map(|card| card as u8)
}

impl Round {
    /// The cards that may be in the stock, for all that the mover knows.
    #[inline]
    fn live(&self) -> u64 {
        CardSet::STANDARD.bits() & !(self.seats.hand() | self.pile.cards | self.pile.shown)
    }

    /// The share of the stock that is left.
    #[inline]
    fn time_left(&self) -> f32 {
        f32::from(self.seats.stock) / 31.0
    }

    /// The discard from `hand` that leaves the least deadwood, and the unmelded cards after it.
    #[inline]
    fn lightest(hand: u64, loose: u64, taken: u64) -> (u8, u64) {
        if let Some(card) = dearest(loose & !taken) {
            return (card, loose & !(1 << card));
        }
        let each = bits(hand & !taken).map(|card| (card, unmelded(hand & !(1 << card))));
        each.min_by_key(|&(_, rest)| sum(rest)).unwrap_or((0, loose))
    }

    #[inline]
    pub(super) fn offer_draws(&self, judge: &mut impl Judge<Action>) {
        judge.offer_bare(Action::Decline);
        let (hand, top) = (self.seats.hand(), self.pile.top);
        if self.phase == Phase::Passed || top == 0 {
            return;
        }
        let (before, with_top) = (unmelded(hand), unmelded(hand | top));
        let (_, after) = Self::lightest(hand | top, with_top, top);
        let (old, new) = (sum(before), sum(after));
        let (gain, time) = ((old - new) as f32, self.time_left());
        let knocks = f32::from(old > self.limit && new <= self.limit);
        if with_top & top == 0 && new < old {
            let melded = count(before) - count(after);
            let features = [
                1.0,
                1.0,
                knocks,
                0.0,
                0.0,
                0.0,
                0.0,
                0.0,
                gain,
                melded,
                time,
                f32::from(new == 0),
            ];
            judge.offer(Action::Take, TAKE, features);
        } else if gain >= 0.0 && !self.is_dragging() {
            let outs = |loose| count(Meldings::outs(loose) & self.live());
            let (more, points) =
                (outs(after) - outs(before), f32::from(value(top.trailing_zeros() as u8)));
            if more > 0.0 || points <= 4.0 || knocks > 0.0 {
                judge.offer(
                    Action::Take,
                    TAKE,
                    [1.0, 0.0, knocks, gain, more, points, time, 1.0 / count(before).max(1.0)],
                );
            }
        }
    }

    #[inline]
    pub(super) fn offer_knock(&self, judge: &mut impl Judge<Action>) {
        let hand = self.seats.hand();
        let (card, loose) = Self::lightest(hand, unmelded(hand), self.pile.taken);
        let deadwood = sum(loose);
        if deadwood == 0 {
            return judge.offer_bare(Action::Knock(card));
        }
        judge.offer_bare(Action::PlayOn);
        if deadwood <= self.limit {
            let (points, time) = (deadwood as f32, self.time_left());
            let is_near_gin = f32::from(loose.is_power_of_two());
            let gin_outs = is_near_gin * count(Meldings::outs(hand & !loose) & self.live());
            let is_last = f32::from(self.seats.stock <= DEAD_STOCK + 1);
            let features =
                [1.0, points, time, points * time, time * time, gin_outs, count(loose), is_last];
            judge.offer(Action::Knock(card), KNOCK, features);
        }
    }

    #[inline]
    pub(super) fn offer_discards(&self, judge: &mut impl Judge<Action>) {
        let hand = self.seats.hand();
        let loose = unmelded(hand);
        let choices = loose & !self.pile.taken;
        if choices & choices.wrapping_sub(1) == 0 {
            return judge
                .offer_bare(Action::Discard(Self::lightest(hand, loose, self.pile.taken).0));
        }
        let (live, theirs, time) = (self.live(), self.pile.shown & !hand, self.time_left());
        let (all_outs, wanted) = (Meldings::outs(loose) & live, Meldings::outs(theirs));
        let (nearness, deadwood) = (1.0 / count(loose), sum(loose) as f32);
        for card in bits(choices) {
            let rest = loose & !(1 << card);
            let [twins, neighbours, gaps] = Meldings::kin(card, rest);
            let lost = count(all_outs & !Meldings::outs(rest));
            let (points, danger) = (f32::from(value(card)), Meldings::uses(card, live | theirs));
            let near = of_rank(card) | Meldings::beside(1 << card, 1);
            let features = [
                twins,
                neighbours,
                gaps,
                points,
                points * time,
                points * nearness,
                lost,
                lost * time,
                lost * points,
                lost * nearness,
                lost.min(1.0),
                danger,
                danger * time,
                Meldings::uses(card, live | hand),
                f32::from(wanted >> card & 1 == 1),
                f32::from(near & theirs != 0),
                time,
                nearness,
                (deadwood - points - self.limit as f32).clamp(-10.0, 20.0),
            ];
            judge.offer(Action::Discard(card), DISCARD, features);
        }
    }
}
