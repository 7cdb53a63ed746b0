//! A file's lines, sorted into matches and games.

use alloc::vec::Vec;
use core::{iter, mem};

use philos_core::{import::Warnings, record::MOST_TAGS, text::Excerpt};

use super::{
    action::{Action, Kind},
    lines::{Heading, Line},
    set_pos::SetPos,
    tags::{Tag, Tags},
};

/// One match as it is written.
#[derive(Default)]
pub(super) struct Transcript {
    /// The line of its first tag, or else of its length.
    pub(super) line: u64,
    pub(super) length: Option<u32>,
    pub(super) tags: Tags,
    /// The line and number of a row that comes before the first game.
    pub(super) early_row: Option<(u64, Option<u32>)>,
    pub(super) games: Vec<GameText>,
    pub(super) warnings: Warnings,
}

/// One game as it is written.
pub(super) struct GameText {
    /// The line that says `Game`.
    pub(super) line: u64,
    /// The game's scores, positions and rows, and the lines among them that cannot be read.
    pub(super) lines: Vec<(u64, Line)>,
    /// Whether a line says how it ended.
    pub(super) has_result: bool,
}

impl GameText {
    /// The names and the score before the game, and their line.
    pub(super) fn heading(&self) -> Option<(u64, &Heading)> {
        self.lines.iter().find_map(|(number, line)| match line {
            Line::Scores(heading) => Some((*number, heading)),
            _ => None,
        })
    }

    /// The position that is set before the first row, and its line.
    pub(super) fn set_pos(&self) -> Option<(u64, SetPos)> {
        let mut before = self.lines.iter().take_while(|(_, line)| !matches!(line, Line::Row(..)));
        before.find_map(|(number, line)| match line {
            Line::SetPos(Ok(set)) => Some((*number, *set)),
            _ => None,
        })
    }

    /// The rolls and cube actions.
    pub(super) fn plays(&self) -> impl DoubleEndedIterator<Item = &Action> {
        let rows = self.lines.iter().flat_map(|(_, line)| match line {
            Line::Row(_, actions) => &actions[..],
            _ => &[],
        });
        rows.filter(|action| !action.kind.is_ending())
    }

    pub(super) fn doubles(&self) -> impl Iterator<Item = &Action> {
        self.plays().filter(|action| action.kind == Kind::Double)
    }
}

/// The lines since the last that belongs to a game. What they are shows only in the line after
/// them: the head of the next match, words between games, or damage.
#[derive(Default)]
struct Gap {
    tags: Tags,
    warnings: Warnings,
    /// The first line that has words, and the first that is like a row.
    text: Option<(u64, Excerpt)>,
    damaged: Option<(u64, Excerpt)>,
}

impl Gap {
    fn add(&mut self, number: u64, line: Line) {
        let found = match line {
            // One too many is enough for the record to refuse them.
            Line::Tag(..) if self.tags.iter().len() > MOST_TAGS => return,
            Line::Tag(name, value) => {
                return self.tags.add(Tag { line: number, name, value }, &mut self.warnings);
            }
            Line::BadTag(found) => {
                let form = "a tag is written `; [Name \"value\"]`";
                return self.warnings.add(number, format_args!("`{found}` is passed over: {form}"));
            }
            Line::Ornament(found) | Line::Text(found) | Line::Damaged(found) => found,
            _ => return self.warnings.add(number, "this line is in no game, and is passed over"),
        };
        if !matches!(line, Line::Ornament(_)) {
            self.text.get_or_insert((number, found));
        }
        if matches!(line, Line::Damaged(_)) {
            self.damaged.get_or_insert((number, found));
        }
        self.warnings.add(number, format_args!("the text `{found}` is passed over"));
    }
}

impl Transcript {
    /// The matches in these numbered `lines`. There is at least one, even if it has no length.
    pub(super) fn all(mut lines: impl Iterator<Item = (u64, Line)>) -> impl Iterator<Item = Self> {
        let mut next = Some(Self::default());
        iter::from_fn(move || {
            let mut own = next.take()?;
            next = own.fill(&mut lines);
            Some(own)
        })
    }

    /// The first names and score.
    pub(super) fn first_heading(&self) -> Option<&Heading> {
        self.games.iter().find_map(GameText::heading).map(|(_, heading)| heading)
    }

    fn headed(gap: Gap, line: u64, length: Option<u32>) -> Self {
        let line = gap.tags.iter().next().map_or(line, |tag| tag.line);
        Self { line, length, tags: gap.tags, warnings: gap.warnings, ..Self::default() }
    }

    /// Takes the lines of this match, and gives the head of the next.
    fn fill(&mut self, lines: &mut impl Iterator<Item = (u64, Line)>) -> Option<Self> {
        // A position that stands above the line `Game`.
        let (mut gap, mut set_pos) = (Gap::default(), None);
        let mut next_length = None;
        for (number, line) in lines {
            let has_begun = self.line > 0;
            let in_game = self.games.last().is_some_and(|game| !game.has_result);
            match line {
                Line::Length(length) if has_begun => {
                    next_length = Some((number, length));
                    break;
                }
                Line::Length(length) => {
                    *self = Self::headed(mem::take(&mut gap), number, Some(length))
                }
                Line::Row(_, actions) if actions.is_empty() => {}
                Line::Row(Some(_), _) if !has_begun => {
                    *self = Self::headed(mem::take(&mut gap), number, None)
                }
                Line::SetPos(_) if !in_game => {
                    if let Some((earlier, unused)) = set_pos.replace((number, line)) {
                        gap.add(earlier, unused);
                    }
                }
                Line::Game if has_begun => {
                    self.close(mem::take(&mut gap));
                    let lines = set_pos.take().into_iter().collect();
                    self.games.push(GameText { line: number, lines, has_result: false });
                }
                Line::Row(row, _) if has_begun && self.games.is_empty() => {
                    self.early_row.get_or_insert((number, row));
                }
                Line::Scores(_) if !in_game => gap.add(number, line),
                Line::Scores(_) | Line::SetPos(_) | Line::Row(..) if !self.games.is_empty() => {
                    self.close(mem::take(&mut gap));
                    self.push(number, line);
                }
                _ => gap.add(number, line),
            }
        }
        if let Some((number, unused)) = set_pos {
            gap.add(number, unused);
        }
        // After the last row, only what is like a row is taken for damage.
        gap.text = gap.damaged;
        let Some((number, length)) = next_length else {
            self.line = self.line.max(1);
            self.close(gap);
            return None;
        };
        self.close(Gap { text: gap.text, ..Gap::default() });
        Some(Self::headed(gap, number, Some(length)))
    }

    fn push(&mut self, number: u64, line: Line) {
        let Some(game) = self.games.last_mut() else { return };
        if let Line::Row(_, actions) = &line {
            let is_result =
                |action: &Action| action.kind.is_ending() && action.kind != Kind::NoRoll;
            game.has_result |= actions.iter().any(is_result);
        }
        game.lines.push((number, line));
    }

    /// Takes in a `gap` that belongs to this match.
    fn close(&mut self, gap: Gap) {
        let in_game = self.games.last().is_some_and(|game| !game.has_result);
        match gap.text {
            Some((number, found)) if in_game => self.push(number, Line::Damaged(found)),
            _ => self.warnings.append(gap.warnings),
        }
        for tag in gap.tags {
            if self.games.is_empty() && self.tags.iter().len() <= MOST_TAGS {
                self.tags.add(tag, &mut self.warnings);
            } else {
                let name = Excerpt::<30>::new(tag.name);
                let message = format_args!(
                    "the tag `{name}` is not above the first game, and is passed over"
                );
                self.warnings.add(tag.line, message);
            }
        }
    }
}
