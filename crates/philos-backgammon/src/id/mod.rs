//! Positions and matches as the IDs of GNU Backgammon and eXtreme Gammon.

mod base64;
mod board;
pub(crate) mod gnu;
mod position;
pub(crate) mod xgid;

use philos_core::{Invalid, text};

pub(crate) use self::board::Board;
use crate::{Cube, DeadCube, Illegal, Phase, Rules, Start, View};

const HIGHEST_CUBE: u16 = 4096;
/// All that GNU Backgammon's ID has room for. A record begins with that ID.
const HIGHEST_SCORE: i64 = 32_767;

/// The view that `input` describes, still to be checked as a whole.
pub(crate) fn read(rules: Rules, input: &str) -> Result<View, Invalid> {
    let (mut view, input) = (View::new(rules), text::trim(input));
    match without_label(input, "XGID=") {
        Some(xgid) => xgid::read(&mut view, xgid)?,
        None if input.matches(':').count() > 4 => xgid::read(&mut view, input)?,
        None => gnu::read(&mut view, input)?,
    }
    Invalid::unless(
        view.tally.ending(view.rules.limits()) == view.ending,
        "totals: a score has already reached the match's length",
    )?;
    Invalid::unless(
        view.tally.totals.iter().all(|&total| total <= HIGHEST_SCORE),
        format_args!("totals: a score is above {HIGHEST_SCORE}"),
    )?;
    widen_rules(&mut view);
    if view.phase == Phase::Rolling {
        view.phase = view.before_the_roll();
    }
    Ok(view)
}

/// What follows `label`, if the text begins with that in any letter case.
fn without_label<'a>(input: &'a str, label: &str) -> Option<&'a str> {
    let (start, rest) = input.split_at_checked(label.len())?;
    start.eq_ignore_ascii_case(label).then(|| text::trim(rest))
}

/// Sets the match's length, and drops the options that then have no meaning.
fn set_length(rules: &mut Rules, length: u32) -> Result<(), Invalid> {
    Invalid::unless(length <= 99, format_args!("length: {length} is more than 99"))?;
    rules.length = length as u8;
    if !rules.is_money() {
        (rules.rounds, rules.jacoby, rules.beavers) = (1, false, false);
        (rules.raccoons, rules.auto_doubles) = (false, 0);
    }
    Ok(())
}

/// The value of a cube that was doubled so many times.
fn cube_value(doublings: u32) -> Result<u16, Invalid> {
    (1u16.checked_shl(doublings).filter(|&value| value <= HIGHEST_CUBE))
        .ok_or_else(|| Invalid::new(format_args!("cube: it is above {HIGHEST_CUBE}")))
}

/// Allows whatever has evidently happened in this game.
fn widen_rules(view: &mut View) {
    let offered = view.phase.is_cube_offered();
    let rules = &mut view.rules;
    let stake = (view.cube.value << u8::from(offered)).min(HIGHEST_CUBE);
    rules.cube_limit = rules.cube_limit.max(stake);
    rules.cube |= offered || view.cube != Cube::START;
    rules.crawford |= view.crawford;
    rules.beavers |= matches!(view.phase, Phase::Beavered | Phase::Raccooned);
    rules.raccoons = rules.beavers && rules.raccoons || view.phase == Phase::Raccooned;
    if view.phase == Phase::Opening {
        let mut starts = [Start::Standard, Start::Nackgammon].into_iter();
        rules.start = starts.find(|start| start.position() == view.position).unwrap_or(rules.start);
        if rules.is_money() {
            rules.auto_doubles = rules.auto_doubles.max(view.cube.value.ilog2() as u8);
        }
    }
    if view.phase == Phase::Doubled && view.check_double() == Err(Illegal::DeadCube) {
        view.rules.dead_cube = DeadCube::Allowed;
    }
}
