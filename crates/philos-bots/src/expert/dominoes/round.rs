//! The rules of a round of dominoes, as a rollout plays them.

use philos_dominoes::{Rules, Scoring};

use super::layout::{Layout, pips};
use crate::information_set::{Points, Seats};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Lay {
        tile: u8,
        end: u8,
    },
    /// Drawing or passing, whichever is due.
    Stuck,
}

#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub(super) seats: Seats,
    pub(super) rules: Rules,
    pub(super) layout: Layout,
    /// The tiles that are not on the table.
    pub(super) unplayed: u64,
    /// The tiles that each player has shown to be without.
    pub(super) lacks: [u64; 4],
    /// The tiles that each player has shown to be without, before a draw too. That still holds for
    /// their older tiles.
    pub(super) lacked: [u64; 4],
    pub(super) has_drawn: bool,
    /// What has been scored in the round, and what would reach the target.
    pub(super) scored: [i32; 4],
    pub(super) to_target: [i32; 4],
    /// Who has ended the round by a tile.
    pub(super) finisher: Option<usize>,
}

impl Round {
    fn are_allied(&self, one: usize, other: usize) -> bool {
        one == other || self.rules.teams && one ^ other == 2
    }

    pub(super) fn can_draw(&self) -> bool {
        self.rules.scoring != Scoring::Penalty && self.seats.stock > 0
    }

    /// The next player who has tiles.
    #[inline]
    pub(super) fn next(&self) -> usize {
        let mut next = self.seats.after(self.seats.mover, false);
        for _ in 1..self.seats.players {
            if self.seats.sizes[next] > 0 {
                break;
            }
            next = self.seats.after(next, false);
        }
        next
    }

    #[inline]
    pub(super) fn lay(&mut self, tile: u8, end: u8) {
        let mover = self.seats.mover;
        self.seats.give_up(1 << tile, 1);
        self.unplayed &= !(1 << tile);
        let points = self.layout.lay(tile, end);
        if points > 0 {
            self.scored[mover] += points;
            self.scored[mover ^ 2] += if self.rules.teams { points } else { 0 };
        }
        let plays_on = self.rules.scoring == Scoring::Penalty && self.rules.play_on;
        if self.seats.size() == 0 && !plays_on || self.scored[mover] >= self.to_target[mover] {
            self.finisher = Some(mover);
        }
        (self.seats.mover, self.has_drawn) = (self.next(), false);
    }

    /// What the hands score at the end of the round.
    pub(super) fn count(&self) -> Points {
        let (mut points, mut held) = (Points::default(), [0; 4]);
        points[..4].copy_from_slice(&self.scored);
        if self.finisher.is_some_and(|seat| self.scored[seat] >= self.to_target[seat]) {
            return points;
        }
        for seat in self.seats.playing() {
            held[seat] = pips(self.seats.hands[seat].set);
        }
        let weight = |seat: usize| held[seat] + if self.rules.teams { held[seat ^ 2] } else { 0 };
        let is_lightest = |&seat: &usize| {
            self.seats
                .playing()
                .all(|other| self.are_allied(seat, other) || weight(seat) < weight(other))
        };
        let winner = self.finisher.or_else(|| self.seats.playing().find(is_lightest));
        for seat in self.seats.playing() {
            let others = held.iter().sum::<i32>() - weight(seat);
            points[seat] += match self.rules.scoring {
                Scoring::Penalty => -weight(seat),
                _ if winner.is_none_or(|winner| !self.are_allied(winner, seat)) => 0,
                Scoring::Fives => (others + 2) / 5 * 5,
                _ => others,
            };
        }
        points
    }
}
