//! What one player does in one row.

use alloc::{string::String, vec::Vec};

use philos_core::{Player, dice::Roll};

use crate::Win;

pub(super) struct Action {
    /// The player in whose column it stands.
    pub(super) by: Player,
    /// The action's words, with one space between them.
    pub(super) text: String,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Roll(Roll),
    /// `00:`, for a player who gave up before rolling.
    NoRoll,
    Double,
    Take,
    Drop,
    Wins,
    Loses,
    /// `Resign gammon`, in the loser's column.
    Resigns,
    /// `Resigned Game`, in either column.
    Resigned,
}

impl Kind {
    /// The kind of action that `word` begins.
    pub(super) fn of(word: &str) -> Option<Self> {
        match word.split_once(':') {
            Some(("00", _)) => return Some(Self::NoRoll),
            Some((dice, _)) => return dice.parse().ok().map(Self::Roll),
            None => {}
        }
        let kinds: [(_, &[&str]); 7] = [
            (Self::Double, &["doubles", "redoubles", "beavers", "raccoons"]),
            (Self::Take, &["takes", "accepts"]),
            (Self::Drop, &["drops", "passes", "rejects"]),
            (Self::Wins, &["wins"]),
            (Self::Loses, &["losses", "loses"]),
            (Self::Resigns, &["resign", "resigns"]),
            (Self::Resigned, &["resigned"]),
        ];
        kinds.into_iter().find(|(_, names)| is_among(word, names)).map(|kind| kind.0)
    }

    /// Whether it tells how the game ended, and is no part of its play.
    pub(super) fn is_ending(self) -> bool {
        matches!(self, Self::NoRoll | Self::Wins | Self::Loses | Self::Resigns | Self::Resigned)
    }
}

impl Action {
    /// What follows the dice, without what stands for no step: `???` for one that is not known,
    /// and `0/0` for a die that is left when the last checker is off.
    pub(super) fn play(&self) -> String {
        let words = self.text.split_once(':').map_or("", |parts| parts.1).split_whitespace();
        let steps = words.filter(|word| *word != "0/0" && !word.chars().all(|c| c == '?'));
        steps.collect::<Vec<_>>().join(" ").replace(['\u{2018}', '\u{2019}'], "'")
    }

    /// The cube's new value, or the points won.
    pub(super) fn number(&self) -> Option<u32> {
        let mut runs = self.text.split(|c: char| !c.is_ascii_digit());
        runs.find(|digits| !digits.is_empty()).map(|digits| digits.parse().unwrap_or(u32::MAX))
    }

    /// Whether one of its words is among `names`.
    pub(super) fn says(&self, names: &[&str]) -> bool {
        self.words().any(|word| is_among(word, names))
    }

    /// The kind of loss that a resignation names.
    pub(super) fn win(&self) -> Option<Win> {
        let names: [&[&str]; 3] = [&["normal", "single"], &["gammon"], &["backgammon"]];
        Win::ALL.into_iter().zip(names).find(|(_, names)| self.says(names)).map(|found| found.0)
    }

    /// The first word that means nothing in an action other than a roll.
    pub(super) fn unknown_word(&self) -> Option<&str> {
        const KNOWN: [&str; 12] = [
            "a",
            "and",
            "backgammon",
            "game",
            "gammon",
            "match",
            "normal",
            "point",
            "points",
            "single",
            "the",
            "to",
        ];
        let is_unknown = |word: &&str| word.contains(char::is_alphabetic) || word.contains('/');
        let mut others = self.words().skip(1).filter(is_unknown);
        others.find(|word| !is_among(word, &KNOWN)).filter(|_| !matches!(self.kind, Kind::Roll(_)))
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(' ').map(|word| word.trim_end_matches(['.', ',', '!']))
    }
}

fn is_among(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}
