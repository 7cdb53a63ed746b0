//! The bar under the table, and buttons.

use super::Canvas;
use crate::{
    picture::{
        geometry::Rect,
        id::Id,
        label::{Align, Label},
        marks::Mark,
        paint::Paint,
        scene::Amounts,
        shape::Shape,
        thing::Thing,
    },
    words::message::Message,
};

/// A button, for the bar or for the table.
#[derive(Clone, PartialEq, Debug)]
pub struct Button {
    pub(crate) id: Id,
    text: Message,
    is_main: bool,
    amount: Option<Amounts>,
}

impl Button {
    /// The button that is the target `id`, and says `text`.
    pub fn new(id: impl Into<Id>, text: impl Into<Message>) -> Self {
        Self { id: id.into(), text: text.into(), is_main: false, amount: None }
    }

    /// This button, standing out if it `is_main`: the usual thing to do, or a switch that is on.
    #[must_use]
    pub fn main(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }

    /// This button, taking one of these `amounts`.
    #[must_use]
    pub fn amounts(self, amounts: Amounts) -> Self {
        Self { amount: Some(amounts), ..self }
    }
}

impl Canvas<'_> {
    /// Adds a button to the bar, which has room for about four of the game's own.
    pub fn button(&mut self, button: Button) {
        self.buttons.push(button);
    }

    /// Puts a button on the table.
    pub fn button_at(&mut self, button: Button, rect: Rect) {
        let Button { id, text, is_main, amount } = button;
        self.put(Thing::Button(text.clone()), rect).id(id).mark(Mark::Selected, is_main);
        self.target(id, rect, text).amount = amount;
    }

    /// Draws the bar, with the buttons that have been added.
    pub(crate) fn bar(&mut self, news: Option<Message>, prompt: Message) {
        let (layout, size) = (self.layout(), self.font_size());
        let bar = self.scene.bounds.split_top(self.stage().height).1;
        self.put(Shape::rect(0.0).fill(Paint::Panel), bar);
        self.put(Shape::rect(0.0).fill(Paint::PanelEdge), bar.split_top(2.0).0);

        let buttons = core::mem::take(&mut self.buttons);
        let (inner, count) = (bar.resized(bar.width - 28.0, bar.height - 16.0), buttons.len());
        let wanted = count as f32 * layout.pick(if count < 4 { 200.0 } else { 168.0 }, 236.0);
        let (words, row) = layout.pick(
            inner.split_left(inner.width - wanted.min(860.0)),
            inner.split_top(if count == 0 { inner.height } else { 86.0 }),
        );
        let row = row.split_left((row.width - wanted).max(0.0)).1;
        for (index, button) in buttons.into_iter().enumerate() {
            self.button_at(button, row.cell(index, count, 0, 1).inset(5.0));
        }

        let words = words.resized(words.width - 12.0, words.height.min(110.0));
        let (above, below) = words.split_top(if news.is_some() { words.height / 2.0 } else { 0.0 });
        if let Some(news) = news {
            self.put(Label::new(news, 0.9 * size).align(Align::Start).paint(Paint::Muted), above);
        }
        self.put(Label::new(prompt.clone(), size).align(Align::Start).bold(), below);
        self.scene.prompt = prompt;
    }
}
