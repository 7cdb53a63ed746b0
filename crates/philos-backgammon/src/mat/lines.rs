//! What each line of a match file says, before any of it is played.

use alloc::{string::String, vec::Vec};

use philos_core::{
    Player,
    dice::Roll,
    text::{self, Excerpt, Words},
};

/// An action that stands alone is in the right column if so many spaces come before it.
const RIGHT_INDENT: usize = 12;

pub(super) enum Line {
    Tag(String, String),
    Length(u32),
    Game,
    Scores([(String, u32); 2]),
    Row(Option<u32>, Vec<Action>),
    Other(Excerpt),
}

pub(super) struct Action {
    pub(super) by: Player,
    pub(super) text: String,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Roll(Roll),
    Double,
    Take,
    Drop,
    Wins,
    Loses,
}

impl Kind {
    /// The kind of action that `word` begins.
    fn of(word: &str) -> Option<Self> {
        if let Some((dice, _)) = word.split_once(':') {
            return dice.parse().ok().map(Self::Roll);
        }
        let kinds: [(_, &[&str]); 5] = [
            (Self::Double, &["doubles", "redoubles", "beavers"]),
            (Self::Take, &["takes", "accepts"]),
            (Self::Drop, &["drops", "passes", "rejects"]),
            (Self::Wins, &["wins"]),
            (Self::Loses, &["losses", "loses"]),
        ];
        kinds
            .into_iter()
            .find(|(_, names)| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
            .map(|kind| kind.0)
    }
}

impl Action {
    /// What follows the dice.
    pub(super) fn play(&self) -> &str {
        text::trim(self.text.split_once(':').map_or("", |parts| parts.1))
    }

    /// The cube's new value, or the points won.
    pub(super) fn number(&self) -> Option<u32> {
        let mut runs = self.text.split(|c: char| !c.is_ascii_digit());
        runs.find(|digits| !digits.is_empty()).map(|digits| digits.parse().unwrap_or(u32::MAX))
    }
}

impl Line {
    /// `None` for a blank line or a comment.
    pub(super) fn read(line: &str) -> Option<Self> {
        let trimmed = text::trim(line);
        if trimmed.is_empty() || trimmed.starts_with([';', '#']) {
            return tag(text::trim(trimmed.get(1..)?));
        }
        let mut words = Words::new(trimmed);
        let heading = if words.accept("game") {
            words.number::<u32>("").ok().map(|_| Self::Game)
        } else {
            words
                .number("")
                .ok()
                .filter(|_| {
                    (words.accept("point") || words.accept("points")) && words.accept("match")
                })
                .map(Self::Length)
        };
        let known =
            heading.filter(|_| words.is_empty()).or_else(|| row(line)).or_else(|| scores(trimmed));
        Some(known.unwrap_or_else(|| Self::Other(Excerpt::new(trimmed))))
    }
}

fn tag(comment: &str) -> Option<Line> {
    let (name, value) = comment
        .strip_prefix('[')?
        .strip_suffix(']')?
        .trim_end()
        .strip_suffix('"')?
        .split_once('"')?;
    let name = name.split_whitespace().collect::<Vec<_>>().join("_");
    (!name.is_empty()).then(|| Line::Tag(name, value.into()))
}

/// `Anna : 0    Ben : 3`. Names may hold spaces and digits.
fn scores(line: &str) -> Option<Line> {
    let (rest, right_score) = line.rsplit_once(':')?;
    let (left, rest) = rest.split_once(" : ").or_else(|| rest.split_once(':'))?;
    let (left_score, right) = rest.trim_start().split_once(char::is_whitespace)?;
    let side = |name, score| Some((text::trim(name).into(), text::trim(score).parse().ok()?));
    Some(Line::Scores([side(left, left_score)?, side(right, right_score)?]))
}

fn row(line: &str) -> Option<Line> {
    let numbered = line
        .split_once(')')
        .and_then(|(number, rest)| Some((text::trim(number).parse().ok()?, rest)));
    let rest = numbered.map_or(line, |(_, rest)| rest);
    let blanks = rest.chars().take_while(|c| c.is_whitespace());
    let mut by = Player(
        (blanks.map(|c| if c == '\t' { 8 } else { 1 }).sum::<usize>() >= RIGHT_INDENT).into(),
    );

    let mut actions: Vec<Action> = Vec::new();
    for word in rest.split_whitespace() {
        match Kind::of(word) {
            Some(kind) => actions.push(Action {
                by: core::mem::replace(&mut by, Player(1)),
                text: word.into(),
                kind,
            }),
            None => actions.last_mut()?.text.extend([" ", word]),
        }
    }
    if let [first, _, ..] = &mut actions[..] {
        first.by = Player(0);
    }
    // Only a result stands on a line without a number.
    let is_result = |action: &Action| {
        matches!(action.kind, Kind::Wins | Kind::Loses) && action.number().is_some()
    };
    (numbered.is_some() || actions.iter().all(is_result) && !line.contains(':'))
        .then(|| Line::Row(numbered.map(|row| row.0), actions))
}
