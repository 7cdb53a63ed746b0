//! What each line of a match file says, before any of it is played.

use alloc::{borrow::Cow, string::String, vec::Vec};

use philos_core::{
    Player,
    text::{self, Excerpt, Words},
};

use super::{
    action::{Action, Kind},
    set_pos::SetPos,
};

/// An action that stands alone is in the right column if so many spaces come before it.
const RIGHT_INDENT: usize = 12;

/// What a word processor makes of `"`, in any language.
const QUOTES: [char; 9] = ['"', '“', '”', '„', '‟', '«', '»', '″', '＂'];

/// Each player's name and score, from the left.
pub(super) type Heading = [(String, u32); 2];

pub(super) enum Line {
    Tag(String, String),
    /// A comment that begins like a tag, and is none.
    BadTag(Excerpt),
    Length(u32),
    Game,
    Scores(Heading),
    SetPos(Result<SetPos, String>),
    Row(Option<u32>, Vec<Action>),
    /// A line that seems to be meant for a row.
    Damaged(Excerpt),
    /// A title, a signature, or other words.
    Text(Excerpt),
    /// A line with no letter or digit, such as a box's edge.
    Ornament(Excerpt),
}

/// Whether a file that begins with `head` is a match file. A title may stand above the match.
///
/// ```
/// use philos_backgammon::mat::looks_like;
///
/// assert!(looks_like("Club final\n\n 7 point match\n"));
/// assert!(!looks_like("[Event \"?\"]\n\n1. e4 { after a\n7 point match\n} *"));
/// ```
pub fn looks_like(head: &str) -> bool {
    let mut has_scores = false;
    for line in head.split(['\n', '\r']) {
        match Line::read(line) {
            Some(Line::Length(_)) => return true,
            Some(Line::Row(Some(_), actions)) if has_scores && !actions.is_empty() => return true,
            Some(Line::Scores(_)) => has_scores = true,
            Some(_) if is_of_another_format(text::trim(line)) => return false,
            _ => {}
        }
    }
    false
}

/// Whether `line` begins a record, or is a tag or an open comment of PGN, or a key of PHH.
fn is_of_another_format(line: &str) -> bool {
    let mut words = Words::new(line);
    let is_record = words.accept("philos") && words.number::<u32>("").is_ok() && words.is_empty();
    let is_phh = line.split_once('=').is_some_and(|(key, value)| {
        let is_key = |c: char| c.is_ascii_lowercase() || matches!(c, '_' | ' ');
        key.chars().all(is_key) && value.trim_start().starts_with(['"', '\'', '['])
    });
    let opens_comment = !line.starts_with([';', '#']) && line.rfind('{') > line.rfind('}');
    is_record || is_phh || opens_comment || tag(line).is_some()
}

/// `text` with plain spaces, and without the invisible marks of word processors and old programs.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    let is_mark = |c| {
        matches!(c, '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
    };
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    if !text.contains(|c| is_mark(c) || is_odd_space(c)) {
        return text.into();
    }
    text.chars().filter(|&c| !is_mark(c)).map(|c| if is_odd_space(c) { ' ' } else { c }).collect()
}

impl Line {
    /// `None` for a blank line or a comment.
    pub(super) fn read(line: &str) -> Option<Self> {
        let line = &*plain(line);
        let trimmed = line.trim();
        if trimmed.is_empty() || trimmed.starts_with([';', '#']) {
            let comment = trimmed.get(1..)?.trim_start();
            let bad_tag = || comment.starts_with('[').then(|| Self::BadTag(Excerpt::new(comment)));
            return tag(comment)
                .or_else(bad_tag)
                .or_else(|| SetPos::read(comment).map(Self::SetPos));
        }
        // Joiners belong to the spelling of some names, and to nothing else.
        let unjoined = line.replace(['\u{200c}', '\u{200d}'], "");
        let known = heading(&unjoined).or_else(|| row(&unjoined)).or_else(|| scores(trimmed));
        Some(known.unwrap_or_else(|| unknown(trimmed)))
    }
}

fn heading(line: &str) -> Option<Line> {
    let mut words = Words::new(line);
    let heading = if words.accept("game") {
        words.number::<u32>("").ok().map(|_| Line::Game)
    } else {
        let length = words.number("").ok();
        let is_length = (words.accept("point") || words.accept("points")) && words.accept("match");
        length.filter(|_| is_length).map(Line::Length)
    };
    heading.filter(|_| words.is_empty())
}

fn tag(comment: &str) -> Option<Line> {
    let inside = comment.strip_prefix('[')?.strip_suffix(']')?.trim_end();
    let between = |quotes: &[char]| inside.strip_suffix(quotes)?.split_once(quotes);
    let (name, value) = between(&['"']).or_else(|| between(&QUOTES))?;
    let name = name.split_whitespace().collect::<Vec<_>>().join("_");
    (!name.is_empty()).then(|| Line::Tag(name, value.trim().into()))
}

/// `Anna : 0    Ben : 3`. Names may hold spaces and digits.
fn scores(line: &str) -> Option<Line> {
    let (rest, right_score) = line.rsplit_once(':')?;
    let (left, rest) = rest.split_once(" : ").or_else(|| rest.split_once(':'))?;
    let (left_score, right) = rest.trim_start().split_once(char::is_whitespace)?;
    let side = |name: &str, score: &str| Some((name.trim().into(), score.trim().parse().ok()?));
    Some(Line::Scores([side(left, left_score)?, side(right, right_score)?]))
}

/// A row's number, and what follows it.
fn numbered(line: &str) -> Option<(u32, &str)> {
    line.split_once(')').and_then(|(number, rest)| Some((number.trim().parse().ok()?, rest)))
}

fn row(line: &str) -> Option<Line> {
    let (number, rest) = numbered(line).map_or((None, line), |(number, rest)| (Some(number), rest));
    let blanks = rest.chars().take_while(|c| c.is_whitespace());
    let indent: usize = blanks.map(|c| if c == '\t' { 8 } else { 1 }).sum();
    let mut by = Player((indent >= RIGHT_INDENT).into());

    let mut actions = Vec::<Action>::with_capacity(2);
    let mut words = rest.split_whitespace().peekable();
    while let Some(word) = words.next() {
        // `resign 0` is how a record names a player, and no action of this format.
        let names_player =
            word.eq_ignore_ascii_case("resign") && matches!(words.peek(), Some(&("0" | "1")));
        match Kind::of(word).filter(|_| !names_player) {
            Some(kind) => actions.push(Action {
                by: core::mem::replace(&mut by, Player(1)),
                text: word.into(),
                kind,
            }),
            None => actions.last_mut()?.text.extend([" ", word]),
        }
    }
    if let [first, second, ..] = &mut actions[..] {
        first.by = Player(0);
        // After a roll that is not played, GNU Backgammon writes the left player's win on the same
        // line, with the indent that it would have on a line of its own.
        if rest.get(3..).is_some_and(|after_dice| after_dice.starts_with(":       Wins")) {
            second.by = Player(0);
        }
    }
    let may_lack_number = |action: &Action| match action.kind {
        Kind::Wins | Kind::Loses => action.number().is_some(),
        _ => action.unknown_word().is_none(),
    };
    (number.is_some() || actions.iter().all(may_lack_number) && !line.contains(':'))
        .then_some(Line::Row(number, actions))
}

fn unknown(line: &str) -> Line {
    let is_of_a_row = |word: &str| {
        let is_step = word.split_once('/').is_some_and(|(from, _)| from.parse::<u8>().is_ok());
        is_step || Kind::of(word).is_some()
    };
    if numbered(line).is_some() || line.split_whitespace().any(is_of_a_row) {
        Line::Damaged(Excerpt::new(line))
    } else if line.contains(char::is_alphanumeric) {
        Line::Text(Excerpt::new(line))
    } else {
        Line::Ornament(Excerpt::new(line))
    }
}
