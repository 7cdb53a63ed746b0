//! The cloth, the sticks and the odds.

use macroquad::prelude::*;
use philos::mikado::{Band, Odds, Stick};

use crate::ui::{ACCENT, BACKGROUND, DIM, FELT, INK, TABLE, Ui, WOOD, around, rounded};

const THICKNESS: f32 = 5.0;

pub(super) fn cloth() {
    rounded(TABLE, 14.0, WOOD);
    rounded(around(TABLE.center(), TABLE.w - 20.0, TABLE.h - 20.0), 8.0, FELT);
}

/// A line with pointed ends.
fn spindle([from, to]: [Vec2; 2], thickness: f32, color: Color) {
    let side = (to - from).normalize().perp() * thickness / 2.0;
    let (near, far) = (from.lerp(to, 0.07), from.lerp(to, 0.93));
    draw_line(near.x, near.y, far.x, far.y, thickness, color);
    draw_triangle(from, near + side, near - side, color);
    draw_triangle(to, far + side, far - side, color);
}

pub(super) fn stick(stick: Stick, [from, to]: [Vec2; 2], outline: Option<Color>) {
    match outline {
        Some(color) => spindle([from.lerp(to, -0.02), from.lerp(to, 1.02)], THICKNESS + 6.0, color),
        None => spindle([from, to], THICKNESS + 2.5, BLACK.with_alpha(0.45)),
    }
    spindle([from, to], THICKNESS, Color::from_hex(0xecd9ae));

    let ring = |middle: f32, half: f32, hex| {
        let (a, b) = (from.lerp(to, middle - half), from.lerp(to, middle + half));
        draw_line(a.x, a.y, b.x, b.y, THICKNESS, Color::from_hex(hex));
    };
    let bands = stick.kind().bands();
    for (index, band) in bands.iter().enumerate() {
        let middle = 0.5 + 0.11 * (index as f32 - (bands.len() - 1) as f32 / 2.0);
        match band {
            Band::Blue => ring(middle, 0.03, 0x2f6fd6),
            Band::Red => ring(middle, 0.03, 0xd8382e),
            Band::Yellow => ring(middle, 0.03, 0xf2b705),
            Band::BlueSpiral => (3..=22).for_each(|turn| ring(turn as f32 / 25.0, 0.01, 0x2f6fd6)),
        }
    }
}

/// A card beside the `mouse` with a stick's worth and its `odds`, of which the first is marked.
pub(super) fn odds(ui: &Ui, mouse: Vec2, stick: Stick, odds: &[Odds]) {
    let size = vec2(200.0, 46.0 + 22.0 * odds.len() as f32);
    let corner = (mouse + vec2(18.0, 18.0)).min(TABLE.point() + TABLE.size() - size - 14.0);
    rounded(Rect::new(corner.x, corner.y, size.x, size.y), 8.0, BACKGROUND);
    let title = format!("{}, {} points", stick.kind(), stick.points());
    ui.text(&title, corner + vec2(14.0, 20.0), 16, INK);
    for (row, odds) in odds.iter().enumerate() {
        let at = corner + vec2(14.0, 47.0 + 22.0 * row as f32);
        let (percent, color) = (f32::from(odds.steady) / 10.0, if row == 0 { ACCENT } else { DIM });
        ui.text(odds.attempt.technique.name(), at, 14, color);
        draw_rectangle(at.x + 48.0, at.y - 3.0, 0.7 * percent, 6.0, color);
        ui.right(&format!("{percent:.1}%"), at + vec2(172.0, 0.0), 14, color);
    }
}
