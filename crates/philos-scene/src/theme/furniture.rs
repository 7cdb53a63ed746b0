//! The art of what is not played with: shapes, labels, buttons and pointers.

use alloc::{string::ToString, vec::Vec};

use super::pen::{Font, Pen};
use crate::{
    picture::{
        geometry::{Point, Rect},
        label::Label,
        marks::{Mark, Marks},
        paint::{Paint, PlayerColor},
        shape::{Outline, Segment, Shape},
    },
    words::message::Message,
};

pub(super) fn shape(pen: &mut Pen, shape: &Shape, rect: Rect) {
    let fill = shape.fill.map(|paint| pen.color(paint));
    let stroke = shape.stroke.map(|(paint, width)| (pen.color(paint), width));
    match &shape.outline {
        Outline::Rect(radius) => pen.rect(rect, *radius, fill, stroke),
        Outline::Ellipse => pen.ellipse(rect, fill, stroke),
        Outline::Path(path) => {
            let stretch = |point: Point| rect.at(0.5 + point.x / 100.0, 0.5 + point.y / 100.0);
            let path: Vec<_> = path.iter().map(|segment| segment.map(stretch)).collect();
            pen.path(&path, fill, stroke);
        }
    }
}

pub(super) fn label(pen: &mut Pen, label: &Label, rect: Rect) {
    let Label { size, bold, align, paint, .. } = *label;
    pen.text_in(&label.text.to_string(), rect, Font { size, bold, align, color: pen.color(paint) });
}

pub(super) fn button(pen: &mut Pen, text: &Message, rect: Rect, marks: Marks) {
    let (accent, panel) = (pen.color(Paint::Accent), pen.color(Paint::Panel));
    let (fill, edge, ink) = if marks.contains(Mark::Selected) {
        (accent, accent, accent.contrast())
    } else if marks.contains(Mark::Clickable) {
        (panel, accent, pen.color(Paint::Text))
    } else {
        (panel, pen.color(Paint::PanelEdge), pen.color(Paint::Muted))
    };
    pen.rect(rect, 12.0, fill, Some((edge, 2.0)));
    let room = rect.resized(rect.width - 16.0, rect.height - 8.0);
    pen.text_in(&text.to_string(), room, Font::bold((0.38 * rect.height).min(28.0), ink));
}

pub(super) fn slider(pen: &mut Pen, share: f32, rect: Rect) {
    let (track, accent) = (rect.resized(rect.width, 10.0), pen.color(Paint::Accent));
    pen.rect(track, 5.0, pen.color(Paint::PanelEdge), None);
    pen.rect(track.split_left(share * track.width).0, 5.0, accent, None);
    let knob = Rect::around(rect.at(share, 0.5), 0.6 * rect.height, 0.6 * rect.height);
    pen.ellipse(knob, accent, Some((pen.color(Paint::Panel), 3.0)));
}

pub(super) fn spot(pen: &mut Pen, rect: Rect) {
    let side = 0.34 * rect.width.min(rect.height);
    let rim = Some((pen.color(Paint::Paper), 2.0));
    pen.ellipse(rect.resized(side, side), pen.color(Paint::Accent), rim);
}

pub(super) fn arrow(pen: &mut Pen, player_color: PlayerColor, rect: Rect) {
    let (tip, wing) = (rect.width / 2.0, rect.height / 2.0);
    let (neck, shaft) = ((tip - 1.5 * wing).max(-tip), 0.34 * wing);
    let side = [(-tip, shaft), (neck, shaft), (neck, wing)];
    let back = side.into_iter().rev().map(|(x, y)| (x, -y));
    let lines = back.chain(side).map(|(x, y)| Segment::Line(Point::new(x, y)));
    let start = [Segment::Move(Point::new(tip, 0.0))];
    let path: Vec<_> = start.into_iter().chain(lines).chain([Segment::Close]).collect();
    let rim = Some((pen.color(Paint::Shadow), 1.5));
    pen.path(&path, pen.color(Paint::Solid(player_color)).faded(0.82), rim);
}
