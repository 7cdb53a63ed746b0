//! The signs that tell the players' colours apart.

use crate::{
    path,
    picture::{
        geometry::Point,
        paint::{Paint, Tint},
        shape::Segment,
    },
    theme::{palette::BLACK, pen::Pen},
};

pub(super) const STAR: &[Segment] = path![
    M 0 -52 L 14 -18 L 50 -15 L 22 9 L 31 44 L 0 25 L -31 44 L -22 9 L -50 -15 L -14 -18 Z
];

/// The sign of `tint`, from -50 to 50.
pub(super) fn sign(tint: Tint) -> &'static [Segment] {
    match tint {
        Tint::Red => path![M 0 -50 L 46 32 L -46 32 Z],
        // A leaf.
        Tint::Green => path![M 38 -38 C 46 16 16 46 -38 38 C -46 -16 -16 -46 38 -38 Z],
        Tint::Yellow => STAR,
        Tint::Blue => path![M -34 -34 L 34 -34 L 34 34 L -34 34 Z],
        // A crescent.
        Tint::Purple => path![
            M 12 -45 C -22 -52 -46 -26 -46 0 C -46 44 12 64 42 20 C 0 34 -20 -20 12 -45 Z
        ],
        // A flash of lightning.
        Tint::Orange => path![M 18 -52 L 10 -12 L 36 -12 L -18 52 L -10 12 L -36 12 Z],
        Tint::Teal => path![
            M -14 -44 L 14 -44 L 14 -14 L 44 -14 L 44 14 L 14 14 L 14 44 L -14 44 L -14 14 L -44 14
            L -44 -14 L -14 -14 Z
        ],
        // A flower.
        Tint::Pink => path![
            M -9 -12 C -42 -60 42 -60 9 -12 C 44 -58 70 21 14 5 C 69 24 2 73 0 15
            C -2 73 -69 24 -14 5 C -70 21 -44 -58 -9 -12 Z
        ],
        // A ring.
        Tint::White => path![
            M 0 -42 C 56 -42 56 42 0 42 C -56 42 -56 -42 0 -42 Z
            M 0 -26 C -35 -26 -35 26 0 26 C 35 26 35 -26 0 -26 Z
        ],
        Tint::Black => path![M 0 -48 Q 10 -10 48 0 Q 10 10 0 48 Q -10 10 -48 0 Q -10 -10 0 -48 Z],
    }
}

/// The sign of `tint` on a disc of that colour.
pub(super) fn badge(pen: &mut Pen, tint: Tint) {
    let color = pen.color(Paint::Tint(tint));
    let rim = match tint {
        Tint::White | Tint::Black => pen.color(Paint::Muted),
        _ => color.towards(BLACK, 0.3),
    };
    pen.body(|pen| pen.circle((0.0, 0.0), 47.5, color, Some((rim, 5.0))));
    pen.sign(sign(tint), Point::default(), 62.0, color.contrast());
}
