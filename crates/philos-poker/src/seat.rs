//! The players' chips, and who is still in.

use philos_core::{PerPlayer, Player};

use crate::MOST_PLAYERS;

/// A player's part in the round.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Status {
    /// Still in, perhaps all-in.
    In,
    /// Has folded or mucked, or has left the game during this round.
    Folded,
    /// Has no chips, and sits out.
    Out,
    /// Has left the game, with the chips of the stack.
    Left,
}

/// A player's chips.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Seat {
    /// Whether the player is still in.
    pub status: Status,
    /// What is left to bet.
    pub stack: u64,
    /// What was put in during this betting round, with any blind.
    pub bet: u64,
    /// What was put in before that, with the ante unless that is dead.
    pub staked: u64,
    /// The ante, if it is dead, as antes that differ are. It is in the main pot, and counts in no total.
    pub dead: u64,
    /// What the standing bet was when the player last acted in this betting round, if they have.
    pub acted_at: Option<u64>,
}

impl Seat {
    /// A seat between rounds.
    pub(crate) const fn new(stack: u64) -> Self {
        let status = if stack > 0 { Status::In } else { Status::Out };
        Self { status, stack, bet: 0, staked: 0, dead: 0, acted_at: None }
    }

    /// Whether the player is still in, with nothing left to bet.
    #[inline]
    pub const fn is_all_in(&self) -> bool {
        self.is_in() && self.stack == 0
    }

    #[inline]
    pub(crate) const fn is_in(&self) -> bool {
        matches!(self.status, Status::In)
    }

    #[inline]
    pub(crate) const fn is_dealt_in(&self) -> bool {
        matches!(self.status, Status::In | Status::Folded)
    }

    #[inline]
    pub(crate) const fn can_bet(&self) -> bool {
        self.is_in() & (self.stack > 0)
    }

    /// The bet that would be all-in.
    #[inline]
    pub(crate) const fn reach(&self) -> u64 {
        self.bet + self.stack
    }

    #[inline]
    pub(crate) const fn put_in(&self) -> u64 {
        self.bet + self.staked + self.dead
    }

    /// What the player had when the round began.
    #[inline]
    pub(crate) const fn chips(&self) -> u64 {
        self.stack + self.put_in()
    }

    /// Takes `amount` from the stack, or all of it, and returns what was taken.
    #[inline]
    pub(crate) fn take(&mut self, amount: u64) -> u64 {
        let taken = amount.min(self.stack);
        self.stack -= taken;
        taken
    }
}

pub(crate) type Seats = PerPlayer<Seat, MOST_PLAYERS>;

/// The nearest player on the left of `player`, who comes last, whose seat is `wanted`.
#[inline]
pub(crate) fn next(
    seats: &Seats,
    mut player: Player,
    wanted: impl Fn(&Seat) -> bool,
) -> Option<Player> {
    (0..seats.len()).find_map(|_| {
        player = player.left(seats.len() as u8);
        wanted(&seats[player]).then_some(player)
    })
}

/// The nearest player on the left of `player` who is still in.
#[inline]
pub(crate) fn next_in(seats: &Seats, player: Player) -> Player {
    next(seats, player, Seat::is_in).unwrap_or(player)
}

/// The players who are still in, from the `dealer`'s left.
#[inline]
pub(crate) fn still_in(seats: &Seats, dealer: Player) -> impl Iterator<Item = Player> + Clone {
    let players = seats.len() as u8;
    dealer.left(players).onwards(players).filter(|&player| seats[player].is_in())
}

/// Gives back that `part` of one player's chips which nobody else has matched.
#[inline]
pub(crate) fn return_unmatched(seats: &mut Seats, part: impl Fn(&mut Seat) -> &mut u64) {
    let (mut most, mut matched) = (0, 0);
    for seat in seats.iter_mut() {
        let chips = *part(seat);
        (most, matched) = (most.max(chips), matched.max(chips.min(most)));
    }
    for seat in seats.iter_mut() {
        let unmatched = part(seat).saturating_sub(matched);
        *part(seat) -= unmatched;
        seat.stack += unmatched;
    }
}
