//! Dice, the doubling cube, and the patterns of pips.

use alloc::string::ToString;

use philos_core::dice::Die;

use crate::{
    picture::{
        geometry::Rect,
        paint::{Paint, PlayerColor},
    },
    theme::{
        color::Color,
        palette::{BLACK, GOLD},
        pen::{Font, Pen},
    },
};

const SIDE: Rect = Rect::new(-48.5, -48.5, 97.0, 97.0);

pub(super) fn face(pen: &mut Pen, die: Die) {
    block(pen, pen.color(Paint::Paper));
    let (size, paint) =
        if die.pips() == 1 { (26.0, Paint::Solid(PlayerColor::Red)) } else { (18.5, Paint::Ink) };
    pen.dots(pips(die.pips()).map(|(x, y)| (24.0 * y, 24.0 * x - 2.0)), size, pen.color(paint));
}

pub(super) fn blank(pen: &mut Pen) {
    let paper = pen.color(Paint::Paper);
    block(pen, paper);
    pen.text("?", SIDE.at(0.5, 0.48), Font::bold(56.0, paper.towards(BLACK, 0.3)));
}

pub(super) fn cube(pen: &mut Pen, number: u32) {
    block(pen, pen.color(Paint::Paper).towards(GOLD, 0.4));
    let font = Font::bold(60.0, pen.color(Paint::Ink));
    pen.text_in(&number.to_string(), SIDE.inset(9.0).moved(0.0, -2.0), font);
}

/// Where up to nine pips lie on a grid from -1 to 1. Those of a six lie in two rows.
pub(super) fn pips(count: u8) -> impl Iterator<Item = (f32, f32)> {
    let pairs = [(1.0, -1.0), (1.0, 1.0), (0.0, 1.0), (1.0, 0.0)].into_iter();
    let pairs = pairs.take(usize::from(count / 2)).flat_map(|(x, y)| [(x, y), (-x, -y)]);
    pairs.chain((count % 2 == 1).then_some((0.0, 0.0)))
}

fn block(pen: &mut Pen, color: Color) {
    let edge = Some((color.towards(BLACK, 0.62), 3.0));
    pen.body(|pen| pen.rect(SIDE, 19.0, color.towards(BLACK, 0.18), edge));
    pen.rect(SIDE.inset(1.5).split_top(88.0).0, 17.5, color, None);
}
