//! The players' plates, and the sticks that they have won.

use philos_scene::{Canvas, Mark, NamePlate, Paint, Shape, id, message};

use super::{layout::Rooms, result, sticks, table};
use crate::View;

pub(super) fn draw(view: &View, rooms: &Rooms, canvas: &mut Canvas<'_>) {
    let shown = result::scored(view).filter(|_| canvas.shows_result());
    let (won, last) = (shown.map_or(view.won, |result| result.won), table::last_place(canvas));
    for (player, &(rect, tray)) in canvas.seats().zip(&rooms.seats) {
        let (won, has_left) = (won[player], view.dropouts.contains(player));
        let note = match shown.is_none() && view.rules.tool.held_in(won) {
            true => message!("mikado-holds-tool", points = won.points()),
            false => message!("mikado-holds", points = won.points()),
        };
        let plate = NamePlate::new(player).score(view.tally.totals[player]).note(note);
        canvas.name_plate(plate.left(has_left), rect);

        canvas.put(Shape::rect(10.0).fill(Paint::FeltEdge), tray);
        canvas.place(id!("won{player}"), tray);
        let room = tray.resized(tray.width - 24.0, tray.height - 8.0);
        let step = (room.width / won.len().max(1) as f32).min(13.0);
        for (index, stick) in won.iter().enumerate() {
            let slot = room.split_left(step).0.moved(index as f32 * step, 0.0);
            let upright = slot.resized(slot.height, (0.8 * step).min(7.0)).turned(90.0);
            let id = sticks::in_tray(player, stick);
            (canvas.put(sticks::figure(stick), upright).id(id))
                .mark(Mark::Dimmed, has_left)
                .mark(Mark::LastMove, last == Some(id));
        }
    }
}
