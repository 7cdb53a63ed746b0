//! The signs that tell the players' colours apart.

use crate::{
    path,
    picture::{
        geometry::Point,
        paint::{Paint, PlayerColor},
        shape::Segment,
    },
    theme::{palette::BLACK, pen::Pen},
};

pub(super) const STAR: &[Segment] = path![
    M 0 -52 L 14 -18 L 50 -15 L 22 9 L 31 44 L 0 25 L -31 44 L -22 9 L -50 -15 L -14 -18 Z
];

/// The sign of `player_color`, from -50 to 50.
pub(super) fn sign(player_color: PlayerColor) -> &'static [Segment] {
    match player_color {
        PlayerColor::Red => path![M 0 -50 L 46 32 L -46 32 Z],
        // A leaf.
        PlayerColor::Green => path![M 38 -38 C 46 16 16 46 -38 38 C -46 -16 -16 -46 38 -38 Z],
        PlayerColor::Yellow => STAR,
        PlayerColor::Blue => path![M -34 -34 L 34 -34 L 34 34 L -34 34 Z],
        // A crescent.
        PlayerColor::Purple => path![
            M 12 -45 C -22 -52 -46 -26 -46 0 C -46 44 12 64 42 20 C 0 34 -20 -20 12 -45 Z
        ],
        // A flash of lightning.
        PlayerColor::Orange => path![M 18 -52 L 10 -12 L 36 -12 L -18 52 L -10 12 L -36 12 Z],
        PlayerColor::Teal => path![
            M -14 -44 L 14 -44 L 14 -14 L 44 -14 L 44 14 L 14 14 L 14 44 L -14 44 L -14 14 L -44 14
            L -44 -14 L -14 -14 Z
        ],
        // A flower.
        PlayerColor::Pink => path![
            M -9 -12 C -42 -60 42 -60 9 -12 C 44 -58 70 21 14 5 C 69 24 2 73 0 15
            C -2 73 -69 24 -14 5 C -70 21 -44 -58 -9 -12 Z
        ],
        // A ring.
        PlayerColor::White => path![
            M 0 -42 C 56 -42 56 42 0 42 C -56 42 -56 -42 0 -42 Z
            M 0 -26 C -35 -26 -35 26 0 26 C 35 26 35 -26 0 -26 Z
        ],
        PlayerColor::Black => {
            path![M 0 -48 Q 10 -10 48 0 Q 10 10 0 48 Q -10 10 -48 0 Q -10 -10 0 -48 Z]
        }
    }
}

/// The sign of `player_color` on a disc of that colour.
pub(super) fn badge(pen: &mut Pen, player_color: PlayerColor) {
    let color = pen.color(Paint::Solid(player_color));
    let rim = match player_color {
        PlayerColor::White | PlayerColor::Black => pen.color(Paint::Muted),
        _ => color.towards(BLACK, 0.3),
    };
    pen.body(|pen| pen.circle((0.0, 0.0), 47.5, color, Some((rim, 5.0))));
    pen.sign(sign(player_color), Point::default(), 62.0, color.contrast());
}
