use core::fmt;

use philos_core::{
    Player,
    board::{self, File, Rank},
    text,
};

use crate::{Color, Ending, History, Position, Rules, Square};

/// A game of checkers as everyone sees it. `Display` draws the board beside its numbers, with
/// capitals for kings.
///
/// ```text
///    b   b   b   b       1     2     3     4
///  b   b   b   b      5     6     7     8
///    b   b   .   b       9    10    11    12
///  .   .   b   .     13    14    15    16
///    .   .   .   .      17    18    19    20
///  w   w   w   w     21    22    23    24
///    w   w   w   w      25    26    27    28
///  w   w   w   w     29    30    31    32
/// white to move
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct View {
    /// The options.
    pub rules: Rules,
    /// The pieces and the side to move, [with those rules](Position::with_rules).
    pub position: Position,
    /// The moves that count towards a draw; none with `auto-draws=off`. Clear it when you change
    /// `position`.
    pub history: History,
    /// The player whose offer of a draw stands.
    pub offer: Option<Player>,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
}

impl View {
    /// The diagram as that side sits at the board. `Display` draws it for White, as books do.
    ///
    /// ```
    /// use philos_checkers::{Checkers, Color};
    /// use philos_core::{Game, Viewer};
    ///
    /// let view = Checkers::new(Default::default())?.view(Viewer::Public);
    /// assert!(view.diagram(Color::Black).to_string().starts_with("   w   w   w   w      32"));
    /// # Ok::<(), philos_core::RulesError>(())
    /// ```
    pub fn diagram(&self, side: Color) -> impl fmt::Display {
        text::display(move |f| self.draw(f, side))
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>, side: Color) -> fmt::Result {
        let (mut ranks, mut files) = (Rank::ALL, File::ALL);
        match side {
            Color::White => ranks.reverse(),
            Color::Black => files.reverse(),
        }
        for rank in ranks {
            let row = files.map(|file| Square::from_coordinates(board::Square::new(file, rank)));
            for square in row {
                let shown = |square| self.position.piece_at(square).map_or('.', |p| p.to_char());
                write!(f, " {}", square.map_or(' ', shown))?;
            }
            let mut width = if row[0].is_some() { 5 } else { 8 };
            for square in row.into_iter().flatten() {
                write!(f, "{square:width$}")?;
                width = 6;
            }
            writeln!(f)?;
        }
        match (self.ending, self.position.turn(), self.offer.and_then(Color::of)) {
            (Some(ending), ..) => write!(f, "{ending}"),
            (None, turn, None) => write!(f, "{turn} to move"),
            (None, turn, Some(by)) => write!(f, "{turn} to move; {by} offers a draw"),
        }
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, Color::White)
    }
}
