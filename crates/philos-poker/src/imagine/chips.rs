//! Whether a view's chips and bets can have come about.

use philos_core::Invalid;

use crate::{Betting, DeadAntes, Phase, Seat, Status, Structure, View, stakes::Stakes};

/// Once this holds, no sum of chips overflows.
pub(super) fn check_sum(view: &View) -> Result<(), Invalid> {
    let amounts = view.seats.iter().flat_map(|seat| [seat.stack, seat.bet, seat.staked, seat.dead]);
    let (chips, at_start) = (amounts.map(u128::from).sum::<u128>(), view.rules.all_chips());
    Invalid::unless(
        chips == at_start.into(),
        format_args!("seats: they hold {chips} chips, and the option `stacks` gives {at_start}"),
    )
}

pub(super) fn check(view: &View, stakes: &Stakes) -> Result<(), Invalid> {
    let still_in = || view.seats.iter().filter(|seat| seat.is_in());
    Invalid::unless(still_in().count() > 1, "seats: a round needs two players who are still in")?;
    // Antes that differ and are never dead leave the stakes unequal.
    let are_level = view.rules.dead_antes != DeadAntes::Never;
    let most_staked = still_in().map(|seat| seat.staked).max().filter(|_| are_level).unwrap_or(0);
    for (player, seat) in view.seats.entries() {
        let fault = if !status_fits(view, &seat, view.dropouts.contains(player)) {
            "status does not fit their chips or the phase"
        } else if seat.dead > 0 && !stakes.has_dead_antes(&view.rules) {
            "ante is dead, although the options have it count"
        } else if seat.is_in() && seat.reach() > 0 && seat.staked < most_staked {
            "stake is less than another's, although they were not all-in"
        } else if !action_fits(view, &seat) {
            "bet does not fit the betting round"
        } else {
            continue;
        };
        return Err(Invalid::new(format_args!("seats: player {player}'s {fault}")));
    }
    Invalid::unless(betting_fits(view, stakes), "betting: it does not fit the bets or the phase")?;
    Invalid::unless(
        view.phase != Phase::Bet || view.betting.waits_for(&view.seats[view.player]),
        "player: that player has nothing to decide",
    )
}

fn status_fits(view: &View, seat: &Seat, has_left: bool) -> bool {
    let could_fold = seat.stack > 0 && (view.street > 0 || view.phase == Phase::Bet);
    match seat.status {
        Status::In => seat.chips() > 0 && !has_left,
        Status::Folded if has_left || view.phase == Phase::Showdown => seat.chips() > 0,
        Status::Folded => could_fold,
        Status::Out => *seat == Seat::new(0) && !has_left,
        Status::Left => has_left && seat.put_in() == 0 && seat.acted_at.is_none(),
    }
}

fn action_fits(view: &View, seat: &Seat) -> bool {
    let standing = view.betting.standing;
    seat.bet <= standing
        && seat.acted_at.is_none_or(|then| {
            view.phase == Phase::Bet && then <= standing && (seat.bet == then || !seat.can_bet())
        })
}

/// The first betting round, before anyone acted.
fn first_betting(view: &View, stakes: &Stakes) -> Betting {
    let mut seats = view.seats;
    seats
        .iter_mut()
        .filter(|seat| seat.is_dealt_in())
        .for_each(|seat| *seat = Seat::new(seat.chips()));
    Betting::first(stakes.post(&view.rules, &mut seats, view.dealer), view.rules.rulings)
}

fn betting_fits(view: &View, stakes: &Stakes) -> bool {
    let View { ref rules, street, betting, .. } = *view;
    let is_first = street == 0 && view.phase != Phase::Showdown;
    let at_start = if is_first { first_betting(view, stakes) } else { Betting::default() };
    if view.phase != Phase::Bet {
        return betting == at_start;
    }
    let Betting { standing, full_to, full_by, full_bets } = betting;
    let size = stakes.bet_on(&rules.streets()[usize::from(street)]);
    let next_raise_is_higher = || match rules.betting {
        Structure::Multiples => true,
        _ if is_first && stakes.bring_in > 0 && full_bets == 0 => standing < size,
        Structure::FixedLimit => 2 * (standing - full_to) < size,
        _ => true,
    };
    standing == view.seats.iter().map(|seat| seat.bet).fold(at_start.standing, u64::max)
        && (full_by..=standing).contains(&full_to)
        && (full_bets == 0) == (full_to == 0)
        && next_raise_is_higher()
}
