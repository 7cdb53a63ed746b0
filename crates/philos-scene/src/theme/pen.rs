//! What the art is drawn with.

use alloc::{string::String, vec, vec::Vec};

use super::{color::Color, drawing::Primitive, typeset};
use crate::picture::{
    geometry::{Point, Rect},
    label::Align,
    paint::Paint,
    shape::Segment,
};

/// How far the control points of a quarter circle lie from its corner, in radii.
const BEND: f32 = 1.0 - 0.552_284_8;

/// How far the middle of a line of text is above its baseline, in font sizes.
const MIDDLE: f32 = 0.36;

/// The colour and the width of an outline.
pub(super) type Stroke = Option<(Color, f32)>;

/// Collects the primitives of one item, about the origin.
pub(super) struct Pen {
    palette: fn(Paint) -> Color,
    origin: Point,
    scale: f32,
    angle: f32,
    pub(super) primitives: Vec<Primitive>,
    /// Which of the primitives make up the silhouette, around which marks are shown.
    pub(super) silhouette: Vec<usize>,
}

impl Pen {
    pub(super) fn new(palette: fn(Paint) -> Color) -> Self {
        let (primitives, silhouette) = (Vec::new(), Vec::new());
        Self { palette, origin: Point::default(), scale: 1.0, angle: 0.0, primitives, silhouette }
    }

    pub(super) fn color(&self, paint: Paint) -> Color {
        (self.palette)(paint)
    }

    /// Has `draw` work about another `origin`, at another `scale`, and turned by `angle`.
    pub(super) fn within(
        &mut self,
        origin: Point,
        scale: f32,
        angle: f32,
        draw: impl FnOnce(&mut Self),
    ) {
        let outer = (self.origin, self.scale, self.angle);
        (self.origin, self.scale, self.angle) =
            (self.place(origin), outer.1 * scale, outer.2 + angle);
        draw(self);
        (self.origin, self.scale, self.angle) = outer;
    }

    /// Has `draw` work twice: upright, and upside down.
    pub(super) fn both_ways(&mut self, draw: impl Fn(&mut Self)) {
        draw(self);
        self.within(Point::default(), 1.0, 180.0, draw);
    }

    /// Adds what `draw` draws to the silhouette.
    pub(super) fn body(&mut self, draw: impl FnOnce(&mut Self)) {
        let first = self.primitives.len();
        draw(self);
        self.silhouette.extend(first..self.primitives.len());
    }

    fn place(&self, point: Point) -> Point {
        self.origin + (point * self.scale).turned(self.angle)
    }

    pub(super) fn path(
        &mut self,
        path: &[Segment],
        fill: impl Into<Option<Color>>,
        stroke: Stroke,
    ) {
        let segments = path.iter().map(|segment| segment.map(|point| self.place(point))).collect();
        let stroke = stroke.map(|(color, width)| (color, width * self.scale));
        self.primitives.push(Primitive::Path { segments, fill: fill.into(), stroke });
    }

    pub(super) fn line(&mut self, path: &[Segment], color: Color, width: f32) {
        self.path(path, None, Some((color, width)));
    }

    /// Fills a `sign` that runs from -50 to 50, at another place and `size`.
    pub(super) fn sign(&mut self, sign: &[Segment], at: Point, size: f32, color: Color) {
        self.within(at, size / 100.0, 0.0, |pen| pen.path(sign, color, None));
    }

    /// Round dots. Each is a very short line, which takes a fifth of the room of a circle.
    pub(super) fn dots(
        &mut self,
        centers: impl IntoIterator<Item = (f32, f32)>,
        diameter: f32,
        color: Color,
    ) {
        let reach = 0.1 / self.scale;
        let dot = |(x, y): (f32, f32)| {
            [Segment::Move(Point::new(x - reach, y)), Segment::Line(Point::new(x + reach, y))]
        };
        let path: Vec<_> = centers.into_iter().flat_map(dot).collect();
        if !path.is_empty() {
            self.line(&path, color, diameter);
        }
    }

    pub(super) fn circle(
        &mut self,
        (x, y): (f32, f32),
        radius: f32,
        fill: impl Into<Option<Color>>,
        stroke: Stroke,
    ) {
        self.ellipse(Rect::around(Point::new(x, y), 2.0 * radius, 2.0 * radius), fill, stroke);
    }

    pub(super) fn rect(
        &mut self,
        rect: Rect,
        radius: f32,
        fill: impl Into<Option<Color>>,
        stroke: Stroke,
    ) {
        let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0);
        self.path(&rounded(rect, radius, radius), fill, stroke);
    }

    pub(super) fn ellipse(&mut self, rect: Rect, fill: impl Into<Option<Color>>, stroke: Stroke) {
        self.path(&rounded(rect, rect.width / 2.0, rect.height / 2.0), fill, stroke);
    }

    /// One line of text, with its middle at the height of `at`.
    pub(super) fn text(&mut self, text: impl Into<String>, at: Point, font: Font) {
        let Font { size, bold, align, color } = font;
        let (at, angle) = (self.place(at + Point::new(0.0, MIDDLE * size)), self.angle);
        let (text, size) = (text.into(), size * self.scale);
        self.primitives.push(Primitive::Text { text, at, align, angle, size, bold, color });
    }

    /// Text that is made to fit `rect`.
    pub(super) fn text_in(&mut self, text: &str, rect: Rect, font: Font) {
        let (lines, size) = typeset::fit(text, font.size, font.bold, rect.width, rect.height);
        let across = match font.align {
            Align::Start => 0.0,
            Align::Middle => 0.5,
            Align::End => 1.0,
        };
        let above = (lines.len() as f32 - 1.0) / 2.0;
        for (index, line) in lines.into_iter().enumerate().filter(|(_, line)| !line.is_empty()) {
            let down = Point::new(0.0, (index as f32 - above) * typeset::LEADING * size);
            self.text(line, rect.at(across, 0.5) + down, Font { size, ..font });
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Font {
    pub(super) size: f32,
    pub(super) bold: bool,
    pub(super) align: Align,
    pub(super) color: Color,
}

impl Font {
    pub(super) const fn bold(size: f32, color: Color) -> Self {
        Self { size, bold: true, align: Align::Middle, color }
    }
}

/// A rectangle whose corners are quarters of an ellipse with the radii `across` and `down`.
fn rounded(rect: Rect, across: f32, down: f32) -> Vec<Segment> {
    let corners = [(1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)].map(|(x, y)| rect.at(x, y));
    let sides =
        [(across, 0.0), (0.0, down), (-across, 0.0), (0.0, -down)].map(|(x, y)| Point::new(x, y));
    let mut last = corners[3] + sides[0];
    let mut path = vec![Segment::Move(last)];
    for (index, corner) in corners.into_iter().enumerate() {
        let (coming, going) = (sides[index], sides[(index + 1) % 4]);
        if (corner - coming - last).length() > 0.01 {
            path.push(Segment::Line(corner - coming));
        }
        last = corner + going;
        if across > 0.0 {
            path.push(Segment::Cubic(corner - coming * BEND, corner + going * BEND, last));
        }
    }
    path.push(Segment::Close);
    path
}

/// The symmetric outline whose right `half` this is.
pub(super) fn mirrored(half: &[Segment]) -> Vec<Segment> {
    there_and_back(half, -1.0)
}

/// The outline that runs along `path`, and back along it with each `x` multiplied by `factor`. The
/// first segment only says where it starts.
pub(super) fn there_and_back(path: &[Segment], factor: f32) -> Vec<Segment> {
    let end = |segment: &Segment| match *segment {
        Segment::Move(to) | Segment::Line(to) | Segment::Quad(_, to) | Segment::Cubic(.., to) => to,
        Segment::Close => Point::default(),
    };
    let [first, rest @ ..] = path else { return Vec::new() };
    let turn = path.last().map(end).filter(|at| at.x != 0.0).map(Segment::Line);
    let back = path.windows(2).rev().map(|pair| match pair[1] {
        Segment::Quad(by, _) => Segment::Quad(by, end(&pair[0])),
        Segment::Cubic(a, b, _) => Segment::Cubic(b, a, end(&pair[0])),
        _ => Segment::Line(end(&pair[0])),
    });
    let squeezed = |segment: Segment| segment.map(|at| Point::new(factor * at.x, at.y));
    let there = [Segment::Move(end(first))].into_iter().chain(rest.iter().copied());
    there.chain(turn.into_iter().chain(back).map(squeezed)).chain([Segment::Close]).collect()
}
