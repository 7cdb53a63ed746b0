use core::{fmt, str::FromStr};

use philos_core::{List, SyntaxError, text};

use crate::{
    Square, Squares,
    square::{END_ROWS, Way},
};

/// A piece stays on rows of one parity, so only nine squares are ever there for it to jump.
pub(crate) const MAX_JUMPS: usize = 9;

/// The square on which a move starts, and each on which it lands.
pub type Route = List<Square, { MAX_JUMPS + 1 }>;

/// A step, `11-15`, or a whole sequence of jumps, `9x18x27`. Two routes are two moves, even if they
/// capture the same pieces.
//
// The masks are kept ready, as a search makes a move far more often than anything builds one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct Move {
    pub(crate) captured: u32,
    /// The start and the end; none for a round trip.
    pub(crate) ends: u32,
    /// The end, if a man would be crowned there.
    pub(crate) crown: u32,
    from: Square,
    to: Square,
    /// Two bits for the way of each jump but the last, the latest lowest.
    ways: u16,
}

impl Move {
    /// The move along these squares, if they are one step or a sequence of jumps over different
    /// squares.
    pub fn along(route: &[Square]) -> Option<Self> {
        let &[from, second, ..] = route else { return None };
        if route.len() == 2 && from.way_to(second, 1).is_some() {
            return Some(Self::step(from, second));
        }
        route[1..]
            .iter()
            .try_fold(Jumps::from(from), |jumps, &to| {
                let way = jumps.at.way_to(to, 2)?;
                (jumps.captured & jumps.at.moved(way, 1).mask() == 0).then(|| jumps.then(way))
            })
            .map(Jumps::finish)
    }

    #[inline]
    pub(crate) const fn step(from: Square, to: Square) -> Self {
        let ends = from.mask() ^ to.mask();
        Self { captured: 0, ends, crown: ends & to.mask() & END_ROWS, from, to, ways: 0 }
    }

    /// Where it starts.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where it ends, which for a king's round trip is where it starts.
    #[inline]
    pub const fn to(self) -> Square {
        self.to
    }

    /// Whether it jumps.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.captured != 0
    }

    /// The squares that it jumps.
    #[inline]
    pub const fn captured(self) -> Squares {
        Squares(self.captured)
    }

    /// The move's start, and every square on which it lands.
    pub fn route(self) -> Route {
        let (mut route, mut at) = (Route::new(), self.from());
        route.push(at);
        for jump in (0..self.captured.count_ones().saturating_sub(1)).rev() {
            at = at.moved(Way::ALL[usize::from(self.ways >> (2 * jump)) % 4], 2);
            route.push(at);
        }
        route.push(self.to());
        route
    }
}

/// A sequence of jumps so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Jumps {
    from: Square,
    pub(crate) at: Square,
    ways: u32,
    pub(crate) captured: u32,
}

impl Jumps {
    #[inline]
    pub(crate) const fn from(from: Square) -> Self {
        Self { from, at: from, ways: 0, captured: 0 }
    }

    #[inline]
    pub(crate) const fn then(self, way: Way) -> Self {
        Self {
            from: self.from,
            at: self.at.moved(way, 2),
            ways: self.ways << 2 | way as u32,
            captured: self.captured | self.at.moved(way, 1).mask(),
        }
    }

    #[inline]
    pub(crate) const fn finish(self) -> Move {
        Move {
            captured: self.captured,
            ways: (self.ways >> 2) as u16,
            ..Move::step(self.from, self.at)
        }
    }
}

/// Reads two squares or more, whatever joins them. A closing `!`, `?` or `*` is a comment.
pub(crate) fn read_route(input: &str) -> Result<Route, SyntaxError> {
    let joins = |c: char| text::is_dash(c) || matches!(c, 'x' | 'X' | '×' | ':');
    let mut rest = text::trim(input).trim_end_matches(['!', '?', '*']);
    if !rest.starts_with(|c: char| c.is_ascii_digit()) {
        return Err(SyntaxError::new("a move, such as 11-15 or 9x18x27", input));
    }
    let (end, mut route) = (input.find(rest).unwrap_or(0) + rest.len(), Route::new());
    loop {
        let offset = end - rest.len();
        let (word, after) =
            rest.split_at(rest.find(|c| joins(c) || c.is_whitespace()).unwrap_or(rest.len()));
        let square = word.parse().map_err(|error: SyntaxError| error.after(offset))?;
        if route.try_push(square).is_err() {
            return Err(SyntaxError::new("no more than nine jumps", rest).after(offset));
        }
        rest = after.trim_start();
        match rest.strip_prefix(joins) {
            Some(next) => rest = next.trim_start(),
            None if rest.is_empty() && route.len() > 1 => return Ok(route),
            None => {}
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::join(self.route(), if self.is_capture() { "x" } else { "-" }).fmt(f)
    }
}

/// Needs every landing square. [`Position::parse_move`](crate::Position::parse_move) does not.
impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        Self::along(&read_route(input)?)
            .ok_or_else(|| SyntaxError::new("a step, or jumps with every landing square", input))
    }
}

philos_core::debug_as_text!(Move);
philos_core::serde_as_text!(Move);
