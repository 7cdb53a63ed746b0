//! A game's result, in its tag and after its moves.

use core::fmt;

use super::{Dialect, Tags};
use crate::{
    Game, Player, Scores, Turn,
    text::{self, Excerpt},
};

/// How a game came out, as its text says.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Outcome {
    /// `1-0` for player 0, who is Black in checkers and else White, or `0-1`.
    Win(Player),
    /// `1/2-1/2`.
    Draw,
    /// `*`: not finished, or not known.
    #[default]
    Unknown,
}

impl Outcome {
    /// The result that the `Result` tag gives.
    pub(super) fn of_tag<D: Dialect>(tags: &Tags) -> Self {
        tags.get("Result").and_then(Marker::read::<D>).map_or(Self::Unknown, |tag| tag.outcome)
    }

    /// The result of `game`, as far as it has one.
    pub(super) fn of_game(game: &impl Game) -> Self {
        match game.places().as_deref() {
            Some([1, 1]) => Self::Draw,
            Some([first, ..]) => Self::Win(Player((*first != 1).into())),
            _ => Self::Unknown,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win(Player(0)) => "1-0",
            Self::Win(_) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unknown => "*",
        })
    }
}

/// Where a game's main line leads.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct MainLine<D: Dialect> {
    /// How many moves it has, of both sides.
    pub plies: u32,
    /// The position after them.
    pub position: D::Position,
    /// The result after the moves; the `Result` tag's if that is missing or `*`.
    pub result: Outcome,
}

impl<D: Dialect> MainLine<D> {
    /// The final scores: those of the board if the game is over there, else those of the result.
    pub fn scores(&self) -> Scores {
        let winner = if let Outcome::Win(winner) = self.result { Some(winner) } else { None };
        ended::<D>(&self.position).map_or_else(|| Scores::won_by(winner, 2), |game| game.scores())
    }
}

/// The game at `position`, if it is over on the board.
fn ended<D: Dialect>(position: &D::Position) -> Option<D::Game> {
    (!D::has_moves(position)).then(|| D::game(position))?.filter(|game| game.turn() == Turn::Over)
}

/// A result as it is written.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Marker {
    outcome: Outcome,
    /// The result's text, if it is neither a win, a draw nor a star, as when both players forfeit.
    odd: Option<Excerpt<8>>,
}

impl Marker {
    pub(super) const STAR: Self = Self { outcome: Outcome::Unknown, odd: None };

    /// A win or a draw as the standard writes it.
    #[inline]
    pub(super) fn usual(word: &[u8]) -> Option<Self> {
        let outcome = match word {
            b"1-0" => Outcome::Win(Player(0)),
            b"0-1" => Outcome::Win(Player(1)),
            b"1/2-1/2" => Outcome::Draw,
            _ => return None,
        };
        Some(Self { outcome, odd: None })
    }

    pub(super) fn read<D: Dialect>(word: &str) -> Option<Self> {
        if let Some(usual) = Self::usual(word.as_bytes()) {
            return Some(usual);
        }
        // A control character is written as a space, so it must be read as one.
        fn trim(word: &str) -> &str {
            word.trim_matches(|c: char| text::is_blank(c) || c.is_control())
        }
        let word = trim(word);
        let sides = word.split_once(|c| text::is_dash(c) || c == ':');
        let (first, second) = sides.map_or((word, ""), |(a, b)| (trim(a), trim(b)));
        let is_half = |side| matches!(side, "1/2" | "½" | "0.5" | "1⁄2");
        let is_score = |side| is_half(side) || matches!(side, "0" | "1");
        let outcome = match (first, second) {
            ("1", "0") => Outcome::Win(Player(0)),
            ("0", "1") => Outcome::Win(Player(1)),
            _ if is_half(first) && (is_half(second) || sides.is_none()) => Outcome::Draw,
            ("2", "0") if D::IS_PDN => Outcome::Win(Player(0)),
            ("0", "2") if D::IS_PDN => Outcome::Win(Player(1)),
            ("1", "1") if D::IS_PDN => Outcome::Draw,
            ("*", "") => Outcome::Unknown,
            _ if is_score(first) && is_score(second) => {
                return Some(Self { odd: Some(Excerpt::new(word)), ..Self::STAR });
            }
            _ => return None,
        };
        Some(Self { outcome, odd: None })
    }

    pub(super) fn says_nothing(self) -> bool {
        self == Self::STAR
    }

    /// Whether it is `0-0`, which in chess is castling too.
    pub(super) fn is_double_forfeit(self) -> bool {
        self.odd.is_some_and(|text| !text.as_str().contains(['1', '½', '5']))
    }
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.odd {
            Some(text) => text.fmt(f),
            None => self.outcome.fmt(f),
        }
    }
}

/// The result of a game with this `marker` after its moves, which led to `end`.
pub(super) fn settle<D: Dialect>(
    marker: Option<Marker>,
    tags: &Tags,
    end: &D::Position,
    mut warn: impl FnMut(fmt::Arguments<'_>),
) -> Outcome {
    let written = tags.get("Result").map(text::trim).filter(|tag| !matches!(*tag, "" | "?" | "-"));
    let tagged = written.and_then(Marker::read::<D>).filter(|tag| !tag.says_nothing());
    let counts = match (marker.filter(|marker| !marker.says_nothing()), tagged) {
        (Some(marker), Some(tag)) if marker.outcome != tag.outcome => {
            warn(format_args!(
                "the tag gives the result `{tag}`, but the moves end in `{marker}`, which counts"
            ));
            marker
        }
        (Some(one), _) | (None, Some(one)) => one,
        (None, None) => {
            if let Some(tag) = written.filter(|tag| *tag != "*").map(Excerpt::<30>::new) {
                warn(format_args!("the result `{tag}` cannot be read, and is taken for unknown"));
            }
            Marker::STAR
        }
    };
    if counts.odd.is_some() {
        warn(format_args!(
            "the result `{counts}` is neither a win nor a draw, and is taken for unknown"
        ));
    }
    let on_board = ended::<D>(end).map(|game| Outcome::of_game(&game));
    if let Some(real) = on_board.filter(|&real| ![real, Outcome::Unknown].contains(&counts.outcome))
    {
        warn(format_args!(
            "the result is given as `{counts}`, but `{real}` stands on the board, and counts"
        ));
    }
    counts.outcome
}
