//! The table as a round left it.

use philos_core::{List, PerPlayer, tiles::TileSet};

use crate::{
    MAX_TILES, MOST_PLAYERS, Oriented, RoundResult, Rules, Spinner, line::Line, scoring::capped,
};

/// The table at the end of a round, with the hands turned up, from which a screen can explain the
/// score. Every viewer sees all of it.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FinalTable {
    /// The line as it lay, from left to right, each tile with its left half first.
    pub line: List<Oriented, MAX_TILES>,
    /// How many tiles lay to the left of the one that was led.
    pub lead: u8,
    /// The tiles that were counted in each player's hand: none for a player who had dropped out.
    pub hands: PerPlayer<TileSet, MOST_PLAYERS>,
    /// With `spinner=on`, the first double and its arms, if one was laid.
    pub spinner: Option<Spinner>,
}

/// A [`FinalTable`] in the form that a round has, so that ending a round only copies it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct PackedTable {
    pub(crate) line: Line,
    pub(crate) hands: [TileSet; MOST_PLAYERS],
}

impl PackedTable {
    /// `table`, if it can be the one that gave `result`.
    pub(crate) fn pack(table: &FinalTable, result: &RoundResult, rules: &Rules) -> Option<Self> {
        let line = Line::from_tiles(&table.line, table.lead, table.spinner.as_ref()).ok()?;
        let mut tiles = (table.line.iter().map(|laid| laid.tile()))
            .chain(table.spinner.iter().flat_map(Spinner::tiles))
            .chain(table.hands.iter().copied().flatten());
        let (mut unused, pips) = (rules.set.tiles(), table.hands.iter().map(|hand| hand.pips()));
        let fits = !line.is_empty()
            && tiles.all(|tile| unused.remove(tile))
            && pips.map(capped).eq(result.pips.iter().copied());
        let hands = core::array::from_fn(|at| table.hands.get(at).copied().unwrap_or_default());
        fits.then_some(Self { line, hands })
    }

    pub(crate) fn unpack(&self, players: u8) -> FinalTable {
        FinalTable {
            line: self.line.tiles(),
            lead: self.line.lead(),
            hands: PerPlayer::from_fn(players, |owner| self.hands[owner.index()]),
            spinner: self.line.spinner(),
        }
    }
}
