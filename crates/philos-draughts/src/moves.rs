use core::{fmt, str::FromStr};

use philos_core::{SyntaxError, text};

use crate::{
    bitboard::Direction,
    route::{self, MAX_JUMPS, Route},
    square::Square,
};

/// A jump is kept as two bits for its direction, and above them three for its distance less 2.
const JUMP_BITS: usize = 5;

/// A step, `32-28`, or a whole capture with every square on which it lands, `39x28x17`.
///
/// Routes with the same start, end and captured pieces are one move, and only one of them is listed
/// and legal. [`Position::parse_move`](crate::Position::parse_move) and
/// [`Position::move_along`](crate::Position::move_along) take any of them, and give that one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Move {
    /// The squares that a capture passes over or lands on. The enemies among them are captured.
    pub(crate) swept: u64,
    /// The jumps before the last, the latest lowest: 64 bits, and then 32 more.
    low: u64,
    high: u32,
    jumps: u16,
    from: Square,
    to: Square,
}

const _: () = assert!(size_of::<Move>() == 24 && (MAX_JUMPS - 1) * JUMP_BITS <= 96);

impl Move {
    #[inline(always)]
    pub(crate) const fn step(from: Square, to: Square) -> Self {
        Self { swept: 0, low: 0, high: 0, jumps: 0, from, to }
    }

    /// The capture of the one piece on `victim`, a neighbour of both squares.
    #[inline(always)]
    pub(crate) const fn short_jump(from: Square, victim: u64, to: Square) -> Self {
        Self { swept: victim | to.mask(), jumps: 1, ..Self::step(from, to) }
    }

    /// The square that the piece leaves.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// The square on which the piece stays. A capture may end where it began.
    #[inline]
    pub const fn to(self) -> Square {
        self.to
    }

    /// Whether it captures anything.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.jumps != 0
    }

    /// How many pieces it captures.
    #[inline]
    pub const fn capture_count(self) -> usize {
        self.jumps as usize
    }

    /// The move's start, and each square on which it lands. In a listed move, a king that goes
    /// straight on after a jump lands right behind the captured piece, as PDN has it.
    pub fn route(self) -> Route {
        let earlier = u128::from(self.high) << 64 | u128::from(self.low);
        let landings =
            (0..self.capture_count().saturating_sub(1)).rev().scan(self.from, |at, nth| {
                let jump = (earlier >> (nth * JUMP_BITS)) as u8 % (1 << JUMP_BITS);
                *at = at.towards(Direction::nth(jump.into()), jump / 4 + 2);
                Some(*at)
            });
        [self.from].into_iter().chain(landings).chain([self.to]).collect()
    }
}

/// A capture as far as it has come.
#[derive(Clone, Copy)]
pub(crate) struct Chain {
    pub(crate) from: Square,
    pub(crate) at: Square,
    pub(crate) jumps: u16,
    pub(crate) swept: u64,
    code: u128,
}

impl Chain {
    /// Before the first jump of the piece on `from`.
    #[inline(always)]
    pub(crate) const fn new(from: Square) -> Self {
        Self { from, at: from, jumps: 0, swept: 0, code: 0 }
    }

    /// This chain and a jump of two squares or more, which stays on the board.
    #[inline(always)]
    pub(crate) fn jump(self, direction: Direction, distance: u8) -> Self {
        let swept = (1..=i32::from(distance)).map(|steps| direction.shift(self.at.mask(), steps));
        Self {
            from: self.from,
            at: self.at.towards(direction, distance),
            jumps: self.jumps + 1,
            swept: swept.fold(self.swept, |all, square| all | square),
            code: self.code << JUMP_BITS | u128::from(4 * (distance - 2) + direction as u8),
        }
    }

    /// This chain with its last jump, which went in `direction`, a square longer.
    #[inline(always)]
    pub(crate) const fn further(self, direction: Direction) -> Self {
        let at = self.at.towards(direction, 1);
        Self { at, swept: self.swept | at.mask(), code: self.code + 4, ..self }
    }

    /// The move that ends here.
    #[inline(always)]
    pub(crate) const fn finish(self) -> Move {
        let Self { from, at, jumps, swept, code } = self;
        let earlier = code >> JUMP_BITS;
        Move { swept, low: earlier as u64, high: (earlier >> 64) as u32, jumps, from, to: at }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_capture() { "x" } else { "-" };
        write!(f, "{}", text::join(self.route(), sign))
    }
}

/// Without a position, a capture needs every landing square, and a single jump its `x` or `:`.
/// Numbers are squares of the 10×10 board.
impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let route = route::read(Square::variant_of(input), input)?;
        let mv = match route[..] {
            [from, to] if !input.contains(route::is_capture_sign) => {
                from.line_to(to).map(|_| Self::step(from, to))
            }
            _ => (route[1..].iter())
                .try_fold(Chain::new(route[0]), |chain, &to| {
                    let (direction, distance) = chain.at.line_to(to)?;
                    (distance > 1).then(|| chain.jump(direction, distance))
                })
                .map(Chain::finish),
        };
        mv.ok_or_else(|| {
            SyntaxError::new("a diagonal step, or a capture with every landing square", input)
        })
    }
}

philos_core::debug_as_text!(Move);
philos_core::serde_as_text!(Move);
