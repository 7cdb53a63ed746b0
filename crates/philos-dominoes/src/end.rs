//! The places where a tile can be added.

use core::fmt;

/// One end of the line.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum End {
    /// Where the higher half of the lead lies.
    Left,
    /// Where its lower half lies.
    Right,
}

impl End {
    /// Both ends, left first.
    pub const ALL: [Self; 2] = [Self::Left, Self::Right];
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Left { "left" } else { "right" })
    }
}

/// One of the two further arms that the first double has with `spinner=on`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Arm {
    /// Above the line.
    Up,
    /// Below the line.
    Down,
}

impl Arm {
    pub(crate) const ALL: [Self; 2] = [Self::Up, Self::Down];
}

impl fmt::Display for Arm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Up { "up" } else { "down" })
    }
}
