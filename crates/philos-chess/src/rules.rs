use core::fmt;

use philos_core::options::{Value, Values};

philos_core::options! {
    /// The options of chess.
    pub struct Rules {
        /// A number starts from that Chess960 position. `on` reads a given position as Chess960,
        /// where `KQkq` means the outermost rooks. File letters in a FEN imply it.
        chess960: Chess960 = Chess960::Off, label "Chess960";
        /// Whether fivefold repetition, 75 moves and dead material end the game without a claim.
        /// Old records need `off`.
        auto_draws: bool = true, label "Automatic draws";
    }
    builder: RulesBuilder;
}

/// The option `chess960`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Chess960 {
    /// Standard chess.
    Off,
    /// Chess960, from a given position or else from the standard array.
    On,
    /// Chess960, from the start with this number, 0 to 959.
    Start(u16),
}

impl Value for Chess960 {
    const VALUES: Values = Values::words(&["off", "on"]).with_range(0, 959);

    fn read(text: &str) -> Option<Self> {
        let switch = bool::read(text).map(|on| if on { Self::On } else { Self::Off });
        switch.or_else(|| u16::read(text).map(Self::Start))
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(number) => number.write(f),
            switch => (*switch == Self::On).write(f),
        }
    }

    fn is_among(&self, values: &Values) -> bool {
        !matches!(self, Self::Start(number) if !number.is_among(values))
    }
}
