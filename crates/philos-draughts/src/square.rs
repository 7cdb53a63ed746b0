use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, text};

use crate::{
    bitboard::{self, Direction},
    rules::Variant,
};

/// Is added to the bit of a square of the 8×8 board.
const SMALL: u8 = 64;

/// A dark square of one of the two boards. It is written `1` to `50` on the 10×10 board, and `a1`
/// to `h8` on the 8×8 board. A square of one board equals none of the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this number on the variant's board. The numbers run from 1, in rows from
    /// the top left of a diagram: so on the 8×8 board 1 is b8, and 29 is a1.
    pub const fn new(variant: Variant, number: u8) -> Option<Self> {
        let in_a_row = variant.size() / 2;
        if number == 0 || number > in_a_row * variant.size() {
            return None;
        }
        let (y, nth) = ((number - 1) / in_a_row, (number - 1) % in_a_row);
        Some(Self::on(variant, bitboard::bit_at(2 * nth + 1 - y % 2, y) as u32))
    }

    /// The square at these [`coordinates`](Self::coordinates) on the variant's board; `None` for a
    /// light square, or off the board.
    pub const fn from_coordinates(variant: Variant, file: u8, rank: u8) -> Option<Self> {
        let size = variant.size();
        if file >= size || rank >= size || file % 2 != rank % 2 {
            return None;
        }
        Some(Self::on(variant, bitboard::bit_at(file, size - 1 - rank) as u32))
    }

    /// The squares of the variant's board, in the order in which a FEN lists them: by number on
    /// the 10×10 board, and by file and then rank on the 8×8 board.
    pub fn all(variant: Variant) -> impl Iterator<Item = Self> + Clone {
        (0..64).filter_map(move |index| match variant.size() {
            8 => Self::from_coordinates(variant, index / 8, index % 8),
            _ => Self::new(variant, index),
        })
    }

    /// The square's number: 1 to 50, or 1 to 32.
    pub const fn number(self) -> u8 {
        let (x, y) = bitboard::place_of(self.bit());
        y * (self.board_size() / 2) + x / 2 + 1
    }

    /// The square's file and its rank, counted from 0 at White's left corner, which is 46 or a1.
    pub const fn coordinates(self) -> (u8, u8) {
        let (x, y) = bitboard::place_of(self.bit());
        (x, self.board_size() - 1 - y)
    }

    /// The [size](Variant::size) of its board.
    #[inline]
    pub const fn board_size(self) -> u8 {
        if self.0 < SMALL { 10 } else { 8 }
    }

    /// The square that has this `bit` on the variant's board.
    #[inline(always)]
    pub(crate) const fn on(variant: Variant, bit: u32) -> Self {
        Self(bit as u8 + if variant.size() == 8 { SMALL } else { 0 })
    }

    #[inline(always)]
    const fn bit(self) -> u8 {
        self.0 % SMALL
    }

    #[inline(always)]
    pub(crate) const fn mask(self) -> u64 {
        1 << self.bit()
    }

    /// The square at this `distance`, which the caller knows to be on the board.
    #[inline(always)]
    pub(crate) const fn towards(self, direction: Direction, distance: u8) -> Self {
        Self(self.0.wrapping_add_signed(direction.offset() * distance as i8))
    }

    /// The direction and the distance of `other`, if it is another square of the same diagonal.
    pub(crate) fn line_to(self, other: Self) -> Option<(Direction, u8)> {
        let ((file, rank), (to_file, to_rank)) = (self.coordinates(), other.coordinates());
        let direction = match (to_rank > rank, to_file > file) {
            (true, false) => Direction::UpLeft,
            (true, true) => Direction::UpRight,
            (false, true) => Direction::DownRight,
            (false, false) => Direction::DownLeft,
        };
        let distance = file.abs_diff(to_file);
        let in_line = distance > 0 && distance == rank.abs_diff(to_rank);
        (in_line && self.board_size() == other.board_size()).then_some((direction, distance))
    }

    /// Reads a number, or on the 8×8 board also a file and a rank.
    pub(crate) fn read(variant: Variant, word: &str) -> Result<Self, SyntaxError> {
        let square = match *word.as_bytes() {
            [file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8'] if variant.size() == 8 => {
                Self::from_coordinates(variant, file.to_ascii_lowercase() - b'a', rank - b'1')
            }
            [b'0'..=b'9', ..] => word.parse().ok().and_then(|number| Self::new(variant, number)),
            _ => None,
        };
        square.ok_or_else(|| {
            let expected = match variant.size() {
                8 => "a dark square of the 8×8 board, such as c3",
                _ => "a square of the international board, 1 to 50",
            };
            SyntaxError::new(expected, word)
        })
    }

    /// A variant on whose board the canonical `text` is: a letter begins only the small board's.
    pub(crate) fn variant_of(text: &str) -> Variant {
        let has_file = text::trim(text).starts_with(|c: char| c.is_ascii_alphabetic());
        if has_file { Variant::Brazilian } else { Variant::International }
    }

    const fn index(self) -> u8 {
        self.0
    }

    const fn from_index(index: u32) -> Self {
        Self(index as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.board_size() == 10 {
            return self.number().fmt(f);
        }
        let (file, rank) = self.coordinates();
        f.pad(str::from_utf8(&[b'a' + file, b'1' + rank]).map_err(|_| fmt::Error)?)
    }
}

/// A number is a square of the 10×10 board, and a file and a rank are one of the 8×8 board.
impl FromStr for Square {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        Self::read(Self::variant_of(input), text::trim(input))
    }
}

/// A set of squares, written `1 5 50`, or `-` for none. Its iterator goes by rising number.
///
/// It can hold the squares of both boards, so `!set` has all those of the other board too.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(u128);

const BOTH_BOARDS: u128 = bitboard::board(Variant::International) as u128
    | (bitboard::board(Variant::Brazilian) as u128) << SMALL;

philos_core::__bit_set!(
    Squares(u128) of Square, iterated by SquaresIter, within BOTH_BOARDS,
    by index and Square::from_index
);

impl Squares {
    /// The squares that have these `bits` on the variant's board.
    #[inline]
    pub(crate) const fn on(variant: Variant, bits: u64) -> Self {
        Self((bits as u128) << Square::on(variant, 0).0)
    }
}

impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        philos_core::__private::write_list(f, self.iter())
    }
}

philos_core::debug_as_text!(Square, Squares);
philos_core::serde_as_text!(Square);
