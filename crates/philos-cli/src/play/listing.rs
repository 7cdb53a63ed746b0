//! Lists of moves that can be taken in at a glance.

use philos::{
    scene::{Message, message},
    text::Words,
};

use super::screen::WIDTH;
use crate::words::Voice;

/// So many moves are all named at the prompt.
const FEW: usize = 8;
const EXAMPLES: usize = 4;
/// `moves` prints no more rows unless it is asked to.
const ROWS: usize = 18;

/// The line over the prompt.
pub(super) fn summary(moves: &[String]) -> Message {
    match moves {
        [only] => message!("play-only-move", move = only.clone()),
        _ if moves.len() <= FEW => message!("play-moves", moves = moves.join(", ")),
        _ => message!("play-many-moves", count = moves.len(), moves = examples(moves).join(", ")),
    }
}

/// A few of `moves` that differ as much as they can: in their keyword, or else in their form.
pub(super) fn examples(moves: &[String]) -> Vec<&str> {
    fn keyword(mv: &str) -> String {
        Some(Words::new(mv).peek())
            .filter(|word| word.chars().all(char::is_alphabetic))
            .unwrap_or_default()
            .into()
    }
    fn form(mv: &str) -> String {
        mv.replace(|c: char| c.is_ascii_digit() || c.is_lowercase() && c != 'x', "")
    }
    let mut chosen: Vec<&str> = Vec::new();
    for key in [keyword, form, str::to_owned] {
        for mv in moves {
            if chosen.len() < EXAMPLES && chosen.iter().all(|other| key(other) != key(mv)) {
                chosen.push(mv);
            }
        }
    }
    chosen
}

/// The answer to `moves`: those that contain each word of `filter`, in columns that are read
/// downwards. Of a long list only the beginning is given, unless the filter begins with `all`.
pub(super) fn table(moves: &[String], filter: &str, voice: &Voice) -> String {
    let filter = filter.to_lowercase();
    let mut words: Vec<_> = filter.split_whitespace().collect();
    let wants_all = words.first() == Some(&"all");
    words.drain(..usize::from(wants_all));
    let fits = |mv: &&String| words.iter().all(|word| mv.to_lowercase().contains(word));
    let found: Vec<_> = moves.iter().filter(fits).collect();
    let Some(width) = found.iter().map(|mv| mv.len() + 3).max() else {
        return voice.say(&message!("play-none-contains", count = moves.len()));
    };

    let columns = (WIDTH / width).max(1);
    let shown = if wants_all { found.len() } else { found.len().min(ROWS * columns) };
    let rows = shown.div_ceil(columns);
    let row = |first| {
        let cells = found[first..shown].iter().step_by(rows).map(|mv| format!("{mv:width$}"));
        format!("  {}", cells.collect::<String>().trim_end())
    };
    let mut lines: Vec<_> = (0..rows).map(row).collect();
    if shown < found.len() {
        lines.push(voice.say(&message!("play-more-moves", count = found.len() - shown)));
    }
    lines.join("\n")
}
