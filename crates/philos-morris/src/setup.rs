//! Setting a position up, and its text.

use core::{fmt, str::FromStr};

use philos_core::{List, SyntaxError, text};

use crate::{Color, Point, Position};

/// A position as plain data, which [`build`](Self::build) checks. It is a position's serde form too.
///
/// ```
/// use philos_morris::{Position, Builder};
///
/// let mut setup = Builder::from(Position::START);
/// setup.points[1].push("d2".parse()?);
/// setup.in_hand = [9, 8];
/// assert_eq!(setup.build()?.to_string(), "-/d2 w 9 8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Builder {
    /// Where White's men stand, and Black's.
    pub points: [List<Point, 24>; 2],
    /// How many men White has still to place, and Black.
    pub in_hand: [u8; 2],
    /// The side to move.
    pub turn: Color,
    /// The plies since a man was removed or placed.
    pub quiet_plies: u16,
    /// The option `seesaw`.
    pub seesaw: bool,
    /// The option `flying`.
    pub flying: bool,
}

/// Why a text or a [`Builder`] gives no position.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A part of the text cannot be read.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// Two men stand on this point.
    #[error("{0} is given twice")]
    PointTwice(Point),
    /// This side has more than nine men.
    #[error("{0} has more than nine men, on the board and in hand together")]
    TooManyMen(Color),
    /// This side is not to move and has fewer than three men, so it moved after it had lost.
    #[error("{0} has fewer than three men, so the game ended with {0} to move")]
    AlreadyLost(Color),
}

impl Builder {
    /// The position.
    ///
    /// # Errors
    /// If no game could have it.
    pub fn build(&self) -> Result<Position, SetupError> {
        Position::try_from(*self)
    }
}

impl From<Position> for Builder {
    fn from(position: Position) -> Self {
        let Position { turn, quiet_plies, seesaw, flying, .. } = position;
        let points = Color::ALL.map(|color| Point::among(position.by_color(color).0).collect());
        let in_hand = Color::ALL.map(|color| position.in_hand(color));
        Self { points, in_hand, turn, quiet_plies, seesaw, flying }
    }
}

impl TryFrom<Builder> for Position {
    type Error = SetupError;

    fn try_from(setup: Builder) -> Result<Self, SetupError> {
        let Builder { points, in_hand, turn, quiet_plies, seesaw, flying } = setup;
        let mut masks = [0; 2];
        for (side, color) in Color::ALL.into_iter().enumerate() {
            for &point in &points[side] {
                if (masks[0] | masks[1]) & point.mask() != 0 {
                    return Err(SetupError::PointTwice(point));
                }
                masks[side] |= point.mask();
            }
            match points[side].len() + usize::from(in_hand[side]) {
                10.. => return Err(SetupError::TooManyMen(color)),
                ..3 if color != turn => return Err(SetupError::AlreadyLost(color)),
                _ => {}
            }
        }
        let (us, them) = (turn as usize, !turn as usize);
        let hands = [in_hand[us], in_hand[them]];
        Ok(Self { us: masks[us], them: masks[them], hands, quiet_plies, turn, seesaw, flying })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Builder { points, in_hand: [white, black], turn, quiet_plies, .. } = (*self).into();
        for (men, end) in points.into_iter().zip(['/', ' ']) {
            write!(f, "{}{}{end}", if men.is_empty() { "-" } else { "" }, text::join(men, ","))?;
        }
        write!(f, "{} {white} {black}", ['w', 'b'][turn as usize])?;
        if quiet_plies > 0 { write!(f, " {quiet_plies}") } else { Ok(()) }
    }
}

/// Reads points up to the first word that is none, where `-` stands for no points.
fn read_points(words: &mut text::Words<'_>) -> Result<List<Point, 24>, SyntaxError> {
    let mut points = List::new();
    while !words.accept("-") && words.peek().len() > 1 {
        let too_many = words.expected("no more than nine men");
        points.try_push(words.parse()?).map_err(|_| too_many)?;
    }
    Ok(points)
}

/// Takes any letter case, any order of the points, and spaces round the commas and the slash.
impl FromStr for Position {
    type Err = SetupError;

    fn from_str(input: &str) -> Result<Self, SetupError> {
        let (white, rest) = (input.split_once('/'))
            .ok_or_else(|| SyntaxError::new("a position, such as `a1,d2/b4 b 7 8`", input))?;
        let mut setup = Builder::from(Self::START);
        let mut words = text::Words::new(white);
        setup.points[0] = read_points(&mut words)?;
        words.finish(())?;
        read_after_slash(rest, &mut setup).map_err(|error| error.after(white.len() + 1))?;
        setup.try_into()
    }
}

fn read_after_slash(rest: &str, setup: &mut Builder) -> Result<(), SyntaxError> {
    let mut words = text::Words::new(rest);
    setup.points[1] = read_points(&mut words)?;
    if !words.accept("w") {
        words.require("b", "the side to move, w or b")?;
        setup.turn = Color::Black;
    }
    setup.in_hand =
        [words.number("the men in White's hand")?, words.number("the men in Black's hand")?];
    if !words.is_empty() {
        setup.quiet_plies = words.number("the plies since a removal, up to 65535")?;
    }
    words.finish(())
}
