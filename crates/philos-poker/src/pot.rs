//! Gathering the bets, cutting them into pots, and sharing those out. It knows no cards.

use core::fmt;

use philos_core::{List, Player, text};

use crate::{
    DeadAntes, MOST_PLAYERS, Rulings,
    seat::{self, Seats},
};

type Players = List<Player, MOST_PLAYERS>;

/// The main pot, or a side pot.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pot {
    /// The pot's chips.
    pub amount: u64,
    /// Who can win it, by their numbers.
    pub eligible: List<Player, MOST_PLAYERS>,
    /// Who won it, or its high half, by their numbers. Nobody has while the round goes on.
    pub winners: List<Player, MOST_PLAYERS>,
    /// Who won its low half, if it was split between a high and a low hand.
    #[cfg_attr(feature = "serde", serde(default))]
    #[cfg_attr(feature = "schema", schemars(skip_serializing_if = "<[Player]>::is_empty"))]
    pub low_winners: List<Player, MOST_PLAYERS>,
}

/// JSON has `low_winners` only where there are some.
#[cfg(feature = "serde")]
impl serde::Serialize for Pot {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let has_low = !(to.is_human_readable() && self.low_winners.is_empty());
        let mut fields = to.serialize_struct("Pot", 3 + usize::from(has_low))?;
        fields.serialize_field("amount", &self.amount)?;
        fields.serialize_field("eligible", &self.eligible)?;
        fields.serialize_field("winners", &self.winners)?;
        if has_low {
            fields.serialize_field("low_winners", &self.low_winners)?;
        }
        fields.end()
    }
}

/// The pots of a round, the main pot first.
pub type Pots = List<Pot, MOST_PLAYERS>;

/// Ends a betting round: the bets join what was staked, and chips that nobody matched go back.
#[inline]
pub(crate) fn gather(seats: &mut Seats, antes: DeadAntes) {
    // Live antes that differ make totals unequal without any bet.
    let by_bets = antes == DeadAntes::Never;
    if by_bets {
        seat::return_unmatched(seats, |seat| &mut seat.bet);
    }
    for seat in seats.iter_mut() {
        (seat.staked, seat.bet, seat.acted_at) = (seat.staked + seat.bet, 0, None);
    }
    if !by_bets {
        seat::return_unmatched(seats, |seat| &mut seat.staked);
    }
}

/// Cuts what has been gathered at the totals of the players who are still in.
pub(crate) fn cut(seats: &Seats) -> Pots {
    let level_from = |least: u64| {
        let totals = seats.iter().filter(|seat| seat.is_in()).map(|seat| seat.staked);
        totals.filter(|&total| total >= least).min()
    };
    let (mut pots, mut taken, mut next) = (Pots::new(), 0, level_from(0));
    while let Some(level) = next {
        next = level_from(level + 1);
        let ceiling = if next.is_some() { level } else { u64::MAX };
        let so_far: u64 = seats.iter().map(|seat| seat.dead + seat.staked.min(ceiling)).sum();
        if so_far > taken {
            let eligible = seats.entries().filter(|(_, seat)| seat.is_in() && seat.staked >= level);
            let eligible = eligible.map(|(player, _)| player).collect();
            let (winners, low_winners) = Default::default();
            pots.push(Pot { amount: so_far - taken, eligible, winners, low_winners });
        }
        taken = so_far;
    }
    pots
}

impl Pot {
    /// The eligible players whose `strength` is the greatest.
    pub(crate) fn best<S: Ord>(&self, strength: impl Fn(Player) -> S) -> Players {
        if self.eligible.len() == 1 {
            return self.eligible;
        }
        let best = self.eligible.iter().map(|&player| strength(player)).max();
        self.eligible.iter().copied().filter(|&one| Some(strength(one)) == best).collect()
    }

    /// The chips for the low hand. The odd chip of a split pot goes to the high half.
    pub(crate) fn low_half(&self) -> u64 {
        if self.low_winners.is_empty() { 0 } else { self.amount / 2 }
    }

    /// Adds the winners' shares to `payouts`.
    /// Odd chips go to the winners from the `dealer`'s left: one each, or by PokerKit all to the first.
    pub(crate) fn pay(&self, dealer: Player, rulings: Rulings, payouts: &mut [u64]) {
        let low = self.low_half();
        for (amount, winners) in [(self.amount - low, &self.winners), (low, &self.low_winners)] {
            let Some(share) = amount.checked_div(winners.len() as u64) else { continue };
            let mut odd = amount % winners.len() as u64;
            let (last, first) = winners.split_at(winners.partition_point(|&one| one <= dealer));
            for winner in first.iter().chain(last) {
                let extra = if rulings == Rulings::PokerKit { odd } else { odd.min(1) };
                payouts[winner.index()] += share + extra;
                odd -= extra;
            }
        }
    }
}

fn named(players: &[Player]) -> impl fmt::Display {
    let noun = if players.len() == 1 { "player" } else { "players" };
    text::display(move |f| write!(f, "{noun} {}", text::join(players, ", ")))
}

/// `30 for players 0, 2` while it is played for, and then `30 to player 2`, or `30 split, high to
/// player 2 and low to player 0`.
impl fmt::Display for Pot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.amount, &self.winners[..], &self.low_winners[..]) {
            (amount, [], _) => write!(f, "{amount} for {}", named(&self.eligible)),
            (amount, winners, []) => write!(f, "{amount} to {}", named(winners)),
            (amount, high, low) => {
                write!(f, "{amount} split, high to {} and low to {}", named(high), named(low))
            }
        }
    }
}
