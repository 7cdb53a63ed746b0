//! Round men, kings and upright tokens.

use super::emblems;
use crate::{
    path,
    picture::{
        geometry::Point,
        paint::{Paint, PlayerColor},
    },
    theme::{
        color::Color,
        palette::{BLACK, GOLD, WHITE},
        pen::{Pen, mirrored},
    },
};

pub(super) fn man(pen: &mut Pen, player_color: PlayerColor) {
    let (color, groove) = disc(pen, player_color);
    if has_hue(player_color) {
        pen.sign(emblems::sign(player_color), Point::default(), 42.0, color.contrast().faded(0.85));
    } else {
        pen.circle((0.0, 0.0), 20.0, None, Some((groove, 2.5)));
    }
}

pub(super) fn king(pen: &mut Pen, player_color: PlayerColor) {
    let (color, _) = disc(pen, player_color);
    let crown = mirrored(path![M 0 -25 L 11 -5 L 27 -17 L 20 21 L 0 21]);
    let edge = GOLD.towards(BLACK, 0.7);
    let metal = if matches!(player_color, PlayerColor::Yellow | PlayerColor::Orange) {
        WHITE
    } else {
        GOLD
    };
    let jewels = [(-27.0, -17.0), (0.0, -25.0), (27.0, -17.0)];
    pen.dots(jewels, 12.0, edge);
    pen.path(&crown, metal, Some((edge, 2.5)));
    pen.dots(jewels, 7.0, metal);
    if has_hue(player_color) {
        pen.sign(
            emblems::sign(player_color),
            Point::new(0.0, 8.0),
            21.0,
            color.towards(BLACK, 0.45),
        );
    } else {
        pen.line(path![M -21 13 L 21 13], edge, 2.5);
    }
}

pub(super) fn token(pen: &mut Pen, player_color: PlayerColor) {
    let color = pen.color(Paint::Solid(player_color));
    let outline = mirrored(path![
        M 0 -47 C 23 -47 27 -20 12 -12 C 17 4 34 16 35 32 C 35 43 16 47 0 47
    ]);
    // The pale rim sets it off from a field of its own colour.
    pen.body(|pen| pen.line(&outline, WHITE.faded(0.85), 8.0));
    pen.path(&outline, color, Some((color.towards(BLACK, 0.7), 3.5)));
    pen.line(path![M -12 -12 Q 0 -6 12 -12], color.towards(BLACK, 0.5), 2.5);
    pen.line(path![M -11 -29 Q -10 -37 -2 -39], WHITE.faded(0.6), 4.5);
    pen.sign(emblems::sign(player_color), Point::new(0.0, 21.0), 36.0, color.contrast());
}

fn has_hue(player_color: PlayerColor) -> bool {
    !matches!(player_color, PlayerColor::White | PlayerColor::Black)
}

/// Draws a turned disc, and returns its colour and that of its grooves.
fn disc(pen: &mut Pen, player_color: PlayerColor) -> (Color, Color) {
    let color = pen.color(Paint::Solid(player_color));
    let groove = match player_color {
        PlayerColor::Black => color.towards(WHITE, 0.24),
        _ => color.towards(BLACK, 0.25),
    };
    let edge = Some((color.towards(BLACK, 0.68), 3.0));
    pen.body(|pen| pen.circle((0.0, 0.0), 48.0, color, edge));
    pen.circle((0.0, 0.0), 36.0, color.towards(BLACK, 0.06), Some((groove, 2.5)));
    pen.line(path![M -39.5 -14 Q -32 -32 -14 -39.5], WHITE.faded(0.4), 3.5);
    (color, groove)
}
