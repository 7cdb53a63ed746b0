use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, board::Square, text};

use crate::Role;

/// What a pawn becomes on the last rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Promotion {
    /// `=N`.
    Knight = 1,
    /// `=B`.
    Bishop,
    /// `=R`.
    Rook,
    /// `=Q`.
    Queen,
}

impl Promotion {
    /// All four, in the order in which they are listed among the moves.
    pub const ALL: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// The promotion to `role`, unless that is a pawn or a king.
    #[inline]
    pub const fn to(role: Role) -> Option<Self> {
        Self::from_code(role as u16)
    }

    /// The new piece's role.
    #[inline]
    pub const fn role(self) -> Role {
        Role::ALL[self as usize]
    }

    #[inline]
    const fn from_code(code: u16) -> Option<Self> {
        match code {
            1 => Some(Self::Knight),
            2 => Some(Self::Bishop),
            3 => Some(Self::Rook),
            4 => Some(Self::Queen),
            _ => None,
        }
    }
}

/// A move in two bytes: from where, to where, and what a pawn becomes.
///
/// It is written as in UCI: `e2e4`, `e7e8q`. Castling is the king's move, `e1g1`; in Chess960 the
/// king goes to its rook, `e1h1`. What a move does in a position, [`effect`](crate::Position::effect)
/// tells; [`parse_move`](crate::Position::parse_move) reads SAN.
///
/// ```
/// use philos_chess::{Move, Promotion, Square};
///
/// assert_eq!("e7e8q".parse(), Ok(Move::new(Square::E7, Square::E8).promoting(Promotion::Queen)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Move(u16);

impl Move {
    /// The move between two squares.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Self {
        Self((from as u16) << 6 | to as u16)
    }

    /// The move to the square whose index is `to`, from the one that is `stride` before it.
    #[inline(always)]
    pub(crate) const fn pawn(stride: i16, to: u32) -> Self {
        Self((to as i32 * 65 - stride as i32 * 64) as u16)
    }

    /// This move with a promotion.
    #[inline]
    #[must_use]
    pub const fn promoting(self, promotion: Promotion) -> Self {
        Self(self.0 & 0xfff | (promotion as u16) << 12)
    }

    /// Where the piece stands.
    #[inline]
    pub const fn from(self) -> Square {
        square(self.0 as u32 >> 6)
    }

    /// Where it goes.
    #[inline]
    pub const fn to(self) -> Square {
        square(self.0 as u32)
    }

    /// What the pawn becomes.
    #[inline]
    pub const fn promotion(self) -> Option<Promotion> {
        Promotion::from_code(self.0 >> 12)
    }

    /// The move as a number below 20,480, for tables: the index of `to`, plus 64 times that of
    /// `from`, plus 4096 times 1 to 4 for a promotion to a knight, bishop, rook or queen.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The move whose [`bits`](Self::bits) these are, if there is one.
    #[inline]
    pub const fn from_bits(bits: u16) -> Option<Self> {
        if bits >> 12 <= Promotion::Queen as u16 { Some(Self(bits)) } else { None }
    }
}

/// The square whose index is the low six bits of `index`.
#[inline]
pub(crate) const fn square(index: u32) -> Square {
    match Square::from_index(index as usize % 64) {
        Some(square) => square,
        None => unreachable!(),
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // In one write, as the bindings turn every legal move into text.
        let [from, to] =
            [self.from(), self.to()].map(|at| [b'a' + at.file() as u8, b'1' + at.rank() as u8]);
        let promotion = self.promotion().map(|to| to.role().to_char().to_ascii_lowercase() as u8);
        let text = [from[0], from[1], to[0], to[1], promotion.unwrap_or_default()];
        f.write_str(
            str::from_utf8(&text[..4 + usize::from(promotion.is_some())]).unwrap_or_default(),
        )
    }
}

/// Reads UCI in any letter case, and lets `e2-e4` and `e7e8=Q` pass.
impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let read = || {
            let (from, rest) = text::trim(input).split_at_checked(2)?;
            let rest = rest.strip_prefix(|c| text::is_dash(c) || " xX".contains(c)).unwrap_or(rest);
            let (to, rest) = rest.split_at_checked(2)?;
            let mv = Self::new(from.parse().ok()?, to.parse().ok()?);
            if rest.is_empty() {
                return Some(mv);
            }
            let role = Role::from_char(rest.strip_prefix('=').unwrap_or(rest).parse().ok()?)?;
            Some(mv.promoting(Promotion::to(role)?))
        };
        read().ok_or_else(|| SyntaxError::new("a move, such as e2e4 or e7e8q", input))
    }
}

philos_core::debug_as_text!(Move);
philos_core::serde_as_text!(Move);
