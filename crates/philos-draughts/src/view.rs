use core::fmt;

use philos_core::{Player, text};

use crate::{
    endgame::{Endgame, EndgamePlies},
    ending::Ending,
    history::History,
    piece::{Color, Piece},
    position::Position,
    rules::Rules,
    square::Square,
};

/// The whole state of a game of draughts, in which nothing is hidden.
///
/// `Display` draws it for White, with capitals for kings. The 10×10 board has its numbers beside
/// it, and the 8×8 board its ranks and files:
///
/// ```text
///    b   b   b   b  8
///  b   b   b   b    7
///    b   b   b   b  6
///  .   .   .   .    5
///    .   w   .   .  4
///  w   .   w   w    3
///    w   w   w   w  2
///  w   w   w   w    1
///  a b c d e f g h
/// black to move
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct View {
    /// The options in force.
    pub rules: Rules,
    /// The board, of the variant that `rules` names. Whoever edits it resets `history` and
    /// `endgame_plies` to their defaults.
    pub position: Position,
    /// The latest run of king moves. It stays empty with `auto-draws=off`.
    pub history: History,
    /// How long the limited endgames have lasted. The counts stay 0 with `auto-draws=off`.
    pub endgame_plies: EndgamePlies,
    /// Who has offered a draw, while that offer is open.
    pub offer: Option<Player>,
    /// How the game ended, if it is over.
    pub ending: Option<Ending>,
}

impl View {
    /// The limited endgame that will be drawn first, and in how many plies. There is none after the
    /// end, or with `auto-draws=off`.
    pub fn countdown(&self) -> Option<(Endgame, u8)> {
        let is_counting = self.rules.auto_draws && self.ending.is_none();
        self.endgame_plies.nearest_limit(&self.position).filter(|_| is_counting)
    }

    /// The diagram with the home row of `side` at the bottom.
    pub fn diagram(&self, side: Color) -> impl fmt::Display {
        text::display(move |f| {
            self.write_board(f, side)?;
            self.write_status(f)
        })
    }

    fn write_board(&self, f: &mut fmt::Formatter<'_>, side: Color) -> fmt::Result {
        let variant = self.position.variant();
        let size = variant.size();
        let turned = |line: u8| if side == Color::White { line } else { size - 1 - line };
        for rank in (0..size).rev().map(turned) {
            let row = (0..size).map(|file| Square::from_coordinates(variant, turned(file), rank));
            for square in row.clone() {
                let piece = square.map(|square| self.position.piece_at(square));
                write!(f, " {}", piece.map_or(' ', |piece| piece.map_or('.', Piece::to_char)))?;
            }
            if size == 8 {
                write!(f, "  {}", rank + 1)?;
            } else {
                let mut gap = 2;
                for square in row {
                    gap += 3;
                    square.map_or(Ok(()), |square| {
                        write!(f, "{square:>0$}", core::mem::take(&mut gap))
                    })?;
                }
            }
            writeln!(f)?;
        }
        if size == 8 {
            let files = (0..size).map(|file| char::from(b'a' + turned(file)));
            writeln!(f, " {}", text::join(files, " "))?;
        }
        Ok(())
    }

    fn write_status(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(ending) = self.ending {
            return write!(f, "{ending}");
        }
        write!(f, "{} to move", self.position.turn())?;
        match self.countdown().map(|(_, plies)| plies.div_ceil(2)) {
            Some(1) => f.write_str("; drawn in 1 move")?,
            Some(moves) => write!(f, "; drawn in {moves} moves")?,
            None => {}
        }
        self.offer.and_then(Color::of).map_or(Ok(()), |side| write!(f, "; {side} offers a draw"))
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.diagram(Color::White))
    }
}
