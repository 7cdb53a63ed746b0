//! The choices in a turn of rummy, and their features.

use philos_core::cards::CardSet;
use philos_rummy::Melds;

use super::{
    super::melding::{sum, value},
    round::{Action, Meldings, Round},
};
use crate::information_set::{Judge, Model, bits, count, of_rank, weights};

/// Where the features of each kind of action begin.
const TAKE: usize = 0;
const MELD: usize = TAKE + 10;
const LAY_OFF: usize = MELD + 10;
const DISCARD: usize = LAY_OFF + 6;
pub(super) const FEATURES: usize = DISCARD + 18;

/// It takes what it can use, lays all that it can, and throws the dearest card that has no kin.
pub(super) const PLAIN: [f32; FEATURES] = weights(&[
    (TAKE, &[-0.08, 0.16]),
    (MELD, &[0.1]),
    (LAY_OFF, &[0.08]),
    (DISCARD, &[-0.035, -0.035, -0.02, 0.002]),
]);

/// A hand, sorted by what can be done with its cards.
struct Sorted {
    runs: u64,
    sets: u64,
    /// The cards that can be neither melded nor laid off.
    loose: u64,
}

impl Round {
    #[inline]
    fn sort(&self, hand: u64) -> Sorted {
        let loose = |rest: u64| rest & !self.table.sets & !Meldings::laid_on(rest, self.table.runs);
        let (runs, sets) = Meldings::arrange(hand, |rest| loose(rest).count_ones() as i32);
        Sorted { runs, sets, loose: loose(hand & !runs & !sets) }
    }

    /// The cards that the mover may yet draw from the stock, for all that they know.
    #[inline]
    fn live(&self) -> u64 {
        let buried = if self.seats.stock > 4 { self.pile.cards } else { self.pile.top };
        CardSet::STANDARD.bits()
            & !(self.seats.hand() | self.table.cards | self.pile.shown | buried)
    }

    /// Nearer to 1 the fewer cards the next player has.
    #[inline]
    fn urgency(&self) -> f32 {
        1.0 / f32::from(self.seats.sizes[self.seats.after(self.seats.mover, false)].max(1))
    }

    #[inline]
    pub(super) fn offer_draws(&self, judge: &mut impl Judge<Action>) {
        let (hand, top) = (self.seats.hand(), self.pile.top);
        if self.seats.stock == 0 && self.pile.cards == top {
            return judge.offer_bare(Action::Take);
        }
        judge.offer_bare(Action::Stock);
        let card = top.trailing_zeros() as u8 % 64;
        let near = (of_rank(card) | Meldings::beside(top, 1) | Meldings::beside(top, 2)) & hand;
        if top == 0 || near == 0 && top & (self.table.sets | self.table.run_ends()) == 0 {
            return;
        }
        let (before, after) = (self.sort(hand).loose, self.sort(hand | top).loose);
        let (held, live) = (count(before), self.live());
        let gain = held + 1.0 - count(after);
        if gain > 0.0 {
            let is = |gained: f32, left: f32| f32::from(gain == gained && held - gain == left);
            let wins = f32::from(held <= gain);
            let features = [
                1.0,
                1.0,
                0.0,
                0.0,
                0.0,
                gain,
                wins,
                is(1.0, 2.0),
                is(1.0, 1.0),
                1.0 / held.max(1.0),
            ];
            judge.offer(Action::Take, TAKE, features);
        } else if held > 1.0 && !self.is_dragging() {
            let outs = count(Meldings::outs(before) & live);
            let more = count(Meldings::outs(after) & live) - outs;
            if more > 0.0 {
                judge.offer(Action::Take, TAKE, [1.0, 0.0, more, more / (1.0 + outs), 1.0 / held]);
            }
        }
    }

    #[inline]
    pub(super) fn offer_lays(&self, judge: &mut impl Judge<Action>) {
        let (hand, run_ends) = (self.seats.hand(), self.table.run_ends());
        let Sorted { runs, sets, loose } = self.sort(hand);
        if loose == hand {
            return judge.offer_bare(Action::Hold);
        }
        let (mut melds, mut held) = ([0; 4], 0);
        let (mut runs_left, mut sets_left) = (runs, sets);
        while held < melds.len() {
            melds[held] = match sets_left {
                0 => Meldings::first_run(runs_left),
                _ => sets_left & of_rank(sets_left.trailing_zeros() as u8),
            };
            if melds[held] == 0 {
                break;
            }
            (runs_left, sets_left) = (runs_left & !melds[held], sets_left & !melds[held]);
            held += 1;
        }
        let melds = &melds[..if self.may_meld() { held } else { 0 }];
        let lay_offs = hand & !runs & !sets & (run_ends | self.table.sets);
        let lay_off = |card: u8| Action::LayOff { card, on_run: run_ends >> card & 1 == 1 };
        if loose & loose.wrapping_sub(1) == 0 {
            let spared = melds
                .first()
                .map(|&meld| if self.can_spare(meld) { meld } else { shortened(meld) });
            let last = bits(lay_offs).next().filter(|&card| self.can_spare(1 << card));
            let action = spared.filter(|&meld| meld != 0).map(Action::Meld).or(last.map(lay_off));
            return judge.offer_bare(action.unwrap_or(Action::Hold));
        }

        judge.offer_bare(Action::Hold);
        let (live, urgency, nearness) = (self.live(), self.urgency(), 1.0 / count(loose));
        let queue = if self.rules.melds == Melds::One { held as f32 } else { 0.0 };
        for &meld in melds {
            let mut table = self.table;
            table.add(meld);
            let ends = (table.run_ends() | table.sets) & !run_ends & !self.table.sets;
            let (opens, points) = (count(ends & live), sum(meld) as f32);
            let is_due = f32::from(queue > 0.0 && nearness > 0.3);
            let features = [
                1.0,
                queue,
                queue * nearness,
                is_due,
                f32::from(queue > 1.0) * nearness,
                opens,
                opens * urgency,
                points,
                points * urgency,
                urgency,
            ];
            judge.offer(Action::Meld(meld), MELD, features);
        }
        for card in bits(lay_offs) {
            let opens =
                f32::from(run_ends >> card & 1 == 1 && Meldings::beside(1 << card, 1) & live != 0);
            let outs = count(Meldings::outs(loose | 1 << card) & !Meldings::outs(loose) & live);
            let points = f32::from(value(card));
            judge.offer(
                lay_off(card),
                LAY_OFF,
                [1.0, opens, opens * urgency, outs, points, points * urgency],
            );
        }
    }

    #[inline]
    pub(super) fn offer_discards(&self, judge: &mut impl Judge<Action>) {
        let hand = self.seats.hand();
        let allowed = if hand == self.pile.taken { hand } else { hand & !self.pile.taken };
        let Sorted { runs, sets, loose } = self.sort(hand);
        let choices = loose & allowed;
        if choices & choices.wrapping_sub(1) == 0 {
            let damage = |&card: &u8| self.sort(hand & !(1 << card)).loose.count_ones();
            let card = bits(choices).next().or_else(|| bits(allowed).min_by_key(damage));
            return judge.offer_bare(Action::Discard(card.unwrap_or(0)));
        }
        let (live, urgency, nearness) = (self.live(), self.urgency(), 1.0 / count(loose));
        let theirs = self.pile.shown & !hand;
        let ends = Meldings::beside(runs, 1) | self.table.run_ends();
        let (next_ends, wanted) = (Meldings::beside(ends & live, 1), Meldings::outs(theirs));
        let useful = live & !ends & !self.table.sets;
        for card in bits(choices) {
            let rest = loose & !(1 << card);
            let [twins, neighbours, gaps] = Meldings::kin(card, rest);
            let outs = count(Meldings::outs(rest) & useful);
            let (points, danger) = (f32::from(value(card)), Meldings::uses(card, live | theirs));
            let is_next = f32::from(next_ends >> card & 1 == 1);
            let near = of_rank(card) | Meldings::beside(1 << card, 1);
            let features = [
                twins,
                neighbours,
                gaps,
                points,
                points * urgency,
                outs,
                outs * nearness,
                outs.min(2.0) * nearness,
                danger,
                danger * urgency,
                Meldings::uses(card, live | rest),
                is_next,
                is_next * nearness,
                f32::from(wanted >> card & 1 == 1),
                f32::from(near & theirs != 0),
                f32::from(near & (runs | sets) != 0),
                urgency,
                nearness,
            ];
            judge.offer(Action::Discard(card), DISCARD, features);
        }
    }
}

/// `meld` without one card, or 0 if that would be no meld.
fn shortened(meld: u64) -> u64 {
    let mut shorter = bits(meld).map(|card| meld & !(1 << card));
    shorter.find(|&cards| philos_rummy::Meld::new(CardSet::from_bits(cards)).is_ok()).unwrap_or(0)
}
