//! Domino tiles, up to double nine.
//!
//! ```
//! use philos_core::{Rng, tiles::{Tile, TileSet}};
//!
//! let mut boneyard = TileSet::DOUBLE_SIX;
//! let hand = boneyard.deal(7, &mut Rng::new(7)).unwrap();
//! assert_eq!((hand.len(), boneyard.len()), (7, 21));
//!
//! let tile: Tile = "3|6".parse()?;
//! assert_eq!(tile.to_string(), "6-3");
//! assert_eq!(tile.other_half(6), Some(3));
//! # Ok::<(), philos_core::SyntaxError>(())
//! ```

use core::{fmt, str::FromStr};

use crate::{Rng, SyntaxError, text};

const TILES: usize = 55;

/// One domino. It is written `6-3`, the higher half first, and read from `3-6`, `6|3`, `6:3`, `63`
/// and `[6|3]` too. Tiles are ordered by their higher half, then their lower.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    high: u8,
    low: u8,
}

static BY_INDEX: [Tile; 64] = {
    let mut tiles = [Tile { high: 0, low: 0 }; 64];
    let mut pair = 0;
    while let Some(tile) = Tile::new(pair / 10, pair % 10) {
        tiles[tile.index()] = tile;
        pair += 1;
    }
    tiles
};

impl Tile {
    /// The tile with these halves, in either order. Each has 0 to 9 pips.
    #[inline]
    pub const fn new(a: u8, b: u8) -> Option<Self> {
        let (high, low) = if a >= b { (a, b) } else { (b, a) };
        if high <= 9 { Some(Self { high, low }) } else { None }
    }

    /// The tile's place in the order of tiles. The double-six set takes 0 to 27.
    #[inline]
    pub const fn index(self) -> usize {
        (self.high * (self.high + 1) / 2 + self.low) as usize
    }

    /// The tile at that place in the order of tiles.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < TILES { Some(BY_INDEX[index]) } else { None }
    }

    #[inline]
    const fn at(index: u32) -> Self {
        BY_INDEX[index as usize % 64]
    }

    /// The pips of the higher half.
    #[inline]
    pub const fn high(self) -> u8 {
        self.high
    }

    /// The pips of the lower half.
    #[inline]
    pub const fn low(self) -> u8 {
        self.low
    }

    /// The pips of both halves.
    #[inline]
    pub const fn pips(self) -> u8 {
        self.high + self.low
    }

    /// Whether both halves show the same.
    #[inline]
    pub const fn is_double(self) -> bool {
        self.high == self.low
    }

    /// What lies open if the tile is laid against an end that shows `half`; `None` if it does not fit.
    #[inline]
    pub const fn other_half(self, half: u8) -> Option<u8> {
        if half == self.high || half == self.low { Some(self.pips() - half) } else { None }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.high, self.low)
    }
}

impl FromStr for Tile {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        text::pair(input)
            .and_then(|(a, b)| Self::new(a.to_digit(10)? as u8, b.to_digit(10)? as u8))
            .ok_or_else(|| SyntaxError::new("a tile, such as 6-3", input))
    }
}

crate::debug_as_text!(Tile);
crate::serde_as_text!(Tile);

/// A set of tiles in one word: a hand, or a boneyard.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TileSet(u64);

crate::__ordered_set!(TileSet of Tile, iterated by TileSetIter, within (1 << TILES) - 1);
crate::serde_as_text!(TileSet);

static SHOWING: [u64; 10] = {
    let mut sets = [0; 10];
    let mut index = 0;
    while let Some(tile) = Tile::from_index(index) {
        sets[tile.high as usize] |= 1 << index;
        sets[tile.low as usize] |= 1 << index;
        index += 1;
    }
    sets
};

impl TileSet {
    /// The usual 28 tiles.
    pub const DOUBLE_SIX: Self = Self((1 << 28) - 1);

    /// All 55 tiles.
    pub const DOUBLE_NINE: Self = Self((1 << TILES) - 1);

    /// The tiles of this set that have `half` on either side.
    #[inline]
    #[must_use]
    pub const fn showing(self, half: u8) -> Self {
        if half <= 9 { Self(self.0 & SHOWING[half as usize]) } else { Self::EMPTY }
    }

    /// The pips of all its tiles.
    pub fn pips(self) -> u32 {
        self.iter().map(|tile| u32::from(tile.pips())).sum()
    }

    /// Takes out a tile at random.
    pub fn draw(&mut self, rng: &mut Rng) -> Option<Tile> {
        let tile = self.nth(rng.below(self.len().max(1) as u64))?;
        self.remove(tile);
        Some(tile)
    }

    /// Takes out `count` tiles at random, or none if there are not so many.
    pub fn deal(&mut self, count: usize, rng: &mut Rng) -> Option<Self> {
        (count <= self.len()).then(|| (0..count).filter_map(|_| self.draw(rng)).collect())
    }
}

impl FromStr for TileSet {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let mut set = Self::EMPTY;
        text::read_list(input, "each tile only once", |tile| set.insert(tile))?;
        Ok(set)
    }
}
