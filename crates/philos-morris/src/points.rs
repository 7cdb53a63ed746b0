use core::fmt;

use crate::{Point, mills};

/// A set of points in one word. It is written `a1 d2 g7`, or `-` for none. Its iterator goes round
/// each of the three squares, from the outer one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Points(pub(crate) u32);

philos_core::__bit_set!(
    Points(u32) of Point, iterated by PointsIter, within mills::BOARD, by bit and Point::of_bit
);

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        philos_core::__private::write_list(f, Point::among(self.0))
    }
}

philos_core::debug_as_text!(Points);

impl Point {
    /// The points that a line joins it to.
    pub fn neighbours(self) -> Points {
        Points(mills::neighbours(self.mask()))
    }
}
