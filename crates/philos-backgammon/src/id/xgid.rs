//! `XGID=board:cube:owner:turn:dice:score:score:rules:length:highest cube`.
//!
//! Player 1 is at the bottom: theirs are the capital letters, the sign +, the first score and the
//! numbering of the board, whose first character is player 0's bar.

use core::fmt;

use philos_core::{
    Invalid, Player, SyntaxError,
    text::{self, Excerpt},
};

use super::{Board, cube_value, set_length};
use crate::{Cube, Phase, View};

/// What other programs write for the highest cube: 2 to the power of this.
const USUAL_LIMIT: u32 = 10;

/// How many doubles of the present exchange are taken. An XGID has the cube as it was before them.
fn takes(phase: Phase) -> u8 {
    match phase {
        Phase::Beavered => 1,
        Phase::Raccooned => 2,
        _ => 0,
    }
}

pub(crate) fn write(view: View) -> Option<impl fmt::Display> {
    let View { rules, player, phase, mut cube, .. } = view;
    if view.concession.is_some() || matches!(phase, Phase::Opening | Phase::Over) {
        return None;
    }
    if takes(phase) > 0 {
        let value = cube.value >> takes(phase);
        cube = Cube { value, owner: (value > 1).then_some(player) };
    }
    Some(text::display(move |f| {
        let bottom_first =
            if player == Player(1) { view.position } else { view.position.swapped() };
        write!(f, "XGID={}", Board::of(bottom_first))?;
        let sign = |player: Player| 2 * i16::from(player.0) - 1;
        write!(f, ":{}:{}:{}:", cube.value.ilog2(), cube.owner.map_or(0, sign), sign(player))?;
        match phase {
            Phase::Play(roll) => write!(f, "{}{}", roll.high(), roll.low()),
            Phase::Doubled => f.write_str("D"),
            Phase::Beavered => f.write_str("B"),
            Phase::Raccooned => f.write_str("R"),
            _ => f.write_str("00"),
        }?;
        let flags = u8::from(view.crawford || rules.jacoby) + 2 * u8::from(rules.beavers);
        let (totals, limit) = (view.tally.totals, rules.cube_limit.ilog2().max(USUAL_LIMIT));
        write!(f, ":{}:{}:{flags}:{}:{limit}", totals[1], totals[0], rules.length)
    }))
}

/// The fields that are still to be read.
struct Fields<'a>(core::str::Split<'a, char>);

impl<'a> Fields<'a> {
    fn read<T>(
        &mut self,
        expected: &'static str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, Invalid> {
        let field = text::trim(self.0.next().unwrap_or_default());
        let error = || Invalid::new(format_args!("XGID: {}", SyntaxError::new(expected, field)));
        read(field).ok_or_else(error)
    }

    fn number(&mut self, expected: &'static str) -> Result<u32, Invalid> {
        self.read(expected, |field| field.parse().ok())
    }
}

pub(super) fn read(view: &mut View, input: &str) -> Result<(), Invalid> {
    let player =
        |sign: &str| ["-1", "1"].iter().position(|&one| one == sign).map(|at| Player(at as u8));
    let mut fields = Fields(input.split(':'));
    let board = fields.read("a board: 26 of `-`, A to O and a to o", Board::read)?;
    let value = cube_value(fields.number("the cube as a power of two")?)?;
    let owner = fields.read("the cube's owner: 1, 0 or -1", |field| {
        if field == "0" { Some(None) } else { player(field).map(Some) }
    })?;
    view.cube = Cube { value, owner };
    view.player = fields.read("the turn: 1 or -1", player)?;
    view.phase = fields.read("two dice, 00, D or B", |field| match field {
        "00" => Some(Phase::Rolling),
        "D" | "d" => Some(Phase::Doubled),
        "B" | "b" => Some(Phase::Beavered),
        "R" | "r" => Some(Phase::Raccooned),
        _ => field.parse().ok().map(Phase::Play),
    })?;
    view.tally.totals[1] = fields.number("the bottom player's score")?.into();
    view.tally.totals[0] = fields.number("the top player's score")?.into();
    let flags: u8 = fields.read("the Crawford, Jacoby and beaver flags: 0 to 3", |field| {
        field.parse().ok().filter(|&flags| flags <= 3)
    })?;
    (view.rules.jacoby, view.rules.beavers) = (flags & 1 != 0, flags & 2 != 0);
    set_length(&mut view.rules, fields.number("the match's length")?)?;
    view.crawford = !view.rules.is_money() && flags & 1 != 0;
    fields.read("the highest cube as a power of two", |field| {
        (field.is_empty() || field.parse::<u8>().is_ok()).then_some(())
    })?;
    if let Some(extra) = fields.0.next() {
        let extra: Excerpt = Excerpt::new(extra);
        return Err(Invalid::new(format_args!("XGID: `{extra}` follows its ten fields")));
    }
    (0..takes(view.phase)).for_each(|_| view.turn_cube());
    view.position = board.position(view.player == Player(1)).map_err(Invalid::new)?;
    Ok(())
}
