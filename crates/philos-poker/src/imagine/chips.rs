//! Whether a view's chips and bets can have come about.

use philos_core::Invalid;

use crate::{Betting, Phase, Seat, Status, Structure, View, betting::bet_size};

/// Once this holds, no sum of chips overflows.
pub(super) fn check_sum(view: &View) -> Result<(), Invalid> {
    let amounts = view.seats.iter().flat_map(|seat| [seat.stack, seat.bet, seat.staked, seat.dead]);
    let (chips, at_start) = (amounts.map(u128::from).sum::<u128>(), view.rules.all_chips());
    Invalid::unless(
        chips == at_start.into(),
        format_args!("seats: they hold {chips} chips, and the option `stacks` gives {at_start}"),
    )
}

pub(super) fn check(view: &View) -> Result<(), Invalid> {
    let still_in = || view.seats.iter().filter(|seat| seat.is_in());
    Invalid::unless(still_in().count() > 1, "seats: a round needs two players who are still in")?;
    let most_staked = still_in().map(|seat| seat.staked).max().unwrap_or(0);
    for (player, seat) in view.seats.entries() {
        let fault = if !status_fits(view, &seat) {
            "status does not fit their chips or the phase"
        } else if seat.dead > 0 && !view.rules.has_dead_antes() {
            "ante is dead, although all antes are equal"
        } else if seat.is_in() && seat.reach() > 0 && seat.staked < most_staked {
            "stake is less than another's, although they were not all-in"
        } else if !action_fits(view, &seat) {
            "bet does not fit the betting round"
        } else {
            continue;
        };
        return Err(Invalid::new(format_args!("seats: player {player}'s {fault}")));
    }
    Invalid::unless(betting_fits(view), "betting: it does not fit the bets or the phase")?;
    Invalid::unless(
        view.phase != Phase::Bet || view.betting.waits_for(&view.seats[view.player]),
        "player: that player has nothing to decide",
    )
}

fn status_fits(view: &View, seat: &Seat) -> bool {
    match seat.status {
        Status::In => seat.chips() > 0,
        Status::Folded => seat.stack > 0 && (view.street > 0 || view.phase == Phase::Bet),
        Status::Out => *seat == Seat::new(0),
    }
}

fn action_fits(view: &View, seat: &Seat) -> bool {
    let standing = view.betting.standing;
    seat.bet <= standing
        && seat.acted_at.is_none_or(|then| {
            view.phase == Phase::Bet && then <= standing && (seat.bet == then || !seat.can_bet())
        })
}

fn betting_fits(view: &View) -> bool {
    let View { ref rules, street, betting, .. } = *view;
    let at_start = if street == 0 { Betting::first(rules) } else { Betting::default() };
    if view.phase != Phase::Bet {
        return betting == at_start;
    }
    let Betting { standing, full_to, full_by, full_bets } = betting;
    standing == view.seats.iter().map(|seat| seat.bet).fold(at_start.standing, u64::max)
        && (full_by..=standing).contains(&full_to)
        && (full_bets == 0) == (full_to == 0)
        && (rules.betting != Structure::FixedLimit
            || 2 * (standing - full_to) < bet_size(rules, street))
}
