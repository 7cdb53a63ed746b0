use alloc::borrow::Cow;

use super::{geometry::Point, paint::Paint};

/// One step of a path, as in SVG.
#[derive(Clone, Copy, PartialEq, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Segment {
    /// Begins a new stroke at this point.
    Move(Point),
    /// A straight line to this point.
    Line(Point),
    /// A quadratic Bézier curve: its control point and its end.
    Quad(Point, Point),
    /// A cubic Bézier curve: its two control points and its end.
    Cubic(Point, Point, Point),
    /// A straight line back to where the stroke began.
    Close,
}

/// Makes a `&'static [Segment]` from SVG's absolute commands `M`, `L`, `Q`, `C` and `Z`, each with
/// its own letter: `path![M 0 -10 L 10 10 L -10 10 Z]`.
#[macro_export]
macro_rules! path {
    ($($command:ident $($number:literal)*)+) => {
        const { &[$($crate::Segment::__new(stringify!($command), &[$($number as f32),*])),+] }
            as &'static [$crate::Segment]
    };
}

impl Segment {
    #[doc(hidden)]
    pub const fn __new(command: &str, numbers: &[f32]) -> Self {
        match (command.as_bytes(), numbers) {
            (b"M", &[x, y]) => Self::Move(Point::new(x, y)),
            (b"L", &[x, y]) => Self::Line(Point::new(x, y)),
            (b"Q", &[a, b, x, y]) => Self::Quad(Point::new(a, b), Point::new(x, y)),
            (b"C", &[a, b, c, d, x, y]) => {
                Self::Cubic(Point::new(a, b), Point::new(c, d), Point::new(x, y))
            }
            (b"Z", []) => Self::Close,
            _ => panic!("a path has M and L with 2 numbers, Q with 4, C with 6, and Z"),
        }
    }

    /// This segment with `convert` applied to its points.
    #[must_use]
    pub fn map(self, convert: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(to) => Self::Move(convert(to)),
            Self::Line(to) => Self::Line(convert(to)),
            Self::Quad(by, to) => Self::Quad(convert(by), convert(to)),
            Self::Cubic(a, b, to) => Self::Cubic(convert(a), convert(b), convert(to)),
            Self::Close => Self::Close,
        }
    }
}

/// The form of a [`Shape`], within the rectangle of its item.
#[derive(Clone, PartialEq, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Outline {
    /// The rectangle itself, with corners of this radius.
    Rect(f32),
    /// The ellipse that fills the rectangle.
    Ellipse,
    /// A path, in which the rectangle runs from -50 to 50 both ways.
    Path(Cow<'static, [Segment]>),
}

/// A part of a board or of a game's own piece.
#[derive(Clone, PartialEq, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Shape {
    /// The shape's form.
    pub outline: Outline,
    /// What it is filled with.
    pub fill: Option<Paint>,
    /// What its outline is drawn with, and how wide in the scene's units.
    pub stroke: Option<(Paint, f32)>,
}

impl Shape {
    /// A rectangle with corners of this `radius`.
    pub const fn rect(radius: f32) -> Self {
        Self { outline: Outline::Rect(radius), fill: None, stroke: None }
    }

    /// An ellipse.
    pub const fn ellipse() -> Self {
        Self { outline: Outline::Ellipse, fill: None, stroke: None }
    }

    /// A path, in which the item's rectangle runs from -50 to 50 both ways.
    pub fn path(segments: impl Into<Cow<'static, [Segment]>>) -> Self {
        Self { outline: Outline::Path(segments.into()), fill: None, stroke: None }
    }

    /// This shape, filled with `paint`.
    #[must_use]
    pub fn fill(self, paint: Paint) -> Self {
        Self { fill: Some(paint), ..self }
    }

    /// This shape, with its outline drawn.
    #[must_use]
    pub fn stroke(self, paint: Paint, width: f32) -> Self {
        Self { stroke: Some((paint, width)), ..self }
    }
}
