//! The answer to `help`.

use std::io;

use philos::{
    AnySession,
    scene::{Message, message},
    text::Words,
};

use super::{
    listing, paint,
    screen::{Screen, WIDTH},
};
use crate::{games::wrapped, words::Voice};

/// The width of the column of forms.
const FORM: usize = 20;

/// `moves` and `declarations` are those that are open to whoever asks.
pub(super) fn write(
    screen: &mut Screen,
    (session, voice): (&AnySession, &Voice),
    moves: &[String],
    declarations: &[String],
    several_humans: bool,
) -> io::Result<()> {
    let own = |part: &str| {
        let key = format!("{}-terminal-{part}", session.game_name());
        if voice.catalogue.has(&key) { voice.say(&Message::new(key)) } else { String::new() }
    };
    screen.say(&own("about"))?;
    if session.guide().hidden == Some("card") {
        screen.say(&voice.say(&message!("help-cards")))?;
    }
    section(screen, &voice.say(&message!("help-moves-title")), own("moves").lines())?;
    if !moves.is_empty() {
        let legal = message!("help-legal-now", moves = listing::examples(moves).join(", "));
        screen.say(&format!("  {}", voice.say(&legal)))?;
    }
    let is_open = |row: &&str| {
        declarations.iter().any(|open| Words::new(open).peek() == Words::new(row).peek())
    };
    if !declarations.is_empty() {
        let (shared, own) = (voice.say(&message!("help-declarations")), own("declarations"));
        let title = voice.say(&message!("help-declarations-title"));
        section(screen, &title, shared.lines().chain(own.lines()).filter(is_open))?;
    }
    let (commands, speaking) =
        (voice.say(&message!("help-commands")), voice.say(&message!("help-as")));
    let rows = commands.lines().chain(several_humans.then_some(&*speaking));
    section(screen, &voice.say(&message!("help-commands-title")), rows)
}

/// Each row has a form, two spaces, and its meaning.
fn section<'a>(
    screen: &mut Screen,
    title: &str,
    rows: impl Iterator<Item = &'a str>,
) -> io::Result<()> {
    screen.say_in(paint::STRONG, title)?;
    for (mut form, meaning) in rows.map(|row| row.split_once("  ").unwrap_or(("", row))) {
        for line in wrapped(meaning.trim_start(), WIDTH - FORM - 3) {
            screen.lines(&format!("  {:FORM$} {line}", std::mem::take(&mut form)))?;
        }
    }
    Ok(())
}
