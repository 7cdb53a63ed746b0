use core::fmt;

use crate::Square;

/// A set of squares in one word. It is written `1 5 32`, or `-` for none. The order of its iterator
/// is not that of the numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub(crate) u32);

philos_core::__bit_set!(
    Squares(u32) of Square, iterated by SquaresIter, within u32::MAX, by bit and Square::at
);

impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let members = Square::ALL.into_iter().filter(|&square| self.contains(square));
        philos_core::__private::write_list(f, members)
    }
}

philos_core::debug_as_text!(Squares);
