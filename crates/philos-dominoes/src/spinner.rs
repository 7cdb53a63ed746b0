use philos_core::{List, tiles::Tile};

use crate::{Arm, MAX_TILES, Oriented};

/// The first double of a round with `spinner=on`, and the tiles on its two further arms.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Spinner {
    /// The double, which lies in the line.
    pub tile: Tile,
    /// The tiles above it, from the nearest, each with its inner half first.
    pub up: List<Oriented, MAX_TILES>,
    /// The tiles below it, from the nearest, each with its inner half first.
    pub down: List<Oriented, MAX_TILES>,
}

impl Spinner {
    /// The double `tile` with nothing on its arms, for a view that is being set up.
    pub const fn new(tile: Tile) -> Self {
        Self { tile, up: List::new(), down: List::new() }
    }

    /// The tiles on one arm.
    pub fn arm(&self, arm: Arm) -> &[Oriented] {
        match arm {
            Arm::Up => &self.up,
            Arm::Down => &self.down,
        }
    }

    /// The tiles on both arms.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.up.iter().chain(&self.down).map(|laid| laid.tile())
    }

    /// A spinner for a `line` that comes without one: the double that lies nearest to the lead.
    pub(crate) fn nearest(line: &[Oriented], lead: u8) -> Option<Self> {
        let doubles = line.iter().enumerate().filter(|(_, laid)| laid.tile().is_double());
        let (_, nearest) = doubles.min_by_key(|(at, _)| at.abs_diff(lead.into()))?;
        Some(Self::new(nearest.tile()))
    }
}
