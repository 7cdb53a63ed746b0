use core::fmt;

use philos_core::{
    options::{Value, Values},
    text,
};

use crate::{Layout, Turns};

philos_core::options! {
    /// The options of Carbomorphozis.
    pub struct Rules {
        /// How the pieces come on to the board.
        setup: Setup = Setup::Full, label "Set-up";
        /// The marks. The default is this project's own layout, not the retail board's.
        board: Layout = Layout::DEFAULT, label "Board";
        /// Clockwise quarter turns of the quarters that hold a8, h8, a1 and h1.
        turns: Turning = Turning::Fixed(Turns::NONE), label "Turns of the quarters";
        /// The game is drawn after this many turns each without a capture. 0 is no limit.
        quiet_limit: u8 = 50, label "Turn limit without a capture";
    }
    builder: RulesBuilder;
}

philos_core::choices! {
    /// The option `setup`.
    pub enum Setup {
        /// Eight on each home rank.
        Full = "full",
        /// Seven each, on a1 to g1 and on b8 to h8.
        Shifted = "shifted",
        /// Seven on each home rank. Player 0 chooses a gap, and then player 1.
        Tactical = "tactical",
        /// The players place six each in turn, on any empty squares.
        Free = "free",
    }
}

/// The option `turns`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Turning {
    /// The quarters are turned like this.
    Fixed(Turns),
    /// The game opens with chance, which picks one of the 256 arrangements.
    Random,
}

impl Value for Turning {
    const VALUES: Values =
        Values::words(&["random"]).with_form("four digits from 0 to 3", &["0000", "0132", "3321"]);

    fn read(word: &str) -> Option<Self> {
        if text::is_name(word, "random") {
            Some(Self::Random)
        } else {
            word.parse().ok().map(Self::Fixed)
        }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(turns) => write!(f, "{turns}"),
            Self::Random => f.write_str("random"),
        }
    }
}

impl Value for Layout {
    const VALUES: Values = Values::words(&[]).with_form(
        "ranks 8 to 1 with / between them, each eight of the marks G D c g and .",
        &[
            "......../.G....G./..D..c../...gG.../...Gg.../..c..D../.G....G./........",
            "GGGGGGGG/DDDDDDDD/.c.g.c.g/G.D.G.D./.D.G.D.G/g.c.g.c./DDDDDDDD/GGGGGGGG",
        ],
    );

    fn read(word: &str) -> Option<Self> {
        word.parse().ok()
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
