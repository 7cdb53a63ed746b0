//! The answer to `help`.

use std::io;

use philos::text::Words;

use super::{command::COMMANDS, listing, manner::Guide, paint, screen::Screen};

const CARDS: &str = "A card is its rank (2 to 9, T or 10, J, Q, K, A) and its suit: c clubs, \
                     d diamonds, h hearts, s spades. ?? is one that you cannot see.";

/// How each declaration is typed, and what it does.
const DECLARATIONS: [(&str, &str); 6] = [
    ("resign", "give up, which ends the whole game"),
    ("concede 1", "offer to lose this game: 2 for gammon, 3 for backgammon"),
    ("offer", "offer a draw"),
    ("accept", "accept the draw that is offered"),
    ("claim [MOVE]", "claim a draw by repetition or fifty moves, now or with MOVE"),
    ("catch", "catch the player who has left out the call"),
];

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
        section(screen, "You may also say", DECLARATIONS.into_iter().filter(|row| is_open(row.0)))?;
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
