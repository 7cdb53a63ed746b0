//! `XGID=board:cube:owner:turn:dice:score:score:rules:length:highest cube`.
//!
//! Player 1 is at the bottom: theirs are the capital letters, the sign +, the first score and the
//! numbering of the board, whose first character is player 0's bar.

use core::fmt::{self, Write};

use philos_core::{
    Invalid, Player, SyntaxError,
    text::{self, Excerpt},
};

use super::{cube_value, set_length};
use crate::{Cube, Phase, Point, Position, SetupError, Side, View};

/// What other programs write for the highest cube: 2 to the power of this.
const USUAL_LIMIT: u32 = 10;

pub(crate) fn write(view: View) -> Option<impl fmt::Display> {
    let View { rules, player, phase, mut cube, .. } = view;
    if view.concession.is_some() || matches!(phase, Phase::Opening | Phase::Over) {
        return None;
    }
    if phase == Phase::Beavered {
        // The cube is given as it was before the double.
        cube = Cube { value: cube.value / 2, owner: (cube.value > 2).then_some(player) };
    }
    Some(text::display(move |f| {
        f.write_str("XGID=")?;
        let [top, bottom] = view.sides();
        for number in 0..=25 {
            let on_board =
                |side: Side, number| if number == 0 { 0 } else { side.count(Point(number)) };
            f.write_char(char::from(
                match (on_board(bottom, number), on_board(top, 25 - number)) {
                    (0, 0) => b'-',
                    (0, count) => b'a' + count - 1,
                    (count, _) => b'A' + count - 1,
                },
            ))?;
        }
        let sign = |player: Player| 2 * i16::from(player.0) - 1;
        write!(f, ":{}:{}:{}:", cube.value.ilog2(), cube.owner.map_or(0, sign), sign(player))?;
        match phase {
            Phase::Play(roll) => write!(f, "{}{}", roll.high(), roll.low()),
            Phase::Doubled => f.write_str("D"),
            Phase::Beavered => f.write_str("B"),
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
    let board = fields.read("a board: 26 of `-`, A to O and a to o", counts)?;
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
    if view.phase == Phase::Beavered {
        view.turn_cube();
    }
    view.position = position(&board, view.player).map_err(Invalid::new)?;
    Ok(())
}

/// For each character, the checkers of player 0 and of player 1. Neither is on the other's bar.
fn counts(board: &str) -> Option<[[u8; 2]; 26]> {
    let letters: [u8; 26] = board.as_bytes().try_into().ok()?;
    let mut counts = [[0; 2]; 26];
    for (number, letter) in letters.into_iter().enumerate() {
        match letter {
            b'-' => {}
            b'a'..=b'o' if number < 25 => counts[number][0] = letter - b'a' + 1,
            b'A'..=b'O' if number > 0 => counts[number][1] = letter - b'A' + 1,
            _ => return None,
        }
    }
    Some(counts)
}

fn position(counts: &[[u8; 2]; 26], on_roll: Player) -> Result<Position, SetupError> {
    let side = |player: Player| {
        let at = |number: u8| usize::from(if player.0 == 1 { number } else { 25 - number });
        Side::new((1..=25).map(|number| (Point(number), counts[at(number)][player.index()])))
            .ok_or(SetupError::TooManyCheckers)
    };
    Position::new(side(on_roll)?, side(on_roll.left(2))?)
}
