//! The choices in a turn of dominoes, and their features.

use philos_dominoes::Scoring;

use super::{
    layout::{Layout, SHOWING, halves, pips},
    round::{Action, Round},
};
use crate::information_set::{Judge, bits, count, exp, weights};

pub(super) const FEATURES: usize = 34;

/// It lays heavy tiles, doubles and tiles that score.
pub(super) const PLAIN: [f32; FEATURES] = weights(&[(0, &[0.005, 0.03, 0.01])]);

impl Round {
    #[inline]
    pub(super) fn offer_tiles(&self, judge: &mut impl Judge<Action>) {
        let playable = self.seats.hand() & self.layout.fitting();
        if playable == 0 {
            return judge.offer_bare(Action::Stuck);
        }
        let choices = self.layout.places(playable);
        let mut filled = (0..).zip(choices).filter(|&(_, tiles)| tiles != 0);
        if let (true, Some((end, _)), None) =
            (playable.is_power_of_two(), filled.next(), filled.next())
        {
            return judge.offer_bare(Action::Lay { tile: playable.trailing_zeros() as u8, end });
        }
        self.offer_choices(choices, judge);
    }

    /// Offers the tiles that are the `choices` at each end.
    fn offer_choices(&self, choices: [u64; 4], judge: &mut impl Judge<Action>) {
        let (hand, next) = (self.seats.hand(), self.next());
        let unseen = self.unplayed & !hand;
        let (theirs, their_older) = (unseen & !self.lacks[next], unseen & !self.lacked[next]);
        let their_size = f32::from(self.seats.sizes[next].max(1));
        let share = their_size / (count(theirs) + 0.1);
        let (urgency, nearness) = (1.0 / their_size, 1.0 / f32::from(self.seats.size().max(2) - 1));
        let lead = share * pips(theirs) as f32 - pips(hand) as f32;
        let boneyard = if self.can_draw() { f32::from(self.seats.stock.min(14)) } else { 0.0 };
        let partner_lacks = if self.rules.teams { self.lacks[self.seats.mover ^ 2] } else { 0 };
        for (end, tiles) in (0..).zip(choices) {
            for tile in bits(tiles) {
                let mut layout = self.layout;
                let (rest, points) = (hand & !(1 << tile), layout.lay(tile, end));
                let ([high, low], fitting) = (halves(tile), layout.fitting());
                let (weight, number) = (f32::from(high + low), layout.open(end));
                let opened = SHOWING[usize::from(number)];
                let covered = SHOWING[usize::from(high + low - number)];
                let (answers, follow_ups) = (count(theirs & fitting), count(rest & fitting));
                let (blocks, is_stuck) =
                    (exp(-1.3 * share * answers), f32::from(follow_ups == 0.0));
                let is_lost = |showing: u64| f32::from(rest & showing == 0);
                let is_locked = f32::from((unseen | rest) & fitting == 0);
                // The other ends, where the mover can go on if this one is covered.
                let others = fitting & !opened;
                let features = [
                    weight,
                    f32::from(high == low),
                    points as f32,
                    urgency,
                    nearness,
                    boneyard,
                    f32::from(self.seats.players > 2),
                    f32::from(self.rules.scoring == Scoring::Penalty),
                    weight * urgency,
                    follow_ups,
                    is_stuck,
                    count(rest & opened),
                    count(rest & covered),
                    is_lost(opened),
                    is_lost(covered),
                    is_lost(others),
                    f32::from(others == 0),
                    f32::from(rest & opened & Layout::DOUBLES != 0),
                    f32::from(rest & covered & Layout::DOUBLES != 0),
                    f32::from(unseen & opened & Layout::DOUBLES != 0),
                    count(unseen & opened),
                    count(unseen & covered),
                    f32::from(unseen & opened == 0),
                    f32::from(unseen & others == 0),
                    f32::from(theirs & opened == 0),
                    answers,
                    count(their_older & fitting),
                    blocks,
                    blocks * urgency,
                    blocks * (1.0 - is_stuck),
                    is_locked,
                    is_locked * (lead + weight).clamp(-15.0, 15.0),
                    lead + weight,
                    f32::from(opened & !partner_lacks == 0),
                ];
                judge.offer(Action::Lay { tile, end }, 0, features);
            }
        }
    }
}
