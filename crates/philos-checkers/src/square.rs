//! The 32 dark squares, and their order in a word.
//!
//! With `x` and `y` counted from 0 at the top left of a diagram, a square's bit is `4y − 3x`
//! modulo 32. So a step along either diagonal rotates the word by the same amount on every square.

use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, board, text};

/// A dark square, written as its number, 1 to 32. Black starts on 1 to 12.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square(u8);

/// The column and the row of the square with this number.
const fn place_of(number: u8) -> (i8, i8) {
    let y = (number as i8 - 1) / 4;
    ((number as i8 - 1) % 4 * 2 + 1 - y % 2, y)
}

const NUMBERS: [u8; 32] = {
    let (mut numbers, mut bit) = ([0; 32], 0);
    while bit < 32 {
        numbers[Square::ALL[bit].0 as usize] = bit as u8 + 1;
        bit += 1;
    }
    numbers
};

impl Square {
    /// Every square, from 1 to 32.
    pub const ALL: [Self; 32] = {
        let (mut all, mut index) = ([Self(0); 32], 0);
        while index < 32 {
            let (x, y) = place_of(index as u8 + 1);
            all[index] = Self::placed(x, y).unwrap();
            index += 1;
        }
        all
    };

    /// The square with this number, 1 to 32.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=32) { Some(Self::ALL[number as usize - 1]) } else { None }
    }

    /// The square's number, 1 to 32.
    #[inline]
    pub const fn number(self) -> u8 {
        NUMBERS[self.bit() as usize]
    }

    #[inline]
    pub(crate) const fn mask(self) -> u32 {
        1 << self.bit()
    }

    /// Where it is on a chessboard with White at the bottom: 1 is b8, and 29 is a1.
    pub const fn coordinates(self) -> board::Square {
        let (x, y) = place_of(self.number());
        board::Square::ALL[((7 - y) * 8 + x) as usize]
    }

    /// The square that has these [`coordinates`](Self::coordinates) on a chessboard; `None` for a
    /// light square.
    pub const fn from_coordinates(square: board::Square) -> Option<Self> {
        Self::placed(square.file() as i8, 7 - square.rank() as i8)
    }

    const fn placed(x: i8, y: i8) -> Option<Self> {
        let is_dark = matches!((x, y), (0..8, 0..8)) && (x + y) % 2 == 1;
        if is_dark { Some(Self::at((4 * y - 3 * x) as u32)) } else { None }
    }

    #[inline]
    pub(crate) const fn at(bit: u32) -> Self {
        Self(bit as u8 % 32)
    }

    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        self.0 as u32 % 32
    }

    /// The square so many steps along `way`, if that is on the board.
    pub(crate) const fn along(self, way: Way, steps: i8) -> Option<Self> {
        let (x, y) = place_of(self.number());
        let (right, down) = [(1, 1), (-1, 1), (-1, -1), (1, -1)][way as usize];
        Self::placed(x + right * steps, y + down * steps)
    }

    /// The way that leads to `other` in so many steps.
    pub(crate) fn way_to(self, other: Self, steps: i8) -> Option<Way> {
        Way::ALL.into_iter().find(|&way| self.along(way, steps) == Some(other))
    }

    /// The square that is `steps` away along `way`, which must stay on the board.
    #[inline]
    pub(crate) const fn moved(self, way: Way, steps: u32) -> Self {
        Self::at(self.bit() + way.rotation() * steps)
    }
}

/// A diagonal direction. Black's men go down, and White's go up.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Way {
    DownRight,
    DownLeft,
    UpLeft,
    UpRight,
}

/// For one step and for two, and for each way: the squares from which that stays on the board.
const ROOM: [[u32; 4]; 2] = {
    let (mut room, mut case) = ([[0; 4]; 2], 0);
    while case < 256 {
        let (steps, way, square) = (case / 128, case / 32 % 4, Square::ALL[case % 32]);
        if square.along(Way::ALL[way], steps as i8 + 1).is_some() {
            room[steps][way] |= square.mask();
        }
        case += 1;
    }
    room
};

/// The first row and the last. A man can arrive only on the one that crowns it.
pub(crate) const END_ROWS: u32 = !((ROOM[0][0] | ROOM[0][1]) & (ROOM[0][2] | ROOM[0][3]));

impl Way {
    pub(crate) const ALL: [Self; 4] =
        [Self::DownRight, Self::DownLeft, Self::UpLeft, Self::UpRight];

    /// The way at `index` in [`ALL`](Self::ALL), wrapping round.
    #[inline]
    pub(crate) const fn at(index: u32) -> Self {
        match index % 4 {
            0 => Self::DownRight,
            1 => Self::DownLeft,
            2 => Self::UpLeft,
            _ => Self::UpRight,
        }
    }

    /// What a step adds to a square's bit, modulo 32.
    #[inline]
    pub(crate) const fn rotation(self) -> u32 {
        u32::from_le_bytes([1, 7, 31, 25]) >> (8 * self as u32) & 31
    }

    #[inline]
    pub(crate) const fn is_down(self) -> bool {
        (self as u8) < 2
    }

    /// The squares from which one step or two stay on the board.
    #[inline]
    pub(crate) const fn room(self, steps: u32) -> u32 {
        ROOM[steps as usize - 1][self as usize]
    }

    /// The squares that lie so many steps before those in `set`. Only those with
    /// [`room`](Self::room) for that mean anything.
    #[inline]
    pub(crate) const fn before(self, set: u32, steps: u32) -> u32 {
        set.rotate_right(self.rotation() * steps)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for Square {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let square = text::trim(input).parse().ok().and_then(Self::new);
        square.ok_or_else(|| SyntaxError::new("a square, 1 to 32", input))
    }
}

philos_core::debug_as_text!(Square);
philos_core::serde_as_text!(Square);
