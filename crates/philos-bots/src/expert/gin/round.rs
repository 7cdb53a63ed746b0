//! A round of gin rummy as a rollout holds it, and its showdown.

use philos_rummy::{
    CardSet,
    gin::{self, Phase, Rules},
};

use super::super::melding::{Patterns, Pile, sum};
use crate::information_set::{Points, Seats, bits, of_rank};

pub(super) type Meldings = Patterns<false>;

/// For gin, and for an undercut.
const BONUS: i32 = 25;
/// A discard that leaves so many cards in the stock makes the round void.
pub(super) const DEAD_STOCK: u8 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    /// Drawing from the stock, or passing the upcard.
    Decline,
    Take,
    Knock(u8),
    /// Not knocking in this turn.
    PlayOn,
    Discard(u8),
}

#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub(super) seats: Seats,
    pub(super) rules: Rules,
    pub(super) pile: Pile,
    pub(super) phase: Phase,
    pub(super) plays_on: bool,
    pub(super) limit: i32,
    pub(super) turns: u32,
    pub(super) knocker: Option<usize>,
}

/// The cards of `hand` that are in no meld.
#[inline]
pub(super) fn unmelded(hand: u64) -> u64 {
    let (runs, sets) = Meldings::arrange(hand, sum);
    hand & !runs & !sets
}

impl Round {
    pub(super) fn showdown(&self, knocker: usize) -> Points {
        let [own, other] = [knocker, 1 - knocker].map(|seat| self.seats.hands[seat].set);
        let (runs, sets) = Meldings::arrange(own, sum);
        let deadwood = i32::from(gin::deadwood(CardSet::from_bits(own)));
        let mut loose = unmelded(other);
        if deadwood > 0 {
            loose &= !Meldings::laid_on(loose, runs)
                & !bits(sets).fold(0, |all, card| all | of_rank(card));
        }
        let (lead, mut points) = (sum(loose) - deadwood, Points::default());
        match deadwood {
            0 => points[knocker] = lead + BONUS,
            _ if lead > 0 => points[knocker] = lead,
            _ => points[1 - knocker] = BONUS - lead,
        }
        points
    }
}
