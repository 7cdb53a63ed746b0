use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, text};

use crate::{Point, mills::BOARD};

/// The bit of no point.
pub(crate) const NOWHERE: u32 = 24;

/// A whole turn: a man is placed or moved, and perhaps an enemy man removed. It is written `d2`,
/// `d2xa1`, `d2-d3` or `d2-d3xa1`.
//
// A byte each for the bits of the start, the end and the removed man.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u32);

impl Move {
    /// Places a man from the hand.
    #[inline]
    pub const fn place(to: Point) -> Self {
        Self::between(NOWHERE, to.bit())
    }

    /// Moves a man, along a line or by flying.
    #[inline]
    pub const fn new(from: Point, to: Point) -> Self {
        Self::between(from.bit(), to.bit())
    }

    /// This move, with the removal of `man`.
    #[inline]
    #[must_use]
    pub const fn removing(self, man: Point) -> Self {
        self.removing_bit(man.bit())
    }

    /// Where the man starts; `None` for the hand.
    #[inline]
    pub const fn from(self) -> Option<Point> {
        Point::at(self.0 & 31)
    }

    /// Where it ends.
    #[inline]
    pub const fn to(self) -> Point {
        match Point::at(self.0 >> 8 & 31) {
            Some(point) => point,
            None => unreachable!(),
        }
    }

    /// The enemy man that is removed.
    #[inline]
    pub const fn removed(self) -> Option<Point> {
        Point::at(self.0 >> 16)
    }

    #[inline]
    pub(crate) const fn between(from: u32, to: u32) -> Self {
        Self(from | to << 8 | NOWHERE << 16)
    }

    #[inline]
    pub(crate) const fn removing_bit(self, bit: u32) -> Self {
        Self(self.0 & 0xffff | bit << 16)
    }

    /// The start, the end and the removed man, each as a set of one point or none.
    #[inline]
    pub(crate) const fn masks(self) -> [u32; 3] {
        [1 << (self.0 & 31) & BOARD, 1 << (self.0 >> 8 & 31), 1 << (self.0 >> 16 & 31) & BOARD]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.from().map_or(Ok(()), |from| write!(f, "{from}-"))?;
        write!(f, "{}", self.to())?;
        self.removed().map_or(Ok(()), |man| write!(f, "x{man}"))
    }
}

/// Takes any letter case and spacing, and `d2d3` for `d2-d3`.
impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        const TAKES: [char; 3] = ['x', 'X', '×'];
        let mut rest = text::trim(input);
        let end = input.find(rest).unwrap_or(0) + rest.len();
        let point = |rest: &mut &str| {
            let (word, after) = rest.split_at_checked(2).unwrap_or((*rest, ""));
            let point = word.parse().map_err(|error: SyntaxError| error.after(end - rest.len()));
            *rest = after.trim_start();
            point
        };
        if !matches!(rest.as_bytes(), [_, b'0'..=b'9', ..]) {
            return Err(SyntaxError::new("a move, such as d2, d2-d3 or d2-d3xa1", input));
        }
        let mut mv = Self::place(point(&mut rest)?);
        if !rest.is_empty() && !rest.starts_with(TAKES) {
            rest = rest.strip_prefix(text::is_dash).unwrap_or(rest).trim_start();
            mv = Self::new(mv.to(), point(&mut rest)?);
        }
        if let Some(after) = rest.strip_prefix(TAKES) {
            rest = after.trim_start();
            mv = mv.removing(point(&mut rest)?);
        }
        match rest {
            "" => Ok(mv),
            _ => Err(SyntaxError::new("nothing more", rest).after(end - rest.len())),
        }
    }
}

philos_core::debug_as_text!(Move);
philos_core::serde_as_text!(Move);
