//! The kinds of file that hold games.

use philos_core::text;

philos_core::choices! {
    /// A format of files. It is written as its name, in small letters.
    pub enum Format {
        /// Philos's own [`Record`](crate::Record), for any game.
        Record = "record",
        /// Chess.
        Pgn = "pgn",
        /// Checkers and draughts.
        Pdn = "pdn",
        /// Backgammon matches.
        Mat = "mat",
        /// Poker hand histories.
        Phh = "phh",
    }
}

philos_core::choices! {
    /// The game of a PDN file that has no tag `GameType`.
    pub enum PdnVariant {
        /// The game `checkers`.
        English = "english",
        /// Draughts on ten squares by ten.
        International = "international",
        /// Draughts on eight by eight, with the international rules.
        Brazilian = "brazilian",
        /// Draughts on eight by eight, with a free choice of capture.
        Russian = "russian",
    }
}

impl Format {
    /// The format that a file's `name` stands for. `.txt` stands for none.
    pub fn of_name(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        let others = [("philos", Self::Record), ("phhs", Self::Phh)];
        let other = others.into_iter().find(|(known, _)| text::is_name(extension, known));
        other.map(|found| found.1).or_else(|| extension.parse().ok())
    }

    /// What people call it.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Record => "a record",
            Self::Pgn => "PGN",
            Self::Pdn => "PDN",
            Self::Mat => "a backgammon match",
            Self::Phh => "PHH",
        }
    }
}
