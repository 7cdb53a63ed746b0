//! The art of what is played with.

use alloc::format;

use super::{
    furniture,
    pen::{Font, Pen},
};
use crate::picture::{geometry::Rect, marks::Marks, paint::Paint, thing::Thing};

pub(super) fn piece(pen: &mut Pen, thing: &Thing, rect: Rect, marks: Marks) {
    let ink = pen.color(Paint::Ink);
    let edge = (marks != Marks::default()).then(|| (pen.color(Paint::Accent), 4.0));
    match thing {
        Thing::Figure(_, shapes) => {
            shapes.iter().for_each(|shape| furniture::shape(pen, shape, rect))
        }
        Thing::Man(tint) | Thing::King(tint) | Thing::Token(tint) | Thing::Emblem(tint) => {
            pen.ellipse(rect, pen.color(Paint::Tint(*tint)), edge.or(Some((ink, 1.0))));
        }
        _ => {
            pen.rect(rect, 6.0, pen.color(Paint::Paper), edge.or(Some((ink, 1.0))));
            pen.within(rect.center(), 1.0, 0.0, |pen| {
                pen.text_in(&format!("{thing:?}"), rect, Font::bold(16.0, ink))
            });
        }
    }
}
