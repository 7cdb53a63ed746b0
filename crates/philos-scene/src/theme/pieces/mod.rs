//! The art of what is played with. Each piece is designed in a box of its own about the origin, which
//! is 100 units along its shorter side.

mod cards;
mod chessmen;
mod chips;
mod courts;
mod dice;
mod emblems;
mod halo;
mod men;
mod suits;
mod tiles;

use super::{furniture, pen::Pen};
use crate::picture::{
    geometry::{Point, Rect},
    marks::{Mark, Marks},
    thing::Thing,
};

pub(super) fn piece(pen: &mut Pen, thing: &Thing, rect: Rect, marks: Marks) {
    let (width, height) = match thing {
        Thing::Card(_) | Thing::CardBack => (100.0, 140.0),
        Thing::Tile(..) | Thing::TileBack => (200.0, 100.0),
        _ => (100.0, 100.0),
    };
    if let Thing::Figure(_, shapes) = thing {
        pen.body(|pen| shapes.iter().for_each(|shape| furniture::shape(pen, shape, rect)));
    } else {
        let scale = (rect.width / width).min(rect.height / height).max(0.001);
        let room = rect.resized(rect.width / scale, rect.height / scale);
        pen.within(Point::default(), scale, 0.0, |pen| design(pen, thing, room, scale));
    }
    // Most of a side's chessmen can be clicked at any time, so that mark would say little.
    let is_shown = |&mark: &Mark| mark != Mark::Clickable || !matches!(thing, Thing::Chessman(..));
    halo::show(pen, marks.iter().filter(is_shown).fold(Marks::default(), Marks::with), rect);
}

fn design(pen: &mut Pen, thing: &Thing, room: Rect, scale: f32) {
    match *thing {
        Thing::Card(card) => cards::face(pen, card, room, scale < cards::SMALL),
        Thing::CardBack => cards::back(pen, room),
        Thing::Tile(left, right) => tiles::face(pen, [left, right], room),
        Thing::TileBack => tiles::back(pen, room),
        Thing::Die(die) => dice::face(pen, die),
        Thing::BlankDie => dice::blank(pen),
        Thing::Cube(number) => dice::cube(pen, number),
        Thing::Chessman(player_color, kind) => chessmen::chessman(pen, player_color, kind),
        Thing::Man(player_color) => men::man(pen, player_color),
        Thing::King(player_color) => men::king(pen, player_color),
        Thing::Token(player_color) => men::token(pen, player_color),
        Thing::Emblem(player_color) => emblems::badge(pen, player_color),
        Thing::Suit(suit) => suits::alone(pen, suit),
        Thing::Chips(amount) => chips::heap(pen, amount),
        _ => {}
    }
}
