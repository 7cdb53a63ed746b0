//! Heaps of chips.

use alloc::vec::Vec;

use crate::{
    path,
    picture::{
        geometry::{Point, Rect},
        paint::{Paint, PlayerColor},
        shape::Segment,
    },
    theme::{
        palette::{BLACK, WHITE},
        pen::Pen,
    },
};

/// What a chip of each colour is worth.
const WORTHS: [(u64, PlayerColor); 9] = [
    (1, PlayerColor::White),
    (5, PlayerColor::Red),
    (25, PlayerColor::Green),
    (100, PlayerColor::Black),
    (500, PlayerColor::Purple),
    (1_000, PlayerColor::Yellow),
    (5_000, PlayerColor::Orange),
    (25_000, PlayerColor::Blue),
    (100_000, PlayerColor::Pink),
];

const THICKNESS: f32 = 7.5;

/// The number of chips grows with the logarithm of the `amount`, so a greater one never looks less.
/// Their colours are those of the greatest worths that it holds.
pub(super) fn heap(pen: &mut Pen, amount: u64) {
    let Some(doublings) = amount.checked_ilog2() else { return };
    let count = (1 + doublings * 3 / 2).min(20);
    // For each stack from the back: where it stands, and how many chips it has.
    let (scale, stacks): (f32, &[(f32, f32, u32)]) = match count {
        ..=4 => (1.3, &[(0.0, 4.0 + 3.0 * count as f32, count)]),
        5..=10 => (1.05, &[(-21.0, 16.0, count / 2 + 1), (21.0, 29.0, count - count / 2 - 1)]),
        _ => {
            let (high, low) = (count / 3 + 1, count / 4);
            (1.0, &[(-24.0, 17.0, high), (24.0, 19.0, count - high - low), (-2.0, 36.0, low)])
        }
    };
    let mut player_colors = WORTHS
        .iter()
        .rev()
        .filter(|(worth, _)| *worth <= amount)
        .map(|&(_, player_color)| player_color);
    for &(x, y, chips) in stacks {
        let player_color = player_colors.next().unwrap_or(PlayerColor::White);
        pen.within(Point::new(x, y) * scale, scale, 0.0, |pen| stack(pen, player_color, chips));
    }
}

/// A stack whose foot is centred on the origin.
fn stack(pen: &mut Pen, player_color: PlayerColor, chips: u32) {
    let color = pen.color(Paint::Solid(player_color));
    let inlay = if player_color == PlayerColor::White {
        pen.color(Paint::Solid(PlayerColor::Blue))
    } else {
        WHITE
    };
    let (edge, top) = (color.towards(BLACK, 0.7), -THICKNESS * chips as f32);
    let raised = |path: &'static [Segment], chip: u32| {
        path.iter().map(move |s| s.map(|at| at - Point::new(0.0, THICKNESS * chip as f32)))
    };
    let rim = path![M -24 0 C -24 16 24 16 24 0];
    let corners = [24.0, -24.0].map(|x| Segment::Line(Point::new(x, top)));
    let side = [rim, &corners, &[Segment::Close]].concat();
    pen.body(|pen| pen.path(&side, color.towards(BLACK, 0.15), Some((edge, 1.6))));
    let spots = [path![M -15 4 L -15 7 M 11 5.5 L 11 8.5], path![M -3 6.8 L -3 9.8 M 19 2 L 19 5]];
    let spots: Vec<_> =
        (0..chips).flat_map(|chip| raised(spots[chip as usize % 2], chip)).collect();
    pen.line(&spots, inlay, 3.6);
    if chips > 1 {
        pen.line(&(1..chips).flat_map(|chip| raised(rim, chip)).collect::<Vec<_>>(), edge, 1.1);
    }
    pen.within(Point::new(0.0, top), 1.0, 0.0, |pen| {
        let face = Rect::around(Point::default(), 48.0, 24.0);
        pen.body(|pen| pen.ellipse(face, color, Some((edge, 1.6))));
        pen.ellipse(face.resized(26.0, 12.0), None, Some((inlay, 1.4)));
        let spots = path![
            M -21 0 L -18 0 M 21 0 L 18 0 M -11 -8 L -8 -8.7 M 11 -8 L 8 -8.7 M -11 8 L -8 8.7
            M 11 8 L 8 8.7
        ];
        pen.line(spots, inlay, 2.8);
    });
}
