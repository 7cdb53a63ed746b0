//! How far a betting round has got, and what it offers the player to move.

use philos_core::Player;

use crate::{
    Rulings, Seat,
    seat::{self, Seats},
    stakes::Posted,
};

/// How far the betting round has got.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Betting {
    /// The highest bet. A big blind counts in full, even if it was posted short, except with
    /// `rulings=pokerkit`.
    pub standing: u64,
    /// What the last full bet or raise went to.
    pub full_to: u64,
    /// By how much that raised the standing bet. With `rulings=pokerkit` every bet and raise is
    /// full, and this is the greatest.
    pub full_by: u64,
    /// How many full bets and raises there have been, with the big blind.
    pub full_bets: u8,
}

/// What the player to move may do in a betting round.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choices {
    /// Whether folding is legal.
    pub fold: bool,
    /// The chips that a call takes. With 0, the move is `check`.
    pub call: u64,
    /// What a bet or a raise may go to, if one is legal.
    pub raise: Option<Amounts>,
    /// Whether the player must bring in or bet. Then the move that takes `call` chips is `bring-in`.
    #[cfg_attr(feature = "serde", serde(default))]
    pub bring_in: bool,
}

/// The legal amounts of a bet or a raise, as the player's total for this betting round: `least`,
/// `most`, and each multiple of `step` between them.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Amounts {
    /// The least.
    pub least: u64,
    /// The most.
    pub most: u64,
    /// The standing bet for a raise under `betting=multiples`, and otherwise 1.
    pub step: u64,
}

impl Amounts {
    /// Whether `amount` is legal.
    #[inline]
    pub fn contains(self, amount: u64) -> bool {
        self.round_down(amount) == amount
    }

    /// The greatest legal amount up to `amount`, or else the least: for a slider.
    #[inline]
    pub fn round_down(self, amount: u64) -> u64 {
        match self.step {
            _ if amount >= self.most => self.most,
            0 | 1 => amount.max(self.least),
            step => (amount - amount % step).max(self.least),
        }
    }
}

impl Betting {
    /// The first betting round, before anyone acts.
    pub(crate) fn first(Posted { standing, bets }: Posted, rulings: Rulings) -> Self {
        let full_by = if rulings == Rulings::PokerKit { 0 } else { standing };
        Self { standing, full_to: standing, full_by, full_bets: bets }
    }

    /// The next player after `player` who has to act.
    #[inline]
    pub(crate) fn next_to_act(&self, seats: &Seats, player: Player) -> Option<Player> {
        seat::next(seats, player, |seat| self.waits_for(seat))
    }

    #[inline]
    pub(crate) fn waits_for(&self, seat: &Seat) -> bool {
        seat.can_bet() && seat.acted_at != Some(self.standing)
    }
}
