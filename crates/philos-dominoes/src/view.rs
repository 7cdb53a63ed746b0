use core::{fmt, iter};

use philos_core::{
    List, PerPlayer, Player, Secret,
    declarations::Dropouts,
    rounds::{Ending, Tally},
    text,
    tiles::{Tile, TileSet},
};

use crate::{
    FinalTable, MAX_TILES, MOST_PLAYERS, Oriented, Phase, RoundResult, Rules, Spinner, line::Line,
};

/// A game of dominoes as one viewer knows it. `Display` draws the table.
///
/// ```text
/// round 2   boneyard 13
/// [2|6][6|3][3|3]
/// > player 0    26  1-0 4-1 4-4 5-0 5-2 6-6
///   player 1     0  ?? ?? ?? ?? ?? ??
/// last round: player 0 went out; pips 0 26; points 26 0
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    /// The options.
    pub rules: Rules,
    /// The line as it lies, from left to right, each tile with its left half first.
    pub line: List<Oriented, MAX_TILES>,
    /// How many tiles lie to the left of the one that was led. A screen can keep that one still.
    pub lead: u8,
    /// Each player's tiles. Those of a player who has left lie aside here until the round ends.
    pub hands: PerPlayer<Held, MOST_PLAYERS>,
    /// The face-down tiles, which only the host knows.
    pub boneyard: Held,
    /// The lots drawn so far, from player 0's, by those who have not left. They go back once
    /// everyone has drawn.
    pub lots: List<Tile, MOST_PLAYERS>,
    /// Who is to move, or gets the next tile.
    pub player: Player,
    /// Who leads in this round; player 0 until the lots have decided.
    pub starter: Player,
    /// How far the round, or the turn, has got.
    pub phase: Phase,
    /// The score sheet.
    pub tally: Tally<MOST_PLAYERS>,
    /// How the last finished round came out.
    pub last_round: Option<RoundResult>,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
    /// The table and the hands that `last_round` was counted from. A state that was set up, or
    /// saved in format 1, may lack them until its next round ends.
    #[cfg_attr(feature = "serde", serde(default))]
    pub last_table: Option<FinalTable>,
    /// With `spinner=on`, the round's first double and its arms, once it is laid.
    #[cfg_attr(feature = "serde", serde(default))]
    pub spinner: Option<Spinner>,
    /// With `leaving=drop-out`, the players who have left while the others played on.
    #[cfg_attr(feature = "serde", serde(default))]
    pub dropouts: Dropouts<MOST_PLAYERS>,
}

impl View {
    /// The numbers that the left and the right end show; `None` before the lead.
    pub fn ends(&self) -> Option<[u8; 2]> {
        Some([self.line.first()?.first(), self.line.last()?.second()])
    }

    /// The numbers that the spinner's `up` and `down` arms show; `None` until they are open.
    pub fn arms(&self) -> Option<[u8; 2]> {
        self.laid()?.open_arms()
    }

    /// The sum of the open ends, as `scoring=fives` counts it; `None` before the lead.
    ///
    /// ```
    /// use philos_core::{Game, Viewer};
    /// use philos_dominoes::Dominoes;
    ///
    /// let mut view = Dominoes::new("scoring=fives".parse()?)?.view(Viewer::All);
    /// view.line = "6-6 6-3".parse()?;
    /// assert_eq!(view.count(), Some(6 + 6 + 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self) -> Option<u8> {
        self.laid().filter(|line| !line.is_empty()).map(|line| line.count())
    }

    fn laid(&self) -> Option<Line> {
        Line::from_tiles(&self.line, self.lead, self.spinner.as_ref()).ok()
    }
}

/// A hand or the boneyard as one viewer knows it. It is written `4-1 6-6`, or `?? ??`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Held {
    /// The tiles that the viewer knows to be there.
    pub known: TileSet,
    /// How many more there are.
    pub hidden: u8,
}

impl Held {
    pub(crate) fn new(tiles: TileSet, visible: bool) -> Self {
        if visible { tiles.into() } else { Self { hidden: tiles.len() as u8, ..Self::default() } }
    }

    /// How many tiles there are.
    pub const fn len(self) -> usize {
        self.known.len() + self.hidden as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }
}

/// All known.
impl From<TileSet> for Held {
    fn from(known: TileSet) -> Self {
        Self { known, hidden: 0 }
    }
}

impl fmt::Display for Held {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tiles = self.known.iter().map(Some).chain(iter::repeat_n(None, self.hidden.into()));
        if self.is_empty() { f.write_str("-") } else { text::join(tiles.map(Secret), " ").fmt(f) }
    }
}
