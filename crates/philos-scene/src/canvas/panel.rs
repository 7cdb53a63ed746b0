//! What lies over the table: a score sheet, a choice, or the menu.

use alloc::vec::Vec;

use super::{Button, Canvas};
use crate::{
    picture::{
        geometry::Rect,
        id::Id,
        label::{Align, Label},
        paint::Paint,
        shape::Shape,
        thing::Thing,
    },
    words::message::Message,
};

/// A table of words and figures that shows how a round was scored.
#[derive(Clone, PartialEq, Debug)]
pub struct ScoreSheet {
    title: Message,
    columns: Vec<(Message, f32)>,
    rows: Vec<(Vec<Message>, bool)>,
}

impl ScoreSheet {
    /// A sheet with this `title`. Each of its `columns` has a heading, and a weight for its width.
    pub fn new(title: Message, columns: impl IntoIterator<Item = (Message, f32)>) -> Self {
        Self { title, columns: columns.into_iter().collect(), rows: Vec::new() }
    }

    /// Adds a row with a cell for each column. It is bold if it `has_won`.
    pub fn row(&mut self, cells: impl IntoIterator<Item = Message>, has_won: bool) {
        self.rows.push((cells.into_iter().collect(), has_won));
    }
}

/// One of the things to choose from, such as a piece to promote to or a suit to wish for.
#[derive(Clone, PartialEq, Debug)]
pub struct Choice {
    id: Id,
    thing: Thing,
    label: Message,
}

impl Choice {
    /// The `thing` that is the target `id`, with that target's `label`.
    pub fn new(id: impl Into<Id>, thing: impl Into<Thing>, label: Message) -> Self {
        Self { id: id.into(), thing: thing.into(), label }
    }
}

impl Canvas<'_> {
    /// What `player` is called.
    pub fn name(&self, player: philos_core::Player) -> Message {
        let name = self.scene.names.get(player.index()).cloned();
        name.unwrap_or_else(|| crate::words::shared::numbered(player))
    }

    /// Draws an empty panel.
    pub fn panel(&mut self, rect: Rect) {
        self.put(Shape::rect(16.0).fill(Paint::Shadow), rect.moved(0.0, 5.0));
        self.put(Shape::rect(16.0).fill(Paint::Panel).stroke(Paint::PanelEdge, 1.5), rect);
    }

    /// Draws a `sheet` in the middle of `room`, as high as it needs or as there is room for.
    pub fn score_sheet(&mut self, sheet: ScoreSheet, room: Rect) {
        let (size, lines) = (self.font_size(), sheet.rows.len() as f32 + 2.8);
        let line = (1.7 * size).min((room.height - 24.0) / lines);
        let rect = room.resized(room.width, line * lines + 24.0);
        self.panel(rect);
        let (title, mut rest) =
            rect.resized(rect.width - 36.0, rect.height - 24.0).split_top(1.8 * line);
        self.put(Label::new(sheet.title, size).bold(), title);

        let (headings, weights): (Vec<_>, Vec<_>) = sheet.columns.into_iter().unzip();
        let unit = rest.width / weights.iter().sum::<f32>();
        for (index, (cells, has_won)) in
            [(headings, false)].into_iter().chain(sheet.rows).enumerate()
        {
            let mut row;
            (row, rest) = rest.split_top(line);
            if index > 0 {
                self.put(Shape::rect(0.0).fill(Paint::PanelEdge), row.split_top(1.0).0);
            }
            for (column, (text, weight)) in cells.into_iter().zip(&weights).enumerate() {
                let cell;
                (cell, row) = row.split_left(weight * unit);
                let align = if column == 0 { Align::Start } else { Align::End };
                let mut label = Label::new(text, if index == 0 { 0.8 * size } else { 0.92 * size });
                (label.bold, label.paint) =
                    (has_won, if index == 0 { Paint::Muted } else { Paint::Text });
                self.put(label.align(align), cell.resized(cell.width - 6.0, cell.height - 2.0));
            }
        }
    }

    /// Asks a `question` over the table, which has one row of square `choices`. They replace the
    /// targets so far.
    pub fn choose(&mut self, question: Message, choices: impl IntoIterator<Item = Choice>) {
        let choices: Vec<_> = choices.into_iter().collect();
        let count = choices.len();
        let side = (640.0 / count as f32).min(140.0);
        let rect = self.dialog((side * count as f32).max(420.0), side + 64.0);
        let (title, row) = rect.split_top(64.0);
        self.put(Label::new(question.clone(), self.font_size()).bold(), title);
        let row = row.resized(side * count as f32, side);
        for (index, Choice { id, thing, label }) in choices.into_iter().enumerate() {
            let cell = row.cell(index, count, 0, 1).inset(6.0);
            self.put(Shape::rect(12.0).fill(Paint::Paper).stroke(Paint::Accent, 3.0), cell);
            self.put(thing, cell.inset(0.12 * side));
            self.target(id, cell, label);
        }
        self.prompt(question);
    }

    /// Opens a menu of `buttons` over the table. They replace the targets so far.
    pub(crate) fn menu(&mut self, buttons: Vec<Button>) {
        let (room, height) = (self.stage().inset(40.0), self.layout().pick(68.0, 92.0));
        let most = self.layout().pick(5, 4);
        let columns = buttons.len().div_ceil((room.height / height) as usize).clamp(1, most);
        let rows = buttons.len().div_ceil(columns);
        let rect = self
            .dialog(room.width.min(440.0 * columns as f32), room.height.min(height * rows as f32));
        for (index, button) in buttons.into_iter().enumerate() {
            self.button_at(button, rect.cell(index / rows, columns, index % rows, rows).inset(5.0));
        }
    }

    /// Veils the table, and returns the room inside a panel on it.
    fn dialog(&mut self, width: f32, height: f32) -> Rect {
        let stage = self.stage();
        self.scene.targets.clear();
        self.put(Shape::rect(0.0).fill(Paint::Veil), stage);
        self.panel(stage.resized(width + 32.0, height + 32.0));
        stage.resized(width, height)
    }
}
