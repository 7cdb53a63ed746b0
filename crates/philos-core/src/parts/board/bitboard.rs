use core::str::FromStr;

use super::{Direction, File, Rank, Square};
use crate::{SyntaxError, text};

/// A set of squares in one word.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Bitboard(u64);

crate::__ordered_set!(Bitboard of Square, iterated by BitboardIter, within u64::MAX);
crate::serde_as_text!(Bitboard);

impl Bitboard {
    /// Every square.
    pub const FULL: Self = Self(u64::MAX);

    /// The squares of the colour of a1.
    pub const DARK: Self = Self(0xaa55_aa55_aa55_aa55);

    /// The squares of `file`.
    #[inline]
    pub const fn file(file: File) -> Self {
        Self(0x0101_0101_0101_0101 << file.index())
    }

    /// The squares of `rank`.
    #[inline]
    pub const fn rank(rank: Rank) -> Self {
        Self(0xff << (rank.index() * 8))
    }

    /// Whether it holds two squares or more. Cheaper than counting them.
    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Every square moved one step in `direction`. Those that leave the board are gone.
    #[inline]
    #[must_use]
    pub const fn shift(self, direction: Direction) -> Self {
        let (files, ranks) = direction.delta();
        let staying = match files {
            1 => self.0 & !Self::file(File::H).0,
            -1 => self.0 & !Self::file(File::A).0,
            _ => self.0,
        };
        let by = ranks * 8 + files;
        Self(if by >= 0 { staying << by } else { staying >> -by })
    }

    /// The squares reached by sliding from any of these in `direction`, up to and with the first
    /// square in `occupied`.
    #[inline]
    #[must_use]
    pub const fn slide(self, direction: Direction, occupied: Self) -> Self {
        let mut reached = 0;
        let mut front = self.shift(direction);
        while front.0 != 0 {
            reached |= front.0;
            front = Self(front.0 & !occupied.0).shift(direction);
        }
        Self(reached)
    }

    /// These squares mirrored from top to bottom, as the other player has them: e1 for e8.
    #[inline]
    #[must_use]
    pub const fn flip_ranks(self) -> Self {
        Self(self.0.swap_bytes())
    }
}

impl FromStr for Bitboard {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let mut set = Self::EMPTY;
        text::read_list(input, "each square only once", |square| set.insert(square))?;
        Ok(set)
    }
}
