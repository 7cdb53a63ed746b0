//! The colours of the two themes.

use super::color::Color;
use crate::picture::paint::{Paint, PlayerColor};

/// What shades and outlines are mixed with.
pub(super) const BLACK: Color = Color::hex(0x0b0c0f);
/// What highlights are mixed with.
pub(super) const WHITE: Color = Color::hex(0xffffff);
/// Crowns and ornaments.
pub(super) const GOLD: Color = Color::hex(0xf0bd3e);

pub(super) fn light(paint: Paint) -> Color {
    of(paint, |light, _| light)
}

pub(super) fn dark(paint: Paint) -> Color {
    of(paint, |_, dark| dark)
}

fn of(paint: Paint, choose: fn(u32, u32) -> u32) -> Color {
    let either = |light, dark| Color::hex(choose(light, dark));
    match paint {
        Paint::Background => either(0xf1ede4, 0x171b21),
        Paint::Panel => either(0xffffff, 0x252b34),
        Paint::PanelEdge => either(0xd3ccbd, 0x3d4653),
        Paint::Text => either(0x22272e, 0xeceff3),
        Paint::Muted => either(0x5d646d, 0xa3adba),
        Paint::Felt => either(0x2b7556, 0x1b4a39),
        Paint::FeltEdge => either(0x1f5a41, 0x12352a),
        Paint::OnFelt => either(0xf6f3e8, 0xe8e6da),
        Paint::Board => either(0xf0dcb8, 0xc9b998),
        Paint::DarkSquare => either(0xb4855e, 0x87654a),
        Paint::Frame => either(0x5d3f2a, 0x3f2d21),
        Paint::Line => either(0x4a3423, 0x35261a),
        Paint::Paper => either(0xfffdf7, 0xefebe0),
        Paint::Ink => either(0x1f2329, 0x1f2329),
        Paint::Accent => either(0x1668c7, 0x57a8ff),
        Paint::LastMove => either(0xffd83d, 0xf5cf3a).faded(0.5),
        Paint::Alert => either(0xc9302c, 0xff6b61),
        Paint::Success => either(0x1b7a43, 0x5fd48d),
        Paint::Shadow => either(0, 0).faded(0.25),
        Paint::Veil => either(0x1b1f24, 0).faded(0.5),
        Paint::Solid(player_color) => Color::hex(hue(player_color)),
        Paint::Pale(player_color) => {
            Color::hex(hue(player_color)).towards(of(Paint::Paper, choose), 0.62)
        }
    }
}

/// Neighbours differ in lightness too.
const fn hue(player_color: PlayerColor) -> u32 {
    match player_color {
        PlayerColor::Red => 0xcf3535,
        PlayerColor::Green => 0x3fae62,
        PlayerColor::Yellow => 0xf7cf36,
        PlayerColor::Blue => 0x2450b8,
        PlayerColor::Purple => 0x9463d6,
        PlayerColor::Orange => 0xf59331,
        PlayerColor::Teal => 0x0f7b85,
        PlayerColor::Pink => 0xf7a6cb,
        PlayerColor::White => 0xfaf6ea,
        PlayerColor::Black => 0x30343c,
    }
}
