use core::fmt;

use philos_core::{
    Player,
    board::{File, Rank, Square},
};

use crate::{Army, Ending, Layout, Mark, Phase, Piece, Rules, Turns};

/// A game of Carbomorphozis as everyone sees it. `Display` draws each square as its mark and then
/// its piece: the player's number, and `o` for coal, `x` for graphite or `*` for a diamond.
///
/// ```text
/// 8  .1o .1o G1o .1o .1o G1o .1o .1o
/// 7  .   .   .   c   .   .   G   .
/// 6  G   .   g   .   G   c   .   g
/// 5  c   D   .   .   .   .   D   .
/// 4  c   D   .   .   .   .   D   .
/// 3  G   .   g   .   G   c   .   g
/// 2  .   .   .   c   .   .   G0x .
/// 1  .0o .0o G0o .0o .0o G0o .   .0o
///    a   b   c   d   e   f   g   h
/// pieces: o coal, x graphite, * diamond; marks: G o>x, D x>*, c x>o, g *>x
/// player 1 to move
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct View {
    /// The options.
    pub rules: Rules,
    /// How the quarters are turned; `None` until chance has said.
    pub turns: Option<Turns>,
    /// The option `board`, with its quarters turned like that.
    pub marks: Layout,
    /// What is to be done next.
    pub phase: Phase,
    /// Each player's pieces.
    pub armies: [Army; 2],
    /// The player who acts next, or would if the game went on.
    pub player: Player,
    /// The turns in a row without a capture. The count stops at 65,535.
    pub quiet_plies: u16,
    /// The player whose offer of a draw stands.
    pub offer: Option<Player>,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
}

impl View {
    /// What stands on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        Player::all(2).find_map(|player| {
            Some(Piece { owner: player, form: self.armies[player.index()].form_at(square)? })
        })
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in Rank::ALL.into_iter().rev() {
            write!(f, "{rank} ")?;
            for square in File::ALL.map(|file| Square::new(file, rank)) {
                write!(f, " {}", self.marks.mark_at(square).map_or('.', Mark::to_char))?;
                match self.piece_at(square) {
                    Some(Piece { owner: player, form }) => {
                        write!(f, "{player}{}", ['o', 'x', '*'][form as usize - 1])?
                    }
                    None if square.file() == File::H => {}
                    None => f.write_str("  ")?,
                }
            }
            writeln!(f)?;
        }
        writeln!(f, "   a   b   c   d   e   f   g   h")?;
        writeln!(f, "pieces: o coal, x graphite, * diamond; marks: G o>x, D x>*, c x>o, g *>x")?;
        match (self.ending, self.phase, self.player) {
            (Some(ending), ..) => ending.fmt(f),
            (_, Phase::Turns, _) => f.write_str("the quarters are still to be turned"),
            (_, Phase::Gap, player) => write!(f, "player {player} to choose a gap"),
            (_, Phase::Place, player) => write!(f, "player {player} to place a piece"),
            (_, Phase::Play, player) => write!(f, "player {player} to move"),
        }?;
        self.offer.map_or(Ok(()), |player| write!(f, "; player {player} offers a draw"))
    }
}
