//! From a view back to a round.

use philos_core::{
    Invalid, Options,
    declarations::{Dropouts, Leaving},
};

use crate::{
    Illegal, RoundResult, Sticks, View,
    pile::Pile,
    round::{Round, ended_by},
};

/// The round that `view` is of.
pub(crate) fn round(view: &View) -> Result<Round, Invalid> {
    let View { rules, won, player, attempt, rethrow, .. } = *view;
    rules.validate()?;
    Invalid::unless(
        won.len() == usize::from(rules.players),
        "won: there is not one for each player",
    )?;
    Invalid::unless(player.0 < rules.players, format_args!("player: there is no player {player}"))?;
    check_score_sheet(view)?;

    let dropouts = if rules.leaving == Leaving::Ends { Dropouts::default() } else { view.dropouts };
    dropouts.check(rules.leaving, rules.players, view.ending.and_then(ended_by))?;
    Invalid::unless(!dropouts.contains(player), format_args!("player: player {player} has left"))?;
    let has_dropouts = !dropouts.forfeits().is_empty();
    let began = view.starter.filter(|_| has_dropouts).unwrap_or(view.tally.starter());
    Invalid::unless(began.0 < rules.players, format_args!("starter: there is no player {began}"))?;

    let mut pile = Pile::new();
    for &lying in &view.pile {
        let twice = pile.sticks().contains(lying.stick);
        Invalid::unless(!twice, format_args!("pile: stick {} is there twice", lying.stick))?;
        Invalid::unless(
            lying.at.is_in_range(),
            format_args!("pile: {}", Illegal::OffTheTable(lying.at)),
        )?;
        pile.land(lying);
    }
    let mut falling = Sticks::FULL - pile.sticks();
    if let Some(stick) = won.iter().copied().flatten().find(|&stick| !falling.remove(stick)) {
        return Err(Invalid::new(format_args!("won: stick {stick} is somewhere else too")));
    }

    let untouched =
        won.iter().all(|sticks| sticks.is_empty()) && attempt.is_none() && player == began;
    if let Some(stick) = falling.iter().next().filter(|_| !untouched) {
        return Err(Invalid::new(format_args!(
            "pile: play has begun, but stick {stick} has not landed"
        )));
    }
    Invalid::unless(untouched || !rethrow, "rethrow: it is open only before the first attempt")?;

    let starter = has_dropouts.then_some(began);
    let round = Round { falling, pile, won, player, attempt, rethrow, dropouts, starter };
    Invalid::unless(
        round.is_played_out() == view.ending.is_some_and(|end| ended_by(end).is_none()),
        "pile: it is gone just when the last round is played out",
    )?;
    match attempt.map(|attempt| round.check_move(&rules, attempt.into())) {
        Some(Err(illegal)) => Err(Invalid::new(format_args!("attempt: {illegal}"))),
        _ => Ok(round),
    }
}

fn check_score_sheet(view: &View) -> Result<(), Invalid> {
    view.tally.check(view.rules.players, view.rules.limits(), view.ending)?;
    let fits = view.last_round.is_none_or(|result| {
        view.tally.rounds > 0
            && result.won.len() == view.won.len()
            && result == RoundResult::new(result.won)
    });
    Invalid::unless(fits, "last_round: it does not fit the score sheet")
}
