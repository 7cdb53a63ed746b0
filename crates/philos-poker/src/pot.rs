//! Gathering the bets, cutting them into pots, and sharing those out. It knows no cards.

use core::fmt;

use philos_core::{List, Player, text};

use crate::{MOST_PLAYERS, seat::Seats};

/// The main pot, or a side pot.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Pot {
    /// Its chips.
    pub amount: u64,
    /// Who can win it, by their numbers.
    pub eligible: List<Player, MOST_PLAYERS>,
    /// Who won it, by their numbers. Nobody has while the round goes on.
    pub winners: List<Player, MOST_PLAYERS>,
}

/// The pots of a round, the main pot first.
pub type Pots = List<Pot, MOST_PLAYERS>;

/// Ends a betting round: the bets join what was staked, and chips that nobody matched go back.
#[inline]
pub(crate) fn gather(seats: &mut Seats) {
    let (mut most, mut matched) = (0, 0);
    for seat in seats.iter_mut() {
        (seat.staked, seat.bet, seat.acted_at) = (seat.staked + seat.bet, 0, None);
        (most, matched) = (most.max(seat.staked), matched.max(seat.staked.min(most)));
    }
    for seat in seats.iter_mut() {
        let uncalled = seat.staked.saturating_sub(matched);
        (seat.staked, seat.stack) = (seat.staked - uncalled, seat.stack + uncalled);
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
            pots.push(Pot { amount: so_far - taken, eligible, winners: List::new() });
        }
        taken = so_far;
    }
    pots
}

impl Pot {
    /// Splits the pot among the eligible players of greatest `strength`, and adds their shares to
    /// `payouts`. Odd chips go one each to the winners from the `dealer`'s left.
    pub(crate) fn award<S: Ord>(
        &mut self,
        strength: impl Fn(Player) -> S,
        dealer: Player,
        payouts: &mut [u64],
    ) {
        let Some(best) = self.eligible.iter().map(|&player| strength(player)).max() else { return };
        self.winners.extend(self.eligible.iter().copied().filter(|&one| strength(one) == best));
        let count = self.winners.len() as u64;
        let (share, odd) = (self.amount / count, self.amount % count);
        let (last, first) = self.winners.split_at(self.winners.partition_point(|&w| w <= dealer));
        for (place, winner) in (0..).zip(first.iter().chain(last)) {
            payouts[winner.index()] += share + u64::from(place < odd);
        }
    }
}

/// `30 for players 0, 2` while it is played for, and then `30 to player 2`.
impl fmt::Display for Pot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (word, players) =
            if self.winners.is_empty() { ("for", &self.eligible) } else { ("to", &self.winners) };
        let noun = if players.len() == 1 { "player" } else { "players" };
        write!(f, "{} {word} {noun} {}", self.amount, text::join(players, ", "))
    }
}
