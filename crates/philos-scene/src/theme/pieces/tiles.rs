//! Dominoes. They may lie at any angle, so no side of them is lit.

use alloc::string::ToString;

use super::dice::pips;
use crate::{
    path,
    picture::{
        geometry::{Point, Rect},
        paint::{Paint, PlayerColor},
    },
    theme::{
        color::Color,
        palette::{BLACK, GOLD},
        pen::{Font, Pen},
    },
};

pub(super) fn face(pen: &mut Pen, halves: [u8; 2], room: Rect) {
    let paper = pen.color(Paint::Paper);
    slab(pen, room, paper);
    pen.line(path![M 0 -38 L 0 38], paper.towards(BLACK, 0.55), 3.5);
    for (count, middle) in halves.into_iter().zip([-0.245 * room.width, 0.245 * room.width]) {
        let ink = ink(pen, count);
        if count > 9 {
            pen.text(count.to_string(), Point::new(middle, 0.0), Font::bold(42.0, ink));
        } else {
            pen.dots(pips(count).map(|(x, y)| (middle + 26.0 * x, 26.0 * y)), 19.5, ink);
        }
    }
}

pub(super) fn back(pen: &mut Pen, room: Rect) {
    let color = pen.color(Paint::Solid(PlayerColor::Blue)).towards(pen.color(Paint::Ink), 0.6);
    let paper = pen.color(Paint::Paper);
    pen.body(|pen| pen.rect(room.inset(1.5), 12.0, color, Some((color.towards(paper, 0.6), 3.0))));
    pen.rect(room.inset(14.0), 5.0, None, Some((color.towards(paper, 0.25), 2.5)));
    pen.path(path![M 0 -17 Q 6 -4 30 0 Q 6 4 0 17 Q -6 4 -30 0 Q -6 -4 0 -17 Z], GOLD, None);
}

fn slab(pen: &mut Pen, room: Rect, color: Color) {
    pen.body(|pen| pen.rect(room.inset(1.5), 12.0, color, Some((color.towards(BLACK, 0.6), 3.0))));
}

/// Each number has a colour of its own, so that matching ends are found at a glance.
fn ink(pen: &Pen, count: u8) -> Color {
    let (player_color, depth) = match count {
        1 => (PlayerColor::Teal, 0.0),
        2 => (PlayerColor::Green, 0.3),
        3 => (PlayerColor::Red, 0.05),
        4 => (PlayerColor::Orange, 0.25),
        5 => (PlayerColor::Blue, 0.0),
        7 => (PlayerColor::Purple, 0.2),
        8 => (PlayerColor::Yellow, 0.5),
        9 => (PlayerColor::Red, 0.5),
        _ => (PlayerColor::Black, 0.3),
    };
    pen.color(Paint::Solid(player_color)).towards(BLACK, depth)
}
