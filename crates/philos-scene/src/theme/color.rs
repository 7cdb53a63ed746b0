use core::fmt;

/// A colour in sRGB, with its opacity. It is written as CSS does: `#1c2530`, or `#1c253080`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Color(
    /// Red, green, blue and opacity, from 0 to 255.
    pub [u8; 4],
);

impl Color {
    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// This colour with an `opacity` from 0 to 1.
    #[must_use]
    pub const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * opacity + 0.5) as u8])
    }

    /// The colour a `share` of the way from this one to `other`.
    #[must_use]
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| (from + (to - from) * share + 0.5) as u8;
        Self(core::array::from_fn(|index| mix(self.0[index].into(), other.0[index].into())))
    }

    /// Black or white, whichever reads better on this colour.
    pub(crate) fn contrast(self) -> Self {
        let [red, green, blue, _] = self.0.map(u32::from);
        Self::hex(if 3 * red + 6 * green + blue > 1450 { 0x1b1f24 } else { 0xffffff })
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue, alpha] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")?;
        if alpha == u8::MAX { Ok(()) } else { write!(f, "{alpha:02x}") }
    }
}
