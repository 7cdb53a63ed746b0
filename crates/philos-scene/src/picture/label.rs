use super::paint::Paint;
use crate::words::message::Message;

/// Where a line of text stands in its room.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Align {
    /// At the left.
    Start,
    /// In the middle.
    Middle,
    /// At the right.
    End,
}

/// Words on the table. A theme breaks, shrinks and at last cuts them to fit their rectangle.
#[derive(Clone, PartialEq, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Label {
    /// What it says.
    pub text: Message,
    /// The size of its font, where that fits.
    pub size: f32,
    /// Where its lines stand.
    pub align: Align,
    /// Whether its font is bold.
    pub bold: bool,
    /// The label's colour.
    pub paint: Paint,
}

impl Label {
    /// Centred `text` in the usual colour, in a font of this `size`.
    pub fn new(text: impl Into<Message>, size: f32) -> Self {
        Self { text: text.into(), size, align: Align::Middle, bold: false, paint: Paint::Text }
    }

    /// This label with its lines standing so.
    #[must_use]
    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// This label in a bold font.
    #[must_use]
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// This label in another colour.
    #[must_use]
    pub fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }
}
