//! From the points of a round to the chances in the game.

use philos_core::rounds::{Limits, Tally};

use super::{
    bag::bits,
    math::exp,
    seats::{MAX_SEATS, Points, Seats},
};

/// How much the round's points count beside the chances, so that a player whose place is certain
/// still plays well.
const POINTS_SHARE: f32 = 0.01;
/// The logistic curve that is nearest to the normal distribution has this slope.
const SLOPE: f32 = 1.7;

/// The score sheet, as it matters to one player.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    seat: usize,
    /// A bit for each player who has not dropped out.
    playing: u8,
    teams: bool,
    /// How many opponents have dropped out, and so are behind for good.
    beaten: u32,
    totals: [f32; MAX_SEATS],
    /// How many rounds may follow this one.
    rounds_left: f32,
    target: f32,
    /// The standard deviation of what one player gains on another in a round.
    spread: f32,
}

impl Standing {
    /// The sheet for the player to move. With `teams`, every second seat is a partner's.
    pub(crate) fn new<const N: usize>(
        seats: &Seats,
        tally: &Tally<N>,
        limits: Limits,
        teams: bool,
        spread: f32,
    ) -> Self {
        let or_endless = |limit: u16| if limit == 0 { f32::INFINITY } else { limit.into() };
        let mut totals = [0.0; MAX_SEATS];
        seats.playing().for_each(|seat| totals[seat] = tally.totals[..][seat] as f32);
        Self {
            seat: seats.mover,
            playing: seats.playing().map(|seat| 1 << seat).sum(),
            teams,
            beaten: seats.left.count_ones(),
            totals,
            rounds_left: or_endless(limits.rounds) - tally.rounds as f32 - 1.0,
            target: or_endless(limits.target),
            spread,
        }
    }

    /// The share of the opponents that the player can expect to finish ahead of, once the round has
    /// scored these `points`. What is left of the game is taken for a random walk.
    pub(crate) fn chances(&self, points: &Points) -> f32 {
        let total = |seat: usize| self.totals[seat] + points[seat] as f32;
        let to_go = self.target - (0..MAX_SEATS).map(|seat| total(seat).abs()).fold(0.0, f32::max);
        let rounds =
            if to_go > 0.0 { self.rounds_left.min(0.5 + 2.0 * to_go / self.spread) } else { 0.0 };
        let (mut sum, mut opponents) = (self.beaten as f32, self.beaten as f32);
        let own_side = 1 << self.seat | u8::from(self.teams) << (self.seat ^ 2);
        for rival in bits((self.playing & !own_side).into()).map(usize::from) {
            let lead = total(self.seat) - total(rival);
            let ahead = if rounds > 0.0 {
                logistic(lead / (self.spread * libm::sqrtf(rounds)))
            } else {
                0.5 + 0.5 * lead.clamp(-1.0, 1.0)
            };
            let gain = (points[self.seat] - points[rival]) as f32;
            sum += ahead + POINTS_SHARE * (logistic(gain / self.spread) - ahead);
            opponents += 1.0;
        }
        sum / opponents.max(1.0)
    }

    /// The sheet for `seat` at level scores, where both winning the round and its points count.
    #[cfg(feature = "train")]
    pub(crate) fn neutral(self, seat: usize) -> Self {
        Self { seat, totals: [0.0; MAX_SEATS], rounds_left: 0.25, target: f32::INFINITY, ..self }
    }
}

/// The chance that a normal variable stays below so many standard `deviations`.
fn logistic(deviations: f32) -> f32 {
    let (up, down) = (exp(0.5 * SLOPE * deviations), exp(-0.5 * SLOPE * deviations));
    up / (up + down)
}
