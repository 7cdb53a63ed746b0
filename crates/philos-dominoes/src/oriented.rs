use core::{fmt, str::FromStr};

use philos_core::{
    SyntaxError,
    tiles::{Tile, TileSet},
};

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

    /// The members of `tiles` that have the half `first`, from the lowest, each with that half in
    /// front.
    #[inline]
    pub(crate) fn each_showing(tiles: TileSet, first: u8) -> impl Iterator<Item = Self> {
        tiles.showing(first).iter().map(move |tile| Self { tile, first })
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

    /// In a move, the half that is left open. In the line, the right half.
    #[inline]
    pub const fn second(self) -> u8 {
        self.tile.pips() - self.first
    }

    /// This tile the other way round.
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
