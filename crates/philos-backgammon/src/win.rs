use core::fmt;

use crate::{Point, Side};

/// The kind of a win.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Win {
    /// The loser has borne off a checker.
    Single = 1,
    /// The loser has borne off none.
    Gammon,
    /// The loser has borne off none, and has one on the bar or in the winner's home board.
    Backgammon,
}

impl Win {
    /// All three, from the least.
    pub const ALL: [Self; 3] = [Self::Single, Self::Gammon, Self::Backgammon];

    /// The win that is worth so many points, 1 to 3.
    pub fn new(points: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|win| win.points() == points)
    }

    /// What it is worth before the cube multiplies it: 1 to 3.
    #[inline]
    pub const fn points(self) -> u8 {
        self as u8
    }

    pub(crate) const fn against(loser: Side) -> Self {
        match (loser.count(Point::OFF), loser.highest().0) {
            (1.., _) => Self::Single,
            (0, ..=18) => Self::Gammon,
            (0, 19..) => Self::Backgammon,
        }
    }
}

impl fmt::Display for Win {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Single => "single game",
            Self::Gammon => "gammon",
            Self::Backgammon => "backgammon",
        })
    }
}
