use core::fmt::{self, Write};

use philos_core::{Player, board::Square};

use crate::{Color, Ending, Point, Position, Rules};

/// A game of morris as everyone sees it. `Display` draws the board.
///
/// ```text
/// 7  .--------.--------.
/// 6  |  .-----B-----.  |
/// 5  |  |  .--.--.  |  |
/// 4  .--.--.     .--.--.
/// 3  |  |  .--.--.  |  |
/// 2  |  .-----W-----.  |
/// 1  .--------.--------.
///    a  b  c  d  e  f  g
/// in hand: white 8, black 8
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
    /// The men, the side to move and the count of plies, [with those rules](Position::with_rules).
    pub position: Position,
    /// The player whose offer of a draw stands.
    pub offer: Option<Player>,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
}

/// From rank 1 up. A file is three columns wide.
const LINES: [&str; 7] = [
    ".--------.--------.",
    "|  .-----.-----.  |",
    "|  |  .--.--.  |  |",
    ".--.--.     .--.--.",
    "|  |  .--.--.  |  |",
    "|  .-----.-----.  |",
    ".--------.--------.",
];

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = &self.position;
        for (rank, line) in LINES.into_iter().enumerate().rev() {
            write!(f, "{}  ", rank + 1)?;
            for (column, drawn) in line.chars().enumerate() {
                let point = Point::from_coordinates(Square::ALL[rank * 8 + column / 3]);
                let man = point.filter(|_| drawn == '.').and_then(|point| position.piece_at(point));
                f.write_char(man.map_or(drawn, |color| ['W', 'B'][color as usize]))?;
            }
            writeln!(f)?;
        }
        writeln!(f, "   a  b  c  d  e  f  g")?;
        match Color::ALL.map(|color| position.in_hand(color)) {
            [0, 0] => writeln!(f, "plies without a removal: {}", position.quiet_plies()),
            [white, black] => writeln!(f, "in hand: white {white}, black {black}"),
        }?;
        if let Some(ending) = self.ending {
            return ending.fmt(f);
        }
        write!(f, "{} to move", position.turn())?;
        self.offer.and_then(Color::of).map_or(Ok(()), |by| write!(f, "; {by} offers a draw"))
    }
}
