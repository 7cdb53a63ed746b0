use core::fmt::{self, Write};

use crate::{Point, Position, SetupError, Side};

/// The checkers as eXtreme Gammon writes them: a character for each place, in the numbering of the
/// side that has the capital letters, from the other side's bar to its own.
#[derive(Clone, Copy)]
pub(crate) struct Board([u8; 26]);

impl Board {
    /// The board in which the mover has the capitals.
    pub(crate) fn of(position: Position) -> Self {
        let mut letters = [b'-'; 26];
        for (point, count) in position.mover().stacks() {
            letters[usize::from(point.0)] = b'A' + count - 1;
        }
        for (point, count) in position.opponent().stacks() {
            letters[usize::from(25 - point.0)] = b'a' + count - 1;
        }
        Self(letters)
    }

    /// `None` for other characters, and for a checker on the other side's bar.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let letters: [u8; 26] = text.as_bytes().try_into().ok()?;
        let mut places = letters.into_iter().enumerate();
        let fits = |place| matches!(place, (_, b'-') | (..25, b'a'..=b'o') | (1.., b'A'..=b'O'));
        places.all(fits).then_some(Self(letters))
    }

    /// The position with one side or the other on roll.
    pub(crate) fn position(self, capitals_move: bool) -> Result<Position, SetupError> {
        let side = |capitals: bool| {
            let stack = |number: u8| {
                let (place, one) = if capitals { (number, b'A') } else { (25 - number, b'a') };
                let count = self.0[usize::from(place)].wrapping_sub(one - 1);
                (Point(number), if count <= Side::CHECKERS { count } else { 0 })
            };
            Side::new((1..=25).map(stack)).ok_or(SetupError::TooManyCheckers)
        };
        Position::new(side(capitals_move)?, side(!capitals_move)?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.into_iter().try_for_each(|letter| f.write_char(letter.into()))
    }
}
