//! Whether a view is that of a match.

use philos_core::{Invalid, Options, Player, rounds::Ending};

use crate::{Cube, Phase, View};

pub(crate) fn check(view: &View) -> Result<(), Invalid> {
    view.rules.validate()?;
    for (field, player) in [
        ("player", Some(view.player)),
        ("cube", view.cube.owner),
        ("concession", view.concession.map(|offer| offer.by)),
        ("last_round", view.last_round.map(|result| result.winner)),
    ] {
        let known = player.map(|player| player.among(2)).transpose();
        known.map_err(|error| Invalid::new(format_args!("{field}: {error}")))?;
    }
    check_tally(view)?;
    check_cube(view)?;
    check_phase(view)?;
    Invalid::unless(
        view.concession.is_none_or(|offer| Some(offer.win) > view.rejected),
        "concession: it is no higher than the one that was rejected",
    )
}

fn check_tally(view: &View) -> Result<(), Invalid> {
    let View { rules, tally, .. } = view;
    tally.check(2, rules.limits(), view.ending)?;
    Invalid::unless(tally.totals.iter().all(|&total| total >= 0), "totals: one is negative")?;
    Invalid::unless(
        rules.is_money() || tally.totals.iter().any(|&total| total < rules.length.into()),
        "totals: both players have won the match",
    )?;
    Invalid::unless(
        view.last_round.is_none_or(|last| i64::from(last.points) <= tally.totals[last.winner]),
        "last_round: its points are not in the winner's total",
    )?;
    Invalid::unless(
        !view.crawford || (rules.crawford && view.is_match_point()),
        "crawford: it needs that option, and a player who is one point from the match",
    )
}

fn check_cube(view: &View) -> Result<(), Invalid> {
    let View { rules, cube, .. } = view;
    Invalid::unless(
        cube.value.is_power_of_two() && cube.value <= rules.cube_limit,
        format_args!("cube: {} is no power of two up to {}", cube.value, rules.cube_limit),
    )?;
    Invalid::unless(
        *cube == Cube::START || (rules.cube && !view.crawford),
        "cube: it is turned in a game that is played without it",
    )
}

fn check_phase(view: &View) -> Result<(), Invalid> {
    let played_out = matches!(view.ending, Some(Ending::Target | Ending::Rounds));
    Invalid::unless(
        played_out == (view.phase == Phase::Over),
        "phase: it is `over` exactly when the last game is finished",
    )?;
    Invalid::unless(
        played_out || view.position.win().is_none(),
        "position: a side has borne off every checker, so the game is finished",
    )?;
    let refused = |illegal| Invalid::new(format_args!("phase: no double is possible: {illegal}"));
    match view.phase {
        Phase::Opening => Invalid::unless(
            (view.position, view.player, view.cube.owner)
                == (view.rules.start.position(), Player(0), None)
                && view.cube.value.ilog2() <= view.rules.auto_doubles.into(),
            "phase: the opening roll needs the starting position and cube, and `player` 0",
        ),
        Phase::MayDouble | Phase::Doubled => view.check_double().map_err(refused),
        Phase::Beavered => {
            let taken = view.cube.value > 1 && view.cube.owner == Some(view.player.left(2));
            Invalid::unless(
                view.rules.beavers && taken,
                "phase: a beaver needs that option, and the cube with the player who took it",
            )?;
            view.check_limit(2).map_err(refused)
        }
        Phase::Raccooned => {
            let taken = view.cube.value > 2 && view.cube.owner == Some(view.player.left(2));
            Invalid::unless(
                view.rules.raccoons && taken,
                "phase: a raccoon needs that option, and the cube with the player who beavered",
            )?;
            view.check_limit(2).map_err(refused)
        }
        Phase::Over => Invalid::unless(
            view.concession.is_none() && view.rejected.is_none(),
            "concession: there is none after the last game",
        ),
        Phase::Rolling | Phase::Play(_) => Ok(()),
    }
}
