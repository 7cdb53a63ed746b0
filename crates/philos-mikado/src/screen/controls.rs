//! The cards beside the table: the easiest sticks, the techniques for one, or what each kind is worth.

use philos_scene::{Button, Canvas, Label, Message, Paint, Rect, Shape, message};

use super::{
    clicks::{self, EASIER, HARDER, RETHROW, Ranking},
    layout::{CARDS, Rooms},
    messages, sticks, table,
};
use crate::{Stick, View};

/// A stick of each kind, from the best.
pub(super) const KINDS: [Stick; CARDS] = [Stick(0), Stick(1), Stick(6), Stick(11), Stick(26)];

pub(super) fn legend(rooms: &Rooms, canvas: &mut Canvas<'_>) {
    heading(message!("mikado-heading-kinds"), rooms, canvas);
    for (index, stick) in KINDS.into_iter().enumerate() {
        let [title, picture, foot] =
            card(rooms.card(index, CARDS), (Paint::PanelEdge, 1.5), canvas);
        write(messages::kind(stick), title, canvas);
        draw_stick(stick, picture, canvas);
        write(message!("mikado-points", points = stick.points()), foot, canvas);
    }
}

pub(super) fn easiest(view: &View, ranking: &Ranking, rooms: &Rooms, canvas: &mut Canvas<'_>) {
    heading(message!("mikado-heading-easiest"), rooms, canvas);
    for (index, &odds) in ranking.easiest().iter().enumerate() {
        let (rect, stick) = (rooms.card(index, CARDS), odds.attempt.stick);
        let [title, picture, foot] = card(rect, (Paint::Accent, 2.5), canvas);
        let (number, chance) = title.split_left(0.42 * title.width);
        table::number(stick, number, canvas);
        canvas.put(Label::new(messages::chance(odds), 26.0).bold(), chance);
        draw_stick(stick, picture, canvas);
        write(message!("mikado-points", points = stick.points()), foot, canvas);
        canvas.target(clicks::on_card(stick), rect, messages::choice(odds));
    }
    if view.rethrow {
        canvas.button(Button::new(RETHROW, message!("mikado-button-rethrow")));
    }
    canvas.prompt(message!("mikado-prompt-stick"));
}

pub(super) fn techniques(view: &View, stick: Stick, rooms: &Rooms, canvas: &mut Canvas<'_>) {
    let (kind, points) = (messages::kind(stick), stick.points());
    heading(message!("mikado-heading-stick", stick, kind, points), rooms, canvas);
    let open = || view.odds.iter().filter(|odds| odds.attempt.stick == stick);
    let (count, best) = (open().count(), open().map(|odds| odds.steady).max());
    for (index, &odds) in open().enumerate() {
        let (rect, technique) = (rooms.card(index, count), odds.attempt.technique);
        let width = if Some(odds.steady) == best { 5.0 } else { 2.0 };
        let [title, middle, foot] = card(rect, (Paint::Accent, width), canvas);
        let name = Label::new(message!("mikado-technique", technique), 24.0);
        canvas.put(name.bold(), title);
        let (gauge, chance) = (middle.resized(middle.width - 8.0, 12.0), messages::chance(odds));
        canvas.put(Shape::rect(6.0).fill(Paint::PanelEdge), gauge);
        let filled = gauge.split_left(gauge.width * f32::from(odds.steady) / 1000.0).0;
        canvas.put(Shape::rect(6.0).fill(Paint::Success), filled);
        canvas.put(Label::new(chance.clone(), 26.0), foot);
        canvas.target(
            technique.name(),
            rect,
            message!("mikado-target-try", technique, stick, chance),
        );
    }
    if view.pile.len() > 1 {
        canvas.button(Button::new(EASIER, message!("mikado-button-easier")));
        canvas.button(Button::new(HARDER, message!("mikado-button-harder")));
    }
    canvas.prompt(message!("mikado-prompt-technique"));
}

fn heading(text: Message, rooms: &Rooms, canvas: &mut Canvas<'_>) {
    let label = Label::new(text, 0.85 * canvas.font_size()).bold();
    canvas.put(label, rooms.heading.inset(4.0));
}

/// Draws an empty card, and returns the rooms of its three lines.
fn card(rect: Rect, (edge, width): (Paint, f32), canvas: &mut Canvas<'_>) -> [Rect; 3] {
    canvas.put(Shape::rect(12.0).fill(Paint::Panel).stroke(edge, width), rect);
    let (title, rest) = rect.inset(8.0).split_top(0.35 * rect.height);
    let (middle, foot) = rest.split_top(0.4 * rest.height);
    [title, middle, foot]
}

fn write(text: Message, room: Rect, canvas: &mut Canvas<'_>) {
    canvas.put(Label::new(text, canvas.layout().pick(20.0, 22.0)), room);
}

fn draw_stick(stick: Stick, room: Rect, canvas: &mut Canvas<'_>) {
    canvas.put(sticks::figure(stick), room.resized(room.width, 10.0));
}
