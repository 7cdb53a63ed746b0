//! The line of tiles on the table.

use core::{fmt, str::FromStr};

use philos_core::{
    List, SyntaxError,
    tiles::{Tile, TileSet},
};

use crate::TILES;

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

/// A tile that is turned one way round, so that `3-6` and `6-3` differ.
///
/// ```
/// use philos_dominoes::Oriented;
///
/// let laid: Oriented = "3-6".parse()?;
/// assert_eq!((laid.first(), laid.second(), laid.tile()), (3, 6, "6-3".parse()?));
/// assert_eq!(Oriented::new(laid.tile(), 6), Some(laid.reversed()));
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Oriented {
    tile: Tile,
    /// One of its halves.
    first: u8,
}

impl Oriented {
    /// `tile` with the half `first` in front; `None` if it has no such half.
    #[inline]
    pub fn new(tile: Tile, first: u8) -> Option<Self> {
        tile.other_half(first).map(|_| Self { tile, first })
    }

    /// The tile, whichever way round.
    #[inline]
    pub const fn tile(self) -> Tile {
        self.tile
    }

    /// In a move, the half that touches the line. In the line, the left half.
    #[inline]
    pub const fn first(self) -> u8 {
        self.first
    }

    /// The other half.
    #[inline]
    pub const fn second(self) -> u8 {
        self.tile.pips() - self.first
    }

    /// The same tile the other way round.
    #[inline]
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self { first: self.second(), ..self }
    }
}

impl fmt::Display for Oriented {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.second())
    }
}

/// Reads every form that [`Tile`] does.
impl FromStr for Oriented {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let tile: Tile = text.parse()?;
        let first = text.chars().find_map(|c| c.to_digit(10));
        Ok(Self { tile, first: first.map_or(tile.high(), |pips| pips as u8) })
    }
}

philos_core::debug_as_text!(Oriented);
philos_core::serde_as_text!(Oriented);

/// The tiles that are laid. Neighbours share a number, so *n* tiles are *n* + 1 numbers, and each
/// arm of the line is kept as the numbers that it has shown.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Line {
    /// For each end, four bits for each number: the open one lowest, the lead's half highest.
    arms: [u128; 2],
    /// How many numbers each arm holds: none before the lead.
    lengths: [u8; 2],
}

impl Line {
    pub(crate) const EMPTY: Self = Self { arms: [0; 2], lengths: [0; 2] };

    #[inline]
    pub(crate) fn led_by(tile: Tile) -> Self {
        Self { arms: [tile.high().into(), tile.low().into()], lengths: [1; 2] }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.lengths[0] == 0
    }

    /// The number that an end shows, once there is a lead.
    #[inline]
    pub(crate) fn open(&self, end: End) -> u8 {
        self.arms[end as usize] as u8 & 0xf
    }

    /// Those of `tiles` that may be laid: before the lead, all.
    #[inline]
    pub(crate) fn fitting(&self, tiles: TileSet) -> TileSet {
        if self.is_empty() {
            tiles
        } else {
            tiles.showing(self.open(End::Left)) | tiles.showing(self.open(End::Right))
        }
    }

    /// Adds the tile that leaves this `end` showing `open`.
    #[inline]
    pub(crate) fn extend(&mut self, end: End, open: u8) {
        self.arms[end as usize] = self.arms[end as usize] << 4 | u128::from(open);
        self.lengths[end as usize] += 1;
    }

    /// How many tiles lie to the left of the lead.
    pub(crate) fn lead(&self) -> u8 {
        self.lengths[0].saturating_sub(1)
    }

    /// The tiles from left to right.
    pub(crate) fn tiles(&self) -> List<Oriented, TILES> {
        let inwards = |end: End| {
            let arm = self.arms[end as usize];
            (0..self.lengths[end as usize]).map(move |depth| (arm >> (4 * depth)) as u8 & 0xf)
        };
        let numbers = inwards(End::Left).chain(inwards(End::Right).rev());
        let halves = numbers.clone().zip(numbers.skip(1));
        halves.filter_map(|(left, right)| Oriented::new(Tile::new(left, right)?, left)).collect()
    }

    /// The line that these different tiles make, if they match and `lead` lies higher half left.
    pub(crate) fn from_tiles(tiles: &[Oriented], lead: u8) -> Result<Self, &'static str> {
        if !tiles.is_sorted_by(|left, right| left.second() == right.first()) {
            return Err("line: two neighbours do not touch with the same number");
        }
        let (left, first, right) = match tiles.split_at_checked(lead.into()) {
            Some(([], [])) => return Ok(Self::EMPTY),
            Some((left, [first, right @ ..])) if first.first() >= first.second() => {
                (left, first, right)
            }
            _ => return Err("lead: the line has no tile there with its higher half to the left"),
        };
        let mut line = Self::led_by(first.tile());
        left.iter().rev().for_each(|laid| line.extend(End::Left, laid.first()));
        right.iter().for_each(|laid| line.extend(End::Right, laid.second()));
        Ok(line)
    }
}
