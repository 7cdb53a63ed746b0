use core::fmt;

/// What a move is worth to the player who makes it, in the game's own units. More is better.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub enum Value {
    /// A lead in pawns, or in men.
    Material(f32),
    /// A forced win in so many of the player's own moves; if negative, a forced loss after so many.
    Mate(i32),
    /// Backgammon's equity: the points to expect with the cube at 1, or their equal in a match.
    Equity(f32),
    /// The share of the opponents that the player can expect to finish ahead of, from 0 to 1. For
    /// two players that is the chance to win.
    Chances(f32),
    /// The points by which the player can expect to gain on the others in this round.
    Points(f32),
    /// The chips that the player can expect to win from here on.
    Chips(f32),
}

impl Value {
    /// What a forced win counts as in [`number`](Self::number), less one for each move.
    const WIN: f32 = 1000.0;

    /// The name of its unit: `material`, `mate`, `equity`, `chances`, `points` or `chips`.
    pub const fn unit(self) -> &'static str {
        match self {
            Self::Material(_) => "material",
            Self::Mate(_) => "mate",
            Self::Equity(_) => "equity",
            Self::Chances(_) => "chances",
            Self::Points(_) => "points",
            Self::Chips(_) => "chips",
        }
    }

    /// One number, by which the values of one decision can be compared. A mate counts as a lead of
    /// 1,000, less one for each move.
    pub fn number(self) -> f32 {
        match self {
            Self::Mate(moves) if moves > 0 => Self::WIN - moves as f32,
            Self::Mate(moves) => -Self::WIN - moves as f32,
            Self::Material(number)
            | Self::Equity(number)
            | Self::Chances(number)
            | Self::Points(number)
            | Self::Chips(number) => number,
        }
    }
}

/// As players write it: `+0.35`, `#3`, `#-2`, `-0.118` or `62.5%`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Material(lead) => write!(f, "{lead:+.2}"),
            Self::Mate(moves) => write!(f, "#{moves}"),
            Self::Equity(equity) => write!(f, "{equity:+.3}"),
            Self::Chances(share) => write!(f, "{:.1}%", 100.0 * share),
            Self::Points(gain) | Self::Chips(gain) => write!(f, "{gain:+.1}"),
        }
    }
}

/// A move with its value.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub struct Ranked<M> {
    /// The move.
    pub mv: M,
    /// What it is worth to the player who makes it.
    pub value: Value,
}

impl<M> Ranked<M> {
    /// The move `mv`, which is worth `value`.
    pub const fn new(mv: M, value: Value) -> Self {
        Self { mv, value }
    }

    /// This entry with `convert` applied to its move.
    pub fn map<T>(self, convert: impl FnOnce(M) -> T) -> Ranked<T> {
        Ranked::new(convert(self.mv), self.value)
    }
}
