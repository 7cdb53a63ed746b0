//! What lies beside the board: each side's plate, its men in hand, and those that it has taken.

use philos_scene::{
    Align, Canvas, DuelLayout, Label, Mark, Message, NamePlate, Paint, Rect, Shape, fan, id,
    message,
};

use super::{
    clicks::Input,
    men::{self, MEN, man},
};
use crate::{Color, Position};

/// Taking so many men wins.
const WINNING: u8 = MEN - 2;

pub(super) fn draw(position: &Position, input: &Input, at: &DuelLayout, canvas: &mut Canvas<'_>) {
    for (index, player) in at.players.into_iter().enumerate() {
        let Some(color) = Color::of(player) else { continue };
        let note = match men::flies(position, color) {
            true => message!("morris-flying"),
            false => message!("morris-men", count = position.men(color)),
        };
        canvas.name_plate(NamePlate::new(player).note(note), at.plates[index]);

        let tray = at.trays[index];
        let (hand, taken) = canvas.layout().pick(
            (tray.cell(0, 1, 1 - index, 2), tray.cell(0, 1, index, 2)),
            tray.split_left(0.55 * tray.width),
        );
        draw_hand(position, color, input, hand, canvas);

        let count = men::taken_by(position, color);
        let slots = row(message!("morris-taken", count), count.max(WINNING), taken, canvas);
        canvas.place(id!("taken{player}"), taken);
        for (index, slot) in (0..count).zip(slots) {
            canvas.put(man(!color), slot).id(id!("taken{player}.{index}"));
        }
    }
}

fn draw_hand(position: &Position, color: Color, input: &Input, at: Rect, canvas: &mut Canvas<'_>) {
    let (player, is_movers) = (color.player(), position.turn() == color);
    let arrival = input.arrival(position);
    let count = arrival.map_or(*position, |mv| position.after(mv)).in_hand(color);
    let slots = row(message!("morris-in-hand", count), MEN, at, canvas);
    canvas.place(id!("hand{player}"), at);
    for (index, slot) in (0..count).zip(slots) {
        let is_held = is_movers && input.holds_man() && index + 1 == count;
        canvas.put(man(color), slot).id(id!("hand{player}.{index}")).mark(Mark::Selected, is_held);
    }
    if let Some(id) = men::next_in_hand(position, color).filter(|_| is_movers && arrival.is_none())
    {
        let label = match input.holds_man() {
            true => message!("morris-target-put-down"),
            false => message!("morris-target-hand"),
        };
        canvas.target(id, at, label);
    }
}

/// Draws a groove with a `title`, and returns the places of so many `men` in it.
fn row(
    title: Message,
    men: u8,
    at: Rect,
    canvas: &mut Canvas<'_>,
) -> impl Iterator<Item = Rect> + use<> {
    let (size, height) = (0.8 * canvas.font_size(), canvas.layout().pick(68.0, 58.0));
    let (above, groove) = at.resized(at.width - 8.0, height + 27.0).split_top(27.0);
    let title = Label::new(title, size).align(Align::Start).paint(Paint::Muted);
    canvas.put(title, above.resized(above.width - 24.0, above.height));
    canvas.put(Shape::rect(height / 2.0).fill(Paint::Board).stroke(Paint::Frame, 2.0), groove);
    fan(groove.inset(6.0), men.into(), (height - 12.0, height - 12.0), 4.0)
}
