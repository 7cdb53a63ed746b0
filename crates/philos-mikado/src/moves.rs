use core::{fmt, str::FromStr};

use philos_core::{List, SyntaxError, text::Words};

use crate::{Landing, Lying, STICKS, Stick};

/// A way to pick a stick up. One that does not suit the stick succeeds once in 1000.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Technique {
    /// `lift` it straight up. That is nearly hopeless while another lies on it.
    Lift,
    /// `press` a free tip to raise the other end. It suits a stick that lies flat on the table.
    Press,
    /// `slide` it out lengthwise by a free tip, even from under others.
    Slide,
    /// `flick` it off the top of others, with the tool.
    Flick,
}

impl Technique {
    /// With `Flick` last, so that those open without a tool are the rest.
    pub(crate) const ALL: [Self; 4] = [Self::Lift, Self::Press, Self::Slide, Self::Flick];

    /// The technique's word in a move's text.
    pub const fn name(self) -> &'static str {
        ["lift", "press", "slide", "flick"][self as usize]
    }

    /// This technique, tried on `stick`.
    #[inline]
    pub const fn on(self, stick: Stick) -> Attempt {
        Attempt { technique: self, stick }
    }
}

/// A try at one stick. It is written `lift 17`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Attempt {
    /// How it is tried.
    pub technique: Technique,
    /// Which stick is tried.
    pub stick: Stick,
}

/// What the player to move does.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Move {
    /// `lift 17`, `press 17`, `slide 17` or `flick 17`. Chance then says how it went.
    Attempt(Attempt),
    /// `rethrow`: the starter gathers the sticks and throws again.
    Rethrow,
}

/// At most each technique on each stick, and `rethrow`.
const MAX_MOVES: usize = STICKS * Technique::ALL.len() + 1;

philos_core::__move_list! {
    /// The legal moves, stored inline.
    List<Move, MAX_MOVES>
}

philos_core::__forfeits_only!();

/// One stick of a throw, or how an attempt went.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Chance {
    /// `land 17 -120 45 90`: a stick comes down on top of the others.
    Land(Lying),
    /// `steady`: the stick is won, and the player goes on.
    Steady,
    /// `slip`: another stick has moved, and the turn passes.
    Slip,
}

impl From<Attempt> for Move {
    #[inline]
    fn from(attempt: Attempt) -> Self {
        Self::Attempt(attempt)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.technique, self.stick)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Attempt(attempt) => attempt.fmt(f),
            Self::Rethrow => f.write_str("rethrow"),
        }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Land(Lying { stick, at }) => write!(f, "land {stick} {at}"),
            Self::Steady => f.write_str("steady"),
            Self::Slip => f.write_str("slip"),
        }
    }
}

impl FromStr for Attempt {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        let technique = (Technique::ALL.into_iter().find(|one| words.accept(one.name())))
            .ok_or_else(|| words.expected("`lift`, `press`, `slide` or `flick`"))?;
        let stick = words.parse()?;
        words.finish(technique.on(stick))
    }
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        let unknown = words.expected("`lift`, `press`, `slide`, `flick` or `rethrow`");
        if words.accept("rethrow") {
            return words.finish(Self::Rethrow);
        }
        text.parse().map(Self::Attempt).map_err(|error| unknown.or_further(error))
    }
}

impl FromStr for Chance {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        let chance = if words.accept("steady") {
            Self::Steady
        } else if words.accept("slip") {
            Self::Slip
        } else {
            words.require("land", "`land`, `steady` or `slip`")?;
            let stick = words.parse()?;
            let at = Landing {
                x: words.number("x, from -2000 to 2000")?,
                y: words.number("y, from -2000 to 2000")?,
                angle: words.number("an angle, from 0 to 179")?,
            };
            Self::Land(Lying { stick, at })
        };
        words.finish(chance)
    }
}

philos_core::serde_as_text!(Attempt, Move, Chance);
