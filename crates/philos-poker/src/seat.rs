//! The players' chips, and who is still in.

use philos_core::{PerPlayer, Player};

use crate::{MOST_PLAYERS, Rules};

/// A player's part in the round.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Status {
    /// Still in, perhaps all-in.
    In,
    /// Has folded.
    Folded,
    /// Has no chips, and sits out.
    Out,
}

/// A player's chips.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Seat {
    /// Whether the player is still in.
    pub status: Status,
    /// What is left to bet.
    pub stack: u64,
    /// What was put in during this betting round, with any blind.
    pub bet: u64,
    /// What was put in before that, with the ante if all pay the same.
    pub staked: u64,
    /// The ante, where antes differ. It is in the main pot, and counts in no total.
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
    pub(crate) const fn can_bet(&self) -> bool {
        self.is_in() && self.stack > 0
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

/// Those who are still in, from the `dealer`'s left.
#[inline]
pub(crate) fn still_in(seats: &Seats, dealer: Player) -> impl Iterator<Item = Player> + Clone {
    let players = seats.len() as u8;
    dealer.left(players).onwards(players).filter(|&player| seats[player].is_in())
}

/// Who posts the small and the big blind, asked before anyone has folded.
pub(crate) fn blinds(seats: &Seats, dealer: Player) -> [Player; 2] {
    let first = next_in(seats, dealer);
    match next_in(seats, first) {
        second if second == dealer => [dealer, first],
        second => [first, second],
    }
}

/// Pays the antes, and then the blinds.
pub(crate) fn post(seats: &mut Seats, rules: &Rules, dealer: Player) {
    let [small, big] = blinds(seats, dealer);
    let first = if rules.blinds.big > 0 { small } else { next_in(seats, dealer) };
    let (dead, mut place) = (rules.has_dead_antes(), 0);
    for player in first.onwards(rules.players) {
        let seat = &mut seats[player];
        let ante = seat.take(rules.ante.get(place));
        *(if dead { &mut seat.dead } else { &mut seat.staked }) = ante;
        place += usize::from(seat.is_in());
    }
    for (player, blind) in [(small, rules.blinds.small), (big, rules.blinds.big)] {
        seats[player].bet = seats[player].take(blind);
    }
}
