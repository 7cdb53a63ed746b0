//! How marks show on a piece: as bands around its silhouette, or as paler colours.

use alloc::vec::Vec;

use super::emblems::STAR;
use crate::{
    picture::{
        geometry::Rect,
        marks::{Mark, Marks},
        paint::Paint,
        shape::Segment,
    },
    theme::{
        color::Color,
        drawing::Primitive,
        palette::{BLACK, GOLD, WHITE},
        pen::Pen,
    },
};

/// What the colours of a piece that is out of play tend to.
const GREY: Color = Color::hex(0x858a88);

pub(super) fn show(pen: &mut Pen, marks: Marks, rect: Rect) {
    if marks.contains(Mark::Dimmed) {
        pen.primitives.iter_mut().for_each(dim);
    }
    let unit = (rect.width.min(rect.height) / 70.0).clamp(0.7, 1.2);
    let bands = bands(pen, marks);
    if !bands.is_empty() {
        let (segments, edge) = silhouette(pen);
        let halo = bands.into_iter().rev().map(|(color, reach)| Primitive::Path {
            segments: segments.clone(),
            fill: None,
            stroke: Some((color, edge + 2.0 * unit * reach)),
        });
        pen.primitives.splice(..0, halo.filter(|_| !segments.is_empty()));
    }
    if marks.contains(Mark::Winning) {
        let rim = Some((GOLD.towards(BLACK, 0.6), 7.0));
        pen.within(rect.at(0.5, 0.0), 0.2 * unit, 0.0, |pen| pen.path(STAR, GOLD, rim));
    }
}

/// The colour of each band and how far out it reaches, from the innermost.
fn bands(pen: &Pen, marks: Marks) -> Vec<(Color, f32)> {
    let [accent, alert, last] =
        [Paint::Accent, Paint::Alert, Paint::LastMove].map(|p| pen.color(p));
    let mut bands: Vec<(Color, f32)> = Vec::new();
    let mut add = |color, width| bands.push((color, bands.last().map_or(0.0, |b| b.1) + width));
    if marks.contains(Mark::Selected) {
        add(accent, 4.0);
        add(WHITE, 1.8);
    } else if marks.contains(Mark::Clickable) {
        // The accent itself is too dark to be seen on felt.
        add(accent.towards(Color::hex(0x6cc4ff), 0.65), 2.4);
    }
    if marks.contains(Mark::Alert) {
        add(alert, 3.0);
        add(alert.faded(0.4), 3.5);
    } else if marks.contains(Mark::Winning) {
        add(GOLD, 3.5);
        add(GOLD.towards(BLACK, 0.5), 1.0);
    } else if marks.contains(Mark::LastMove) {
        add(last, 3.0);
        add(last, 1.5);
    }
    bands
}

/// The outline of the piece, and the width of the widest line on it.
fn silhouette(pen: &Pen) -> (Vec<Segment>, f32) {
    let (mut outline, mut edge) = (Vec::new(), 0.0_f32);
    for &index in &pen.silhouette {
        if let Primitive::Path { segments, stroke, .. } = &pen.primitives[index] {
            outline.extend_from_slice(segments);
            edge = edge.max(stroke.map_or(0.0, |(_, width)| width));
        }
    }
    (outline, edge)
}

/// The piece stays opaque, since it may lie on others.
fn dim(primitive: &mut Primitive) {
    let dim = |color: &mut Color| {
        let [red, green, blue, _] = color.towards(GREY, 0.48).0;
        color.0 = [red, green, blue, color.0[3]];
    };
    match primitive {
        Primitive::Path { fill, stroke, .. } => {
            fill.iter_mut().chain(stroke.as_mut().map(|(color, _)| color)).for_each(dim);
        }
        Primitive::Text { color, .. } => dim(color),
    }
}
