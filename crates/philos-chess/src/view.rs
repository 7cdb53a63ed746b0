use core::fmt;

use philos_core::{
    Player,
    board::{File, Rank, Square},
    text,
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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

impl View {
    /// The diagram as that side sits at the board. `Display` draws it for White.
    ///
    /// ```
    /// use philos_chess::{Chess, Color};
    /// use philos_core::{Game, Viewer};
    ///
    /// let view = Chess::new(Default::default())?.view(Viewer::Public);
    /// assert!(view.diagram(Color::Black).to_string().starts_with("1  R N B K Q B N R"));
    /// # Ok::<(), philos_core::RulesError>(())
    /// ```
    pub fn diagram(&self, side: Color) -> impl fmt::Display {
        text::display(move |f| self.draw(f, side))
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>, side: Color) -> fmt::Result {
        let (position, mut ranks, mut files) = (&self.position, Rank::ALL, File::ALL);
        match side {
            Color::White => ranks.reverse(),
            Color::Black => files.reverse(),
        }
        for rank in ranks {
            write!(f, "{rank} ")?;
            for file in files {
                write!(
                    f,
                    " {}",
                    position.piece_at(Square::new(file, rank)).map_or('.', |piece| piece.to_char())
                )?;
            }
            writeln!(f)?;
        }
        writeln!(f, "   {}", text::join(files, " "))?;
        if let Some(ending) = self.ending {
            return write!(f, "{ending}");
        }
        write!(f, "move {}, {} to move", position.move_number(), position.turn())?;
        if position.is_check() {
            f.write_str(", in check")?;
        }
        self.offer.and_then(Color::of).map_or(Ok(()), |color| write!(f, "; {color} offers a draw"))
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, Color::White)
    }
}
