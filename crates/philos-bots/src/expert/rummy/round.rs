//! A round of rummy as a rollout holds it.

use philos_rummy::{GoOut, Melds, Rules};

use super::super::melding::{ACES, Patterns, Pile};
use crate::information_set::{Seats, of_rank};

pub(super) type Meldings = Patterns<true>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Stock,
    Take,
    Meld(u64),
    LayOff {
        card: u8,
        on_run: bool,
    },
    /// Laying no more in this turn.
    Hold,
    Discard(u8),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Draw,
    Lay,
    Discard,
}

#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub(super) seats: Seats,
    pub(super) rules: Rules,
    pub(super) pile: Pile,
    pub(super) table: Table,
    pub(super) stage: Stage,
    pub(super) has_melded: bool,
    pub(super) turns: u32,
    pub(super) winner: Option<usize>,
}

/// The melds that have been put down.
#[derive(Clone, Copy, Default)]
pub(super) struct Table {
    pub(super) cards: u64,
    /// The cards in runs.
    pub(super) runs: u64,
    /// All cards of the ranks that have a set.
    pub(super) sets: u64,
    /// How many melds there are, and a bit for each that is a run.
    melds: u32,
    pub(super) are_runs: u32,
}

impl Table {
    #[inline]
    pub(super) fn add(&mut self, meld: u64) {
        let rank = of_rank(meld.trailing_zeros() as u8);
        if meld & !rank == 0 {
            self.sets |= rank;
        } else {
            self.runs |= meld;
            self.are_runs |= 1_u32.wrapping_shl(self.melds);
        }
        (self.cards, self.melds) = (self.cards | meld, self.melds + 1);
    }

    /// The cards that can be laid off on a run.
    #[inline]
    pub(super) fn run_ends(&self) -> u64 {
        Meldings::beside(self.runs & !ACES, 1) & !self.cards
    }
}

impl Round {
    #[inline]
    pub(super) fn may_meld(&self) -> bool {
        !self.has_melded || self.rules.melds == Melds::Many
    }

    /// Whether the mover may put these `cards` on the table, and keep what they must.
    #[inline]
    pub(super) fn can_spare(&self, cards: u64) -> bool {
        self.rules.go_out == GoOut::Any || cards != self.seats.hand()
    }

    #[inline]
    pub(super) fn put_down(&mut self, cards: u64) {
        self.seats.give_up(cards, cards.count_ones() as u8);
        (self.pile.shown, self.pile.taken) = (self.pile.shown & !cards, self.pile.taken & !cards);
    }
}
