use core::{fmt, str::FromStr};

use super::Direction;
use crate::{SyntaxError, base::numbered::numbered, text};

numbered! {
    /// A column of the board, written `a` to `h`.
    File[8] { A B C D E F G H }
}

numbered! {
    /// A row of the board, written `1` to `8`.
    Rank[8] { First Second Third Fourth Fifth Sixth Seventh Eighth }
}

numbered! {
    /// A square, written `e4`. They are numbered rank by rank: a1 is 0, b1 is 1 and h8 is 63.
    Square[64] {
        A1 B1 C1 D1 E1 F1 G1 H1
        A2 B2 C2 D2 E2 F2 G2 H2
        A3 B3 C3 D3 E3 F3 G3 H3
        A4 B4 C4 D4 E4 F4 G4 H4
        A5 B5 C5 D5 E5 F5 G5 H5
        A6 B6 C6 D6 E6 F6 G6 H6
        A7 B7 C7 D7 E7 F7 G7 H7
        A8 B8 C8 D8 E8 F8 G8 H8
    }
}

impl File {
    /// The file with that letter, in either case.
    #[inline]
    pub const fn from_char(letter: char) -> Option<Self> {
        Self::from_index((letter.to_ascii_lowercase() as usize).wrapping_sub('a' as usize))
    }

    /// The file's small letter.
    #[inline]
    pub const fn to_char(self) -> char {
        (b'a' + self as u8) as char
    }
}

impl Rank {
    /// The rank with that digit.
    #[inline]
    pub const fn from_char(digit: char) -> Option<Self> {
        Self::from_index((digit as usize).wrapping_sub('1' as usize))
    }

    /// The rank's digit.
    #[inline]
    pub const fn to_char(self) -> char {
        (b'1' + self as u8) as char
    }
}

impl Square {
    /// Where `file` and `rank` cross.
    #[inline]
    pub const fn new(file: File, rank: Rank) -> Self {
        Self::at(rank as u32 * 8 + file as u32)
    }

    /// The square's file.
    #[inline]
    pub const fn file(self) -> File {
        File::at(self as u32)
    }

    /// The square's rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::at(self as u32 / 8)
    }

    /// The square so many files to the east and ranks to the north, if that is on the board.
    #[inline]
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        let file = File::from_index(self.file().index().wrapping_add_signed(files as isize));
        let rank = Rank::from_index(self.rank().index().wrapping_add_signed(ranks as isize));
        match (file, rank) {
            (Some(file), Some(rank)) => Some(Self::new(file, rank)),
            _ => None,
        }
    }

    /// The square's neighbour in `direction`, if it has one.
    #[inline]
    pub const fn step(self, direction: Direction) -> Option<Self> {
        let (files, ranks) = direction.delta();
        self.offset(files, ranks)
    }

    /// This square mirrored from top to bottom, as the other player has it: e1 for e8.
    #[inline]
    #[must_use]
    pub const fn flip_ranks(self) -> Self {
        Self::at(self as u32 ^ 56)
    }

    /// Whether it has the colour of a1.
    #[inline]
    pub const fn is_dark(self) -> bool {
        (self.file() as u8 ^ self.rank() as u8) & 1 == 0
    }
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file(), self.rank())
    }
}

impl FromStr for File {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        text::single(input)
            .and_then(Self::from_char)
            .ok_or_else(|| SyntaxError::new("a file, a to h", input))
    }
}

impl FromStr for Rank {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        text::single(input)
            .and_then(Self::from_char)
            .ok_or_else(|| SyntaxError::new("a rank, 1 to 8", input))
    }
}

impl FromStr for Square {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        match *text::trim(input).as_bytes() {
            [file, rank] => File::from_char(file.into()).zip(Rank::from_char(rank.into())),
            _ => None,
        }
        .map(|(file, rank)| Self::new(file, rank))
        .ok_or_else(|| SyntaxError::new("a square, a1 to h8", input))
    }
}
