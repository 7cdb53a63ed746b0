//! How a round was scored.

use philos_core::Player;
use philos_scene::{Canvas, Message, Rect, ScoreSheet, message};

use super::controls::KINDS;
use crate::{Ending, RoundResult, Stick, View};

/// The last round, unless the game was broken off in the one after it.
pub(super) fn scored(view: &View) -> Option<RoundResult> {
    view.last_round.filter(|_| !matches!(view.ending, Some(Ending::Forfeit(_))))
}

/// The sheet counts each player's sticks of each value.
pub(super) fn draw(view: &View, table: Rect, canvas: &mut Canvas<'_>) {
    let (result, totals) = (scored(view), view.tally.totals);
    let (name, total) = ((message!("sheet-player"), 3.2), (message!("sheet-total"), 2.5));
    let mut sheet = match result {
        Some(_) => {
            let values =
                KINDS.map(|stick| (message!("mikado-sheet-value", points = stick.points()), 1.0));
            let columns = [name].into_iter().chain(values);
            let title = message!("mikado-sheet", round = view.tally.rounds);
            ScoreSheet::new(title, columns.chain([(message!("sheet-points"), 1.5), total]))
        }
        None => ScoreSheet::new(message!("sheet-totals"), [name, total]),
    };
    let best = result.and_then(|result| result.points.iter().copied().max());
    for player in Player::all(view.rules.players) {
        let counted = result.into_iter().flat_map(|result| {
            let won = result.won[player];
            let count = |like: Stick| won.iter().filter(|it| it.kind() == like.kind()).count();
            KINDS.map(|like| count(like) as i64).into_iter().chain([result.points[player]])
        });
        let figures = counted.chain([totals[player]]).map(Message::plain);
        let has_won = result.is_some_and(|result| Some(result.points[player]) == best);
        sheet.row([canvas.name(player)].into_iter().chain(figures), has_won);
    }
    canvas.score_sheet(sheet, table.resized(table.width - 28.0, table.height - 90.0));
}
