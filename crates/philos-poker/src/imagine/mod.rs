//! From a view back to a round.

mod cards;
mod chips;

use philos_core::{Invalid, Options, Player, Rng};

use crate::{
    Ending, Phase, RoundResult, Seat, Status, View, order, round::Round, seat::Seats,
    stakes::Stakes,
};

/// A round that `view` could be of.
pub(crate) fn round(view: &View, rng: &mut Rng) -> Result<Round, Invalid> {
    let View { rules, seats, board, dealer, street, phase, player, betting, .. } = *view;
    rules.validate()?;
    let players = usize::from(rules.players);
    Invalid::unless(seats.len() == players, "seats: there is not one for each player")?;
    Invalid::unless(view.hands.len() == players, "hands: there is not one for each player")?;
    Invalid::unless(dealer.0 < rules.players, "dealer: there is no such player")?;
    Invalid::unless(player.0 < rules.players, "player: there is no such player")?;
    let streets = rules.streets().len();
    Invalid::unless(usize::from(street) < streets, "street: the variant has not so many")?;
    chips::check_sum(view)?;
    check_ending(view)?;
    view.last_round.as_ref().map_or(Ok(()), |result| check_result(view, result))?;

    let (hands, stock) = cards::deal(view, rng)?;
    let board_order = order::unless_stale(view.board_order, board);
    let stakes = Stakes::of(&rules, view.rounds);
    let may_show = |first: &Player| rules.muck && phase == Phase::Bet && first.0 < rules.players;
    let first_to_show = view.first_to_show.filter(may_show);
    let round = Round {
        seats,
        hands,
        board,
        board_order,
        stock,
        dealer,
        street,
        phase,
        player,
        betting,
        stakes,
        first_to_show,
    };
    if phase == Phase::Over {
        let between = Seats::from_fn(rules.players, |player| match seats[player].stack {
            stack if view.dropouts.contains(player) => {
                Seat { status: Status::Left, ..Seat::new(stack) }
            }
            stack => Seat::new(stack),
        });
        let cleared = Round::cleared(&rules, view.rounds, dealer, between);
        Invalid::unless(round == cleared, "phase: the table is cleared once the game is over")?;
    } else {
        Invalid::unless(seats[dealer].is_dealt_in(), "dealer: that player sits out")?;
        Invalid::unless(seats[player].is_in(), "player: that player is not in the round")?;
        chips::check(view, &stakes)?;
        cards::check(&rules, &round)?;
    }
    Ok(round)
}

fn check_ending(view: &View) -> Result<(), Invalid> {
    let leaver = view.ending.and_then(Ending::leaver);
    let by_play = if leaver.is_some() { None } else { view.ending };
    Invalid::unless(
        by_play == Ending::reached(&view.rules, view.rounds, &view.seats)
            && leaver.is_none_or(|player| player.0 < view.rules.players),
        "ending: it does not follow from the rounds and the chips",
    )?;
    view.dropouts.check(view.rules.leaving, view.rules.players, leaver)?;
    let over = view.phase == Phase::Over;
    Invalid::unless(
        over == view.ending.is_some(),
        "phase: it is `over` just when there is an ending",
    )
}

fn check_result(view: &View, result: &RoundResult) -> Result<(), Invalid> {
    let RoundResult { shown, pots, payouts, points, .. } = result;
    let seated = |player: &Player| player.0 < view.rules.players;
    let paid: u128 = payouts.iter().map(|&chips| u128::from(chips)).sum();
    let fits = view.rounds > 0
        && [shown.len(), payouts.len(), points.len()] == [view.seats.len(); 3]
        && pots.iter().all(|pot| {
            pot.eligible.iter().all(seated)
                && !pot.winners.is_empty()
                && pot
                    .winners
                    .iter()
                    .chain(&pot.low_winners)
                    .all(|winner| pot.eligible.contains(winner))
        })
        && paid == pots.iter().map(|pot| u128::from(pot.amount)).sum()
        && paid <= view.rules.all_chips().into()
        && points.iter().map(|&points| i128::from(points)).sum::<i128>() == 0;
    Invalid::unless(fits, "last_round: its players, pots and payouts do not fit together")
}
