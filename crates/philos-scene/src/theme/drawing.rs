use alloc::{string::String, vec::Vec};

use super::color::Color;
use crate::picture::{
    geometry::{Point, Rect},
    id::Id,
    label::Align,
    shape::Segment,
};

/// A scene as paths and text, which any 2D renderer can draw.
#[derive(Clone, PartialEq, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Drawing {
    /// The part of the plane that is shown.
    pub bounds: Rect,
    /// What lies behind it all.
    pub background: Color,
    /// One group for each item of the scene, from the bottom up.
    pub groups: Vec<Group>,
    /// What the picture shows, for those who cannot see it.
    pub title: String,
}

/// The picture of one item. Its primitives are drawn about the origin, then turned, then moved; so a
/// renderer can keep what it made of them while the item moves.
#[derive(Clone, PartialEq, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Group {
    /// The item's id.
    pub id: Option<Id>,
    /// Where the origin goes.
    pub center: Point,
    /// By how many degrees it is turned clockwise.
    pub angle: f32,
    /// From 0 to 1.
    pub opacity: f32,
    /// What is drawn, from the bottom up.
    pub primitives: Vec<Primitive>,
}

/// A path or a line of text. There will be no other kinds, so a renderer can match on them all.
#[derive(Clone, PartialEq, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Primitive {
    /// A path.
    Path {
        /// The path's segments.
        segments: Vec<Segment>,
        /// What it is filled with, by the non-zero rule.
        fill: Option<Color>,
        /// What it is then outlined with, and how wide. Joins and ends are round.
        stroke: Option<(Color, f32)>,
    },
    /// One line of text, which fits its room in a sans-serif font no wider than DejaVu Sans.
    Text {
        /// What it says. It has no control characters.
        text: String,
        /// The start, the middle or the end of its baseline.
        at: Point,
        /// Which of those it is.
        align: Align,
        /// By how many degrees it is turned clockwise about that point.
        angle: f32,
        /// The size of its font.
        size: f32,
        /// Whether its font is bold.
        bold: bool,
        /// The text's colour.
        color: Color,
    },
}
