use core::fmt::{self, Write};

use super::visible;

/// The beginning of some text, kept inline so that an error can quote it.
///
/// It holds up to `N` bytes, at most 255. It prints with `…` if the text was longer, and with
/// invisible characters [made visible](visible()), so that it is always one short line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Excerpt<const N: usize = 30> {
    bytes: [u8; N],
    len: u8,
    cut: bool,
}

impl<const N: usize> Excerpt<N> {
    /// Keeps as much of `text` as fits.
    pub fn new(text: impl fmt::Display) -> Self {
        const { assert!(N <= u8::MAX as usize) };
        let mut filling = Filling(Self { bytes: [0; N], len: 0, cut: false });
        filling.0.cut = write!(filling, "{text}").is_err();
        filling.0
    }

    /// What was kept.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..usize::from(self.len)]).unwrap_or_default()
    }
}

struct Filling<const N: usize>(Excerpt<N>);

impl<const N: usize> Write for Filling<N> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = &mut self.0.bytes[usize::from(self.0.len)..];
        let fits =
            (0..=text.len().min(room.len())).rfind(|&i| text.is_char_boundary(i)).unwrap_or(0);
        room[..fits].copy_from_slice(&text.as_bytes()[..fits]);
        self.0.len += fits as u8;
        if fits == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

impl<const N: usize> fmt::Display for Excerpt<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", visible(self.as_str()))?;
        f.write_str(if self.cut { "…" } else { "" })
    }
}

impl<const N: usize> fmt::Debug for Excerpt<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}
