//! The answer to `help`.

use std::io;

use philos::{narration::Guide, text::Words};

use super::{command::COMMANDS, listing, paint, screen::Screen};

const CARDS: &str = "A card is its rank (2 to 9, T or 10, J, Q, K, A) and its suit: c clubs, \
                     d diamonds, h hearts, s spades. ?? is one that you cannot see.";

const AS: (&str, &str) = ("as PLAYER TEXT", "declare for another human, as in `as 1 resign`");

/// `moves` and `declarations` are those that are open to whoever asks.
pub(super) fn write(
    screen: &mut Screen,
    guide: &Guide,
    moves: &[String],
    declarations: &[String],
    several_humans: bool,
) -> io::Result<()> {
    screen.say(guide.about)?;
    if guide.hidden == Some("card") {
        screen.say(CARDS)?;
    }
    section(screen, "Moves", guide.moves.iter().copied())?;
    if !moves.is_empty() {
        screen.say(&format!("  Legal now: {}", listing::examples(moves).join(", ")))?;
    }
    let is_open = |form: &str| {
        declarations.iter().any(|open| Words::new(open).peek() == Words::new(form).peek())
    };
    if !declarations.is_empty() {
        let forms = Guide::SHARED_DECLARATIONS.iter().chain(guide.declarations).copied();
        section(screen, "You may also say", forms.filter(|row| is_open(row.0)))?;
    }
    section(screen, "Commands", COMMANDS.iter().copied().chain(several_humans.then_some(AS)))
}

fn section<'a>(
    screen: &mut Screen,
    title: &str,
    mut rows: impl Iterator<Item = (&'a str, &'a str)>,
) -> io::Result<()> {
    screen.say_in(paint::STRONG, title)?;
    rows.try_for_each(|(form, meaning)| screen.lines(&format!("  {form:20} {meaning}")))
}
