//! Chessmen, seen from the side.

use alloc::vec::Vec;

use crate::{
    path,
    picture::{
        paint::{Paint, PlayerColor},
        shape::Segment,
        thing::Chessman,
    },
    theme::{
        palette::{BLACK, WHITE},
        pen::{Pen, mirrored, there_and_back},
    },
};

const EDGE: f32 = 2.6;

/// The pearls of the queen's coronet.
const PEARLS: [(f32, f32); 5] =
    [(-28.0, -29.0), (-15.0, -37.0), (0.0, -40.0), (15.0, -37.0), (28.0, -29.0)];

struct Design {
    outline: Vec<Segment>,
    /// The side that is turned from the light.
    shade: Vec<Segment>,
    lines: &'static [Segment],
}

pub(super) fn chessman(pen: &mut Pen, player_color: PlayerColor, kind: Chessman) {
    let color = pen.color(Paint::Solid(player_color));
    let is_dark = color.contrast() == WHITE;
    let (fill, edge, shade, line) = if is_dark {
        (color.towards(WHITE, 0.08), BLACK, 0.38, color.towards(WHITE, 0.68))
    } else {
        let edge = color.towards(BLACK, 0.88);
        (color, edge, 0.15, edge)
    };
    let design = design(kind);
    pen.body(|pen| pen.path(&design.outline, fill, Some((edge, EDGE))));
    pen.path(&design.shade, BLACK.faded(shade), None);
    pen.line(design.lines, line, if is_dark { 1.7 } else { 2.0 });
    match kind {
        Chessman::Queen => {
            pen.dots(PEARLS, 7.0 + EDGE, edge);
            pen.dots(PEARLS, 7.0 - EDGE, fill);
        }
        Chessman::Knight => pen.dots([(-13.0, -19.0)], 4.6, line),
        _ => {}
    }
}

/// A piece from the lathe, by the right half of its `profile`. Its shade begins at the end of the
/// segment `shaded_from`.
fn turned(profile: &[Segment], shaded_from: usize, lines: &'static [Segment]) -> Design {
    Design {
        outline: mirrored(profile),
        shade: there_and_back(&profile[shaded_from..], 0.58),
        lines,
    }
}

fn design(kind: Chessman) -> Design {
    match kind {
        Chessman::Pawn => turned(
            path![
                M 0 -29 C 15 -29 18 -11 7 -5 Q 16 -3 16 2 L 8 2 C 8 12 11 20 17 25 Q 22 28 21 33
                Q 25 34 25 38 L 25 41 L 0 41
            ],
            0,
            path![M -6 -5 L 6 -5 M -7 2 L 7 2 M -19 33 L 19 33],
        ),
        Chessman::Knight => Design {
            outline: path![
                M -20 25 C -21 12 -6 7 -3 -6 C -7 -1 -13 -1 -17 0 C -20 3 -22 8 -27 7
                C -32 6 -37 1 -34 -4 C -30 -11 -25 -16 -22 -23 Q -19 -29 -13 -31 L -13 -42 L -4 -34
                L 1 -41 L 5 -33 C 28 -27 32 0 22 25 Q 26 28 25 33 Q 29 34 29 38 L 29 41 L -29 41
                L -29 38 Q -29 34 -25 33 Q -26 28 -20 25 Z
            ]
            .into(),
            shade: path![
                M 5 -33 C 28 -27 32 0 22 25 Q 26 28 25 33 Q 29 34 29 38 L 29 41 L 17 41 L 13 25
                C 20 4 19 -18 3 -26 Z M -3 -6 Q 1 -10 1 -15 C 5 0 -6 9 -12 13 Q -5 4 -3 -6 Z
            ]
            .into(),
            lines: path![
                M 4 -26 C 19 -18 21 2 15 19 M -3 -6 Q 1 -10 1 -15 M -29 -3 L -28 -4
                M -18 25 L 20 25 M -23 33 L 23 33
            ],
        },
        Chessman::Bishop => turned(
            path![
                M 0 -43 C 6 -43 7 -36 2.5 -34 C 15 -26 22 -11 10 -2 Q 19 -1 19 5 L 9 5
                C 9 14 12 21 19 25 Q 24 28 23 33 Q 27 34 27 38 L 27 41 L 0 41
            ],
            1,
            path![M 7 -26 L -1 -13 M -8 -2 L 8 -2 M -8 5 L 8 5 M -17 25 L 17 25 M -21 33 L 21 33],
        ),
        Chessman::Rook => turned(
            path![
                M 0 -34 L 5.5 -34 L 5.5 -26 L 13 -26 L 13 -34 L 23 -34 L 23 -17 L 15 -10
                C 15 4 16 15 20 25 Q 26 27 25 33 Q 29 34 29 38 L 29 41 L 0 41
            ],
            5,
            path![M -20 -17 L 20 -17 M -13 -10 L 13 -10 M -18 25 L 18 25 M -23 33 L 23 33],
        ),
        Chessman::Queen => turned(
            path![
                M 0 -40 L 6 -20 L 15 -37 L 16 -18 L 28 -29 L 18 -11 L 13 -3 Q 21 -2 21 4 L 10 4
                C 10 14 14 21 22 25 Q 27 28 26 33 Q 30 34 30 38 L 30 41 L 0 41
            ],
            5,
            path![
                M -16 -10 Q 0 -14 16 -10 M -11 -3 L 11 -3 M -9 4 L 9 4 M -20 25 L 20 25
                M -24 33 L 24 33
            ],
        ),
        Chessman::King => turned(
            path![
                M 0 -46 L 3.5 -46 L 3.5 -41 L 9.5 -41 L 9.5 -34.5 L 3.5 -34.5 L 3.5 -28
                C 13 -29 27 -27 24 -19 L 14 -3 Q 22 -2 22 4 L 11 4 C 11 14 15 21 23 25
                Q 28 28 27 33 Q 31 34 31 38 L 31 41 L 0 41
            ],
            6,
            path![
                M -21 -18 Q 0 -23 21 -18 M -12 -3 L 12 -3 M -10 4 L 10 4 M -21 25 L 21 25
                M -25 33 L 25 33
            ],
        ),
    }
}
