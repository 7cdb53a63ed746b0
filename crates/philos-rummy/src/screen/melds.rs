//! The melds on the table.

use alloc::vec::Vec;
use core::iter;

use philos_scene::{
    Arg, Canvas, Felt, Id, Label, Paint, PlayerColor, Rect, Shape, Spread, id, message,
};

use super::{MELDS, plays::Plays};
use crate::Meld;

/// In widths of a card: how much of each card of a meld shows, and the room around a meld.
const STEP: f32 = 0.38;
const MARGIN: f32 = 0.11;

/// The place of the meld with this `number`.
pub(super) fn place_of(number: usize) -> Id {
    id!("{MELDS}.{number}")
}

/// The number of the meld that `id` names, or names a card of.
pub(super) fn clicked(id: Id) -> Option<u8> {
    let number = |id: Id| id.after(id!("{MELDS}.").as_str());
    number(id).or_else(|| number(id.parent()?))
}

/// Draws the `melds` on a mat that fills `room`.
pub(super) fn draw(
    felt: &Felt,
    melds: &[Meld],
    plays: Plays<'_>,
    room: Rect,
    canvas: &mut Canvas<'_>,
) {
    let (mat, new) = (Shape::rect(16.0).fill(Paint::FeltEdge), plays.meld());
    canvas.put(
        if new.is_some() { mat.stroke(Paint::Pale(PlayerColor::Blue), 5.0) } else { mat },
        room,
    );
    canvas.place(MELDS, room);
    if let Some(meld) = new {
        canvas.target(MELDS, room, message!("rummy-meld", cards = Arg::list(meld.iter())));
    }
    if melds.is_empty() {
        let label = Label::new(message!("rummy-no-melds"), 0.9 * canvas.font_size());
        canvas.put(label.paint(Paint::OnFelt), room.inset(8.0));
    }
    for (number, (meld, cell)) in melds.iter().zip(cells(melds, room.inset(6.0))).enumerate() {
        let margin = MARGIN * cell.height / (1.4 + 2.0 * MARGIN);
        if let Some(card) = plays.lay_off(number as u8) {
            let glow = Shape::rect(10.0).fill(Paint::Accent).stroke(Paint::Paper, 2.5);
            canvas.put(glow, cell.inset(1.0));
            let label = message!("rummy-lay-off", card, cards = Arg::list(meld.iter()));
            canvas.target(place_of(number), cell, label);
        }
        let mut spread = Spread::new(place_of(number));
        spread.add_all(meld.iter());
        felt.spread(canvas, spread, cell.inset(margin));
    }
}

/// The room of each meld, when they fill rows like words, with the largest cards that fit.
fn cells(melds: &[Meld], room: Rect) -> Vec<Rect> {
    let mut cells: Vec<Rect> = Vec::with_capacity(melds.len());
    for card in iter::successors(Some(96.0f32), |card| Some(0.95 * card)).take(48) {
        let height = (1.4 + 2.0 * MARGIN) * card;
        cells.clear();
        for meld in melds {
            let width = (1.0 + STEP * (meld.cards().len() - 1) as f32 + 2.0 * MARGIN) * card;
            cells.push(match cells.last() {
                None => Rect::new(0.0, 0.0, width, height),
                Some(last) if last.right() + width <= room.width => {
                    Rect::new(last.right(), last.y, width, height)
                }
                Some(last) => Rect::new(0.0, last.bottom(), width, height),
            });
        }
        if cells.iter().all(|cell| cell.right() <= room.width && cell.bottom() <= room.height) {
            break;
        }
    }
    let down = room.center().y - cells.last().map_or(0.0, |last| last.bottom()) / 2.0;
    for row in cells.chunk_by_mut(|one, next| one.y == next.y) {
        let right = room.center().x - row.last().map_or(0.0, |last| last.right()) / 2.0;
        row.iter_mut().for_each(|cell| *cell = cell.moved(right, down));
    }
    cells
}
