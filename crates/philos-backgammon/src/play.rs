use core::{fmt, str::FromStr};

use philos_core::{List, SyntaxError, text};

use crate::{
    Point,
    notation::{Span, Written},
};

/// One checker moved by one die. It is written `24/18`, `bar/22` or `6/off`.
// The point that it leaves, times 8, plus the distance: so greater steps are played first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(u8);

impl Step {
    /// The step between these places. `None` unless it goes 1 to 6 pips forwards.
    pub const fn new(from: Point, to: Point) -> Option<Self> {
        match from.0.saturating_sub(to.0) {
            distance @ 1..=6 => Some(Self::by(from.0, distance)),
            _ => None,
        }
    }

    /// The step from the point with this number, by a die with these `pips`.
    #[inline(always)]
    pub(crate) const fn by(from: u8, pips: u8) -> Self {
        Self(from << 3 | if pips < from { pips } else { from })
    }

    /// The place that the checker leaves.
    #[inline]
    pub const fn from(self) -> Point {
        Point(self.0 >> 3)
    }

    /// The place that it reaches.
    #[inline]
    pub const fn to(self) -> Point {
        Point((self.0 >> 3) - (self.0 & 7))
    }
}

impl Span {
    pub(crate) fn of(steps: &[Step]) -> List<Self, 4> {
        steps.iter().map(|step| Self { from: step.from(), to: step.to() }).collect()
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.from(), self.to())
    }
}

impl FromStr for Step {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        match input.parse::<Play>()?.steps()[..] {
            [step] => Ok(step),
            _ => Err(SyntaxError::new("one step, such as 24/18", input)),
        }
    }
}

/// All that a player does with one roll: up to four steps, from the highest point first.
///
/// It is written `24/18 13/11`, or `pass` if it has no steps. Its `FromStr` knows no position, so
/// it needs a step for each die; [`Position::parse_move`](crate::Position::parse_move) reads `24/13`.
// A byte for each step, the last one lowest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Play(u32);

impl Play {
    /// The play of a roll with which nothing can move.
    pub const PASS: Self = Self(0);

    /// The play of these steps, in any order. `None` for more than four.
    pub fn new(steps: impl IntoIterator<Item = Step>) -> Option<Self> {
        let mut sorted = List::<Step, 4>::new();
        steps.into_iter().try_for_each(|step| sorted.try_push(step)).ok()?;
        sorted.sort_unstable();
        Some(sorted.into_iter().rev().fold(Self::PASS, Self::then))
    }

    /// The play's steps, in an order in which they can be made.
    #[inline]
    pub fn steps(self) -> List<Step, 4> {
        self.0.to_be_bytes().into_iter().filter(|&byte| byte != 0).map(Step).collect()
    }

    #[inline(always)]
    pub(crate) const fn then(self, step: Step) -> Self {
        Self(self.0 << 8 | step.0 as u32)
    }

    /// A play of two steps, with them in order.
    #[inline(always)]
    pub(crate) fn with_pair_sorted(self) -> Self {
        Self(self.0.max((self.0 as u16).swap_bytes().into()))
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::PASS { f.write_str("pass") } else { text::join(self.steps(), " ").fmt(f) }
    }
}

impl FromStr for Play {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let written: Written = input.parse()?;
        let steps = written.spans().iter().map(|span| Step::new(span.from, span.to));
        (steps.collect::<Option<List<Step, { Written::KEPT }>>>())
            .filter(|_| !text::trim(input).is_empty())
            .and_then(Self::new)
            .ok_or_else(|| SyntaxError::new("up to four steps of 1 to 6 pips, or `pass`", input))
    }
}

philos_core::debug_as_text!(Step, Play);
philos_core::serde_as_text!(Step, Play);
