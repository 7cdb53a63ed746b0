use core::fmt;

const CAPACITY: usize = 30;

/// The beginning of some input, kept inline so that an error can quote it.
///
/// It holds up to 30 bytes. It prints with `…` if the input was longer, and with control
/// characters escaped, so that it is always one short line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Excerpt {
    bytes: [u8; CAPACITY],
    len: u8,
    cut: bool,
}

impl Excerpt {
    /// Keeps as much of `text` as fits.
    pub fn new(text: &str) -> Self {
        let len = (0..=text.len().min(CAPACITY)).rfind(|&i| text.is_char_boundary(i)).unwrap_or(0);
        let mut bytes = [0; CAPACITY];
        bytes[..len].copy_from_slice(&text.as_bytes()[..len]);
        Self { bytes, len: len as u8, cut: len < text.len() }
    }

    /// What was kept.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..usize::from(self.len)]).unwrap_or_default()
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for c in self.as_str().chars() {
            if c.is_control() { write!(f, "{}", c.escape_default()) } else { write!(f, "{c}") }?;
        }
        f.write_str(if self.cut { "…" } else { "" })
    }
}

crate::debug_as_text!(Excerpt);
