//! The players' plates, the state of the match, and the score sheet.

use alloc::{format, vec, vec::Vec};

use philos_core::Player;
use philos_scene::{Arg, Canvas, Label, Layout, Message, NamePlate, Paint, ScoreSheet, message};

use super::{layout::Plan, messages};
use crate::{RoundResult, Side, View};

pub(super) fn plates(canvas: &mut Canvas<'_>, plan: &Plan, view: &View, sides: [Side; 2]) {
    for (player, side) in Player::all(2).zip(sides) {
        let pips = message!("backgammon-pips", pips = side.pips());
        let plate = NamePlate::new(player).score(view.tally.totals[player]).note(pips);
        canvas.name_plate(plate, plan.plates[plan.end(player)]);
    }
}

/// Says what is played for, or how the game with this `result` was scored.
pub(super) fn summary(
    canvas: &mut Canvas<'_>,
    plan: &Plan,
    view: &View,
    result: Option<RoundResult>,
) {
    let (size, is_wide) = (canvas.font_size(), canvas.layout() == Layout::Wide);
    let mut lines = heading(view, result.is_some());
    if !is_wide {
        lines.extend(view.crawford.then(|| message!("backgammon-crawford")));
        lines.truncate(if result.is_some() { 2 } else { 3 });
        let line = message!("backgammon-heading", parts = Arg::list(lines));
        canvas.put(Label::new(line, 0.9 * size).paint(Paint::Muted), plan.summary);
    } else if result.is_none() {
        lines.extend(stakes(view));
        let room = plan.summary.resized(plan.summary.width, 58.0 * lines.len() as f32 + 24.0);
        canvas.panel(room);
        let (room, count) = (room.inset(12.0), lines.len());
        for (index, line) in lines.into_iter().enumerate() {
            let label = match index {
                0 => Label::new(line, 1.15 * size).bold(),
                _ => Label::new(line, 0.92 * size),
            };
            canvas.put(label, room.cell(0, 1, index, count));
        }
    }
    if let Some(result) = result {
        canvas.score_sheet(sheet(result), plan.sheet);
    }
}

/// The length of the match and the number of the game, which is the last one if that `is_finished`.
fn heading(view: &View, is_finished: bool) -> Vec<Message> {
    let game = u64::from(view.tally.rounds) + u64::from(!is_finished);
    match view.rules.length {
        0 => vec![
            message!("backgammon-money"),
            message!("backgammon-game-of", game, games = view.rules.rounds),
        ],
        length => vec![message!("backgammon-match-to", length), message!("backgammon-game", game)],
    }
}

fn stakes(view: &View) -> impl Iterator<Item = Message> {
    let value = view.cube.value;
    let cube = match view.cube.owner {
        _ if !view.rules.cube => None,
        _ if view.crawford => Some(message!("backgammon-crawford-no-cube")),
        Some(player) => Some(message!("backgammon-cube-owned", player, value)),
        None => Some(message!("backgammon-cube-centred", value)),
    };
    let is_jacoby = view.rules.jacoby && view.cube.owner.is_none();
    cube.into_iter().chain(is_jacoby.then(|| message!("backgammon-jacoby")))
}

fn sheet(RoundResult { winner, win, points, finish, .. }: RoundResult) -> ScoreSheet {
    let columns = [(messages::finish(finish), 3.0), (message!("sheet-points"), 1.0)];
    let mut sheet = ScoreSheet::new(message!("backgammon-sheet-title", player = winner), columns);
    let (kind, cube) = (win.points(), points / u16::from(win.points()));
    sheet.row([message!("backgammon-sheet-win", kind), Message::plain(kind)], false);
    sheet.row([message!("backgammon-sheet-cube"), format!("× {cube}").into()], false);
    sheet.row([message!("sheet-total"), Message::plain(points)], true);
    sheet
}
