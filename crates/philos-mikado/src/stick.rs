use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, text};

use crate::STICKS;

const A_NUMBER: &str = "a stick's number, 0 to 40";

/// One of the 41 sticks. It is written as its number, and read from `mikado` for 0 too.
///
/// ```
/// use philos_mikado::{Kind, Stick};
///
/// let stick: Stick = "17".parse()?;
/// assert_eq!((stick.kind(), stick.points()), (Kind::Samurai, 3));
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Stick(pub(crate) u8);

impl Stick {
    /// Stick 0, which is worth the most and may serve as a tool.
    pub const MIKADO: Self = Self(0);
    /// How long a stick is, in the units of a [`Landing`](crate::Landing).
    pub const LENGTH: u16 = 1000;
    /// How thick a stick is.
    pub const THICKNESS: u16 = 16;

    /// The stick with that number.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < STICKS { Some(Self(index as u8)) } else { None }
    }

    /// The stick's number, from 0 to 40.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn at(index: u32) -> Self {
        Self(index as u8)
    }

    /// The stick's kind.
    #[inline]
    pub const fn kind(self) -> Kind {
        match self.0 {
            0 => Kind::Mikado,
            1..=5 => Kind::Mandarin,
            6..=10 => Kind::Bonze,
            11..=25 => Kind::Samurai,
            _ => Kind::Kuli,
        }
    }

    /// What it is worth.
    #[inline]
    pub const fn points(self) -> u8 {
        match self.kind() {
            Kind::Mikado => 20,
            Kind::Mandarin => 10,
            Kind::Bonze => 5,
            Kind::Samurai => 3,
            Kind::Kuli => 2,
        }
    }
}

/// The five kinds of stick.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Kind {
    /// Stick 0, worth 20.
    Mikado,
    /// Sticks 1 to 5, worth 10.
    Mandarin,
    /// Sticks 6 to 10, worth 5.
    Bonze,
    /// Sticks 11 to 25, worth 3.
    Samurai,
    /// Sticks 26 to 40, worth 2.
    Kuli,
}

/// A mark that is painted on a stick.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Band {
    /// A blue ring.
    Blue,
    /// A red ring.
    Red,
    /// A yellow ring.
    Yellow,
    /// A blue line that winds along the stick.
    BlueSpiral,
}

impl Kind {
    /// The kind's name, such as `Samurai`.
    pub const fn name(self) -> &'static str {
        ["Mikado", "Mandarin", "Bonze", "Samurai", "Kuli"][self as usize]
    }

    /// The kind's marks, in their order along the stick.
    pub const fn bands(self) -> &'static [Band] {
        use Band::{Blue, BlueSpiral, Red, Yellow};
        match self {
            Self::Mikado => &[BlueSpiral],
            Self::Mandarin => &[Blue, Red, Blue],
            Self::Bonze => &[Red, Blue, Red, Blue, Red],
            Self::Samurai => &[Red, Yellow, Blue],
            Self::Kuli => &[Red, Blue],
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Stick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Stick {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        match text::trim(input) {
            word if word.eq_ignore_ascii_case("mikado") => Some(Self::MIKADO),
            word => word.parse().ok().and_then(Self::from_index),
        }
        .ok_or_else(|| SyntaxError::new(A_NUMBER, input))
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Stick {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        use serde::de::{Error, Unexpected};
        let number = u8::deserialize(from)?;
        Self::from_index(number.into())
            .ok_or_else(|| Error::invalid_value(Unexpected::Unsigned(number.into()), &A_NUMBER))
    }
}
