//! A run of tiles, from the middle of the table to one open end.

use philos_core::tiles::Tile;

use crate::{MAX_TILES, Oriented};

/// Neighbours share a number, so *n* tiles are kept as *n* + 1 numbers, from the innermost.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Chain {
    /// Four bits for each number.
    numbers: [u8; (MAX_TILES + 1).div_ceil(2)],
    len: u8,
    /// The last of the numbers.
    open: u8,
}

impl Chain {
    /// A chain that has not begun, and takes no tile.
    pub(crate) const CLOSED: Self = Self { numbers: [0; _], len: 0, open: 0 };

    #[inline]
    pub(crate) fn is_closed(&self) -> bool {
        self.len == 0
    }

    /// The number that the next tile must show, unless the chain is closed.
    #[inline]
    pub(crate) fn open(&self) -> u8 {
        self.open
    }

    /// Adds the tile that leaves `open` showing. On a closed chain it adds none, but opens it.
    #[inline]
    pub(crate) fn push(&mut self, open: u8) {
        self.numbers[usize::from(self.len / 2)] |= open << (self.len % 2 * 4);
        (self.len, self.open) = (self.len + 1, open);
    }

    /// The tiles from the innermost, each with its inner half first.
    pub(crate) fn tiles(&self) -> impl DoubleEndedIterator<Item = Oriented> {
        let number = |at: u8| self.numbers[usize::from(at / 2)] >> (at % 2 * 4) & 0xf;
        (1..self.len).filter_map(move |at| {
            Oriented::new(Tile::new(number(at - 1), number(at))?, number(at - 1))
        })
    }

    pub(crate) fn tile_count(&self) -> u8 {
        self.len.saturating_sub(1)
    }

    pub(crate) fn last_tile(&self) -> Option<Tile> {
        self.tiles().next_back().map(Oriented::tile)
    }
}
