use core::{fmt, iter};

use philos_core::{
    List, PerPlayer, Player, Secret,
    rounds::{Ending, Tally},
    text,
    tiles::{Tile, TileSet},
};

use crate::{FinalTable, MOST_PLAYERS, Oriented, Phase, RoundResult, Rules, TILES};

/// A longer line is drawn on two rows.
const TILES_IN_A_ROW: usize = 14;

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
#[non_exhaustive]
pub struct View {
    /// The options.
    pub rules: Rules,
    /// The line as it lies, from left to right, each tile with its left half first.
    pub line: List<Oriented, TILES>,
    /// How many tiles lie to the left of the one that was led. A screen can keep that one still.
    pub lead: u8,
    /// Each player's tiles.
    pub hands: PerPlayer<Held, MOST_PLAYERS>,
    /// The face-down tiles, which only the host knows.
    pub boneyard: Held,
    /// The lots drawn so far, from player 0's. They go back once everyone has drawn.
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
}

impl View {
    /// The numbers that the left and the right end show; `None` before the lead.
    pub fn ends(&self) -> Option<[u8; 2]> {
        Some([self.line.first()?.first(), self.line.last()?.second()])
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(ending) = self.ending {
            write!(f, "game over: {ending}   boneyard {}", self.boneyard.len())?;
        } else {
            let round = u64::from(self.tally.rounds) + 1;
            write!(f, "round {round}   boneyard {}", self.boneyard.len())?;
        }
        if self.phase == Phase::Lots {
            write!(f, "   lots {}", self.lots)?;
        }
        for row in self.line.chunks(TILES_IN_A_ROW) {
            f.write_str("\n")?;
            row.iter().try_for_each(|laid| write!(f, "[{}|{}]", laid.first(), laid.second()))?;
        }
        let in_play = self.ending.is_none() && !matches!(self.phase, Phase::Lots | Phase::Deal);
        for ((player, total), hand) in self.tally.totals.entries().zip(self.hands.iter()) {
            let (mark, note) = match self.phase {
                _ if !in_play || player != self.player => (' ', ""),
                Phase::Drawing => ('>', "   (drawing)"),
                Phase::Drawn => ('>', "   (has drawn)"),
                _ => ('>', ""),
            };
            write!(f, "\n{mark} player {player} {total:>5}  {hand}{note}")?;
        }
        self.last_round.map_or(Ok(()), |result| write!(f, "\nlast round: {result}"))
    }
}

/// A hand or the boneyard as one viewer knows it. It is written `4-1 6-6`, or `?? ??`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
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
