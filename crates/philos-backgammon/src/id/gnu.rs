//! `PositionID:MatchID`.

use core::fmt;

use philos_core::{
    Invalid, Player, SyntaxError,
    dice::{Die, Roll},
    text,
};

use super::{base64, cube_value, set_length, without_label};
use crate::{Concession, Cube, Phase, View, Win};

const DIGITS: usize = 12;

/// The widths of a match ID's fields, from its lowest bit, in the order that `read` names them.
const WIDTHS: [u32; 14] = [4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1];

const IN_THE_MIDDLE: u32 = 3;

/// The values of the field `state`. 3 and 4 are games that were conceded and dropped.
const NOT_BEGUN: u32 = 0;
const PLAYING: u32 = 1;
const FINISHED: u32 = 2;
const LAST_STATE: u32 = 4;

pub(crate) fn write(view: &View) -> Option<impl fmt::Display + use<>> {
    let (state, dice) = match view.phase {
        // Only the player to act tells a raccoon from a beaver, and a concession takes that field.
        Phase::Raccooned if view.concession.is_some() => return None,
        Phase::Opening => (NOT_BEGUN, [0; 2]),
        Phase::Play(roll) => (PLAYING, [roll.high().pips(), roll.low().pips()]),
        Phase::Over => (FINISHED, [0; 2]),
        _ => (PLAYING, [0; 2]),
    };
    let score = |player| u32::try_from(view.tally.totals[Player(player)]).ok();
    let fields: [u32; 14] = [
        view.cube.value.ilog2(),
        view.cube.owner.map_or(IN_THE_MIDDLE, |owner| owner.0.into()),
        view.player.0.into(),
        view.crawford.into(),
        state,
        view.turn().player().unwrap_or(view.player).0.into(),
        view.phase.is_cube_offered().into(),
        view.concession.map_or(0, |offer| offer.win.points().into()),
        dice[0].into(),
        dice[1].into(),
        view.rules.length.into(),
        score(0)?,
        score(1)?,
        (!view.rules.jacoby).into(),
    ];
    let bits = fields.into_iter().zip(WIDTHS).try_rfold(0, |bits, (field, width)| {
        (field >> width == 0).then_some(bits << width | u128::from(field))
    })?;
    let position = view.position;
    Some(text::display(move |f| write!(f, "{position}:{}", base64::encode(bits, DIGITS))))
}

/// Reads a position ID, with or without a match ID, and with or without GNU Backgammon's labels.
pub(super) fn read(view: &mut View, input: &str) -> Result<(), Invalid> {
    let labels = ["GNUbg ID:", "GNUBGID", "Position ID:"];
    let input = labels.iter().find_map(|label| without_label(input, label)).unwrap_or(input);
    let separator = |c: char| c == ':' || c.is_whitespace();
    let (position, rest) = input.split_once(separator).unwrap_or((input, ""));
    (view.position, view.phase) = (position.parse().map_err(Invalid::new)?, Phase::Rolling);
    if position.len() == input.len() {
        return Ok(());
    }
    let rest = without_label(text::trim(rest), "Match ID").unwrap_or(rest);
    let id = rest.trim_start_matches(separator);
    let bits = base64::decode(id, DIGITS)
        .ok_or_else(|| SyntaxError::new("a match ID, such as cAngAAAAAAAE", id))?;
    read_match(view, bits)
}

fn read_match(view: &mut View, mut bits: u128) -> Result<(), Invalid> {
    let [
        cube,
        owner,
        on_roll,
        crawford,
        state,
        to_act,
        doubled,
        conceded,
        first_die,
        second_die,
        length,
        score_0,
        score_1,
        no_jacoby,
    ] = WIDTHS.map(|width| {
        let field = bits as u32 & ((1 << width) - 1);
        bits >>= width;
        field
    });
    view.rules.jacoby = no_jacoby == 0;
    set_length(&mut view.rules, length)?;
    view.tally.totals.copy_from_slice(&[score_0.into(), score_1.into()]);
    (view.player, view.crawford) = (Player(on_roll as u8), crawford == 1);
    let owner = (owner != IN_THE_MIDDLE).then_some(Player(owner as u8));
    view.cube = Cube { value: cube_value(cube)?, owner };

    Invalid::unless(state <= LAST_STATE, format_args!("match ID: there is no state {state}"))?;
    if state >= FINISHED {
        after_a_game(view);
        return Ok(());
    }
    let by = Player(to_act as u8).left(2);
    view.concession = Win::new(conceded as u8).map(|win| Concession { by, win });
    let roll = Die::new(first_die as u8).zip(Die::new(second_die as u8));
    view.phase = match (roll, first_die + second_die, doubled) {
        _ if state == NOT_BEGUN => {
            view.player = Player(0);
            Phase::Opening
        }
        (Some((first, second)), _, 0) => Phase::Play(Roll::new(first, second)),
        (Some(_), _, _) => {
            return Err(Invalid::new("match ID: a double is offered after the roll"));
        }
        (None, 1.., _) => return Err(Invalid::new("match ID: a die is not 1 to 6")),
        (None, 0, 0) => Phase::Rolling,
        (None, 0, _) if owner == Some(view.player.left(2)) => {
            let is_raccoon = to_act != on_roll && conceded == 0 && cube > 1;
            if is_raccoon { Phase::Raccooned } else { Phase::Beavered }
        }
        (None, 0, _) => Phase::Doubled,
    };
    Ok(())
}

/// The scores include the finished game. An ID does not count games, so money play ends here.
fn after_a_game(view: &mut View) {
    if view.rules.is_money() {
        view.tally.rounds = view.rules.rounds.into();
    }
    view.ending = view.tally.ending(view.rules.limits());
    if view.ending.is_some() {
        (view.phase, view.crawford) = (Phase::Over, false);
    } else {
        view.set_up();
    }
}
