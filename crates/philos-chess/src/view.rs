use core::fmt;

use philos_core::{
    Player,
    board::{File, Rank, Square},
};

use crate::{Color, Ending, History, Position, Rules};

/// A game of chess as everyone sees it. `Display` draws the board.
///
/// ```text
/// 8  r n b q k b n r
/// 7  p p p p p p p p
/// 6  . . . . . . . .
/// 5  . . . . . . . .
/// 4  . . . . P . . .
/// 3  . . . . . . . .
/// 2  P P P P . P P P
/// 1  R N B Q K B N R
///    a b c d e f g h
/// move 1, black to move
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
    /// The men, the side to move, the rights and the clocks.
    pub position: Position,
    /// The moves that count for a repetition. Clear it when you change `position`.
    pub history: History,
    /// The player whose offer of a draw stands.
    pub offer: Option<Player>,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = &self.position;
        for rank in Rank::ALL.into_iter().rev() {
            write!(f, "{rank} ")?;
            for file in File::ALL {
                write!(
                    f,
                    " {}",
                    position.piece_at(Square::new(file, rank)).map_or('.', |piece| piece.to_char())
                )?;
            }
            writeln!(f)?;
        }
        writeln!(f, "   a b c d e f g h")?;
        if let Some(ending) = self.ending {
            return ending.fmt(f);
        }
        write!(f, "move {}, {} to move", position.move_number(), position.turn())?;
        if position.is_check() {
            f.write_str(", in check")?;
        }
        self.offer.and_then(Color::of).map_or(Ok(()), |color| write!(f, "; {color} offers a draw"))
    }
}
