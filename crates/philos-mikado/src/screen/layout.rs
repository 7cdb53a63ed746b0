//! How the stage is divided.

use philos_core::List;
use philos_scene::{Canvas, Layout, Rect};

use crate::MOST_PLAYERS;

/// How many cards the controls have room for.
pub(super) const CARDS: usize = 5;

pub(super) struct Rooms {
    pub(super) table: Rect,
    /// What the cards are about.
    pub(super) heading: Rect,
    cards: Rect,
    /// For each player, clockwise from the bottom: the plate, and the tray of won sticks.
    pub(super) seats: List<(Rect, Rect), MOST_PLAYERS>,
}

impl Rooms {
    pub(super) fn new(canvas: &Canvas<'_>) -> Self {
        let (room, players) = (canvas.stage().inset(8.0), canvas.seats().count());
        if canvas.layout() == Layout::Wide {
            Self::wide(room, players)
        } else {
            Self::tall(room, players)
        }
    }

    /// The seats are in a column at the left, and the controls in one at the right.
    fn wide(room: Rect, players: usize) -> Self {
        let (column, rest) = room.split_left(270.0);
        let (table, controls) = rest.split_left(rest.width - 230.0);
        let (heading, cards) = controls.split_top(64.0);
        let height = (column.height / players as f32).min(220.0);
        let seat = |index: usize| {
            let y = if index == 0 {
                column.bottom() - height
            } else {
                column.y + (index - 1) as f32 * height
            };
            stacked(Rect { y, height, ..column }, 68.0)
        };
        Self { table: table.inset(6.0), heading, cards, seats: (0..players).map(seat).collect() }
    }

    /// The others are in one or two rows at the top, and the controls are under the table.
    fn tall(room: Rect, players: usize) -> Self {
        let others = players - 1;
        let rows = others.div_ceil(3);
        let (top, rest) = room.split_top(if others == 1 { 88.0 } else { 124.0 * rows as f32 });
        let (rest, own) = rest.split_top(rest.height - 88.0);
        let (table, controls) = rest.split_top(rest.height - 164.0);
        let (heading, cards) = controls.split_top(36.0);
        let columns = others.div_ceil(rows);
        let seat = |index: usize| match index.checked_sub(1) {
            None => side_by_side(own),
            Some(_) if others == 1 => side_by_side(top),
            Some(index) => stacked(top.cell(index % columns, columns, index / columns, rows), 76.0),
        };
        Self { table: table.inset(6.0), heading, cards, seats: (0..players).map(seat).collect() }
    }

    /// The card with this `index`. The room is shared out among `count` of them.
    pub(super) fn card(&self, index: usize, count: usize) -> Rect {
        match self.cards.width > self.cards.height {
            true => self.cards.cell(index, count, 0, 1).inset(4.0),
            false => self.cards.cell(0, 1, index, count.max(CARDS - 1)).inset(5.0),
        }
    }
}

fn stacked(seat: Rect, plate: f32) -> (Rect, Rect) {
    let (plate, rest) = seat.resized(seat.width - 12.0, seat.height - 8.0).split_top(plate);
    (plate, rest.split_top(4.0).1)
}

fn side_by_side(seat: Rect) -> (Rect, Rect) {
    let (plate, rest) = seat.inset(5.0).split_left(350.0);
    (plate, rest.split_left(8.0).1)
}
