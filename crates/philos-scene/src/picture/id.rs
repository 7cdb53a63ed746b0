use core::{
    fmt::{self, Write},
    str::FromStr,
};

use philos_core::SyntaxError;

const MAX_BYTES: usize = 31;

/// The name of a place on the table or of a click target, such as `e4`, `hand1.3` or `fold`. It is
/// kept inline, and has at most 31 bytes.
///
/// An id names a place and not a piece, so a hidden card cannot be followed by it. What comes
/// before its last dot names the place that it is part of.
///
/// ```
/// use philos_scene::{Id, id};
///
/// let third = id!("hand{}.{}", 1, 3);
/// assert_eq!(third.parent(), Some(Id::from("hand1")));
/// assert_eq!(third.after::<u8>("hand1."), Some(3));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id {
    bytes: [u8; MAX_BYTES],
    len: u8,
}

/// Makes an [`Id`] as `format!` makes a string.
#[macro_export]
macro_rules! id {
    ($($format:tt)+) => {
        $crate::Id::new(::core::format_args!($($format)+))
    };
}

impl Id {
    /// The id that is the text of `name`, as far as that fits.
    pub fn new(name: impl fmt::Display) -> Self {
        let mut writer = Writer(Self { bytes: [0; MAX_BYTES], len: 0 });
        // It fails when it is full.
        let _ = write!(writer, "{name}");
        writer.0
    }

    /// The id's text.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len.into()]).unwrap_or_default()
    }

    /// The place that this one is part of.
    pub fn parent(&self) -> Option<Self> {
        self.as_str().rsplit_once('.').map(|(parent, _)| parent.into())
    }

    /// What follows `prefix`, if the id begins so and that is the canonical text of a `T`.
    pub fn after<T: FromStr + fmt::Display>(&self, prefix: &str) -> Option<T> {
        let rest = self.as_str().strip_prefix(prefix)?;
        rest.parse().ok().filter(|value| Self::new(value) == rest)
    }
}

struct Writer(Id);

impl Write for Writer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|c| {
            let start = usize::from(self.0.len);
            c.encode_utf8(self.0.bytes.get_mut(start..start + c.len_utf8()).ok_or(fmt::Error)?);
            self.0.len += c.len_utf8() as u8;
            Ok(())
        })
    }
}

impl From<&str> for Id {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl PartialEq<&str> for Id {
    fn eq(&self, other: &&str) -> bool {
        self.bytes[..self.len.into()] == *other.as_bytes()
    }
}

impl FromStr for Id {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        (text.len() <= MAX_BYTES)
            .then(|| Self::new(text))
            .ok_or_else(|| SyntaxError::new("an id of at most 31 bytes", text))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

philos_core::debug_as_text!(Id);
philos_core::serde_as_text!(Id);
