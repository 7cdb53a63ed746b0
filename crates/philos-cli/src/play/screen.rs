//! Standard output.

use std::io::{self, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice, adapter::strip_str};
use anstyle::Style;

use super::paint;
use crate::games::wrapped;

/// No line is made longer, so that it fits a terminal of 80 columns.
pub(super) const WIDTH: usize = 79;

/// Goes to the top, and erases the screen and then what has scrolled off it.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

pub(super) struct Screen {
    out: AutoStream<Stdout>,
    in_colour: bool,
    is_terminal: bool,
}

impl Screen {
    pub(super) fn new() -> Self {
        let out = io::stdout();
        let in_colour = AutoStream::choice(&out) != ColorChoice::Never;
        // The stream must let `CLEAR` through even where colour is off.
        Self { in_colour, is_terminal: out.is_terminal(), out: AutoStream::always(out) }
    }

    /// Writes painted text at once.
    fn put(&mut self, text: &str) -> io::Result<()> {
        if self.in_colour {
            write!(self.out, "{text}")
        } else {
            write!(self.out, "{}", strip_str(text))
        }?;
        self.out.flush()
    }

    /// Painted lines, as they are.
    pub(super) fn lines(&mut self, text: &str) -> io::Result<()> {
        self.put(&format!("{text}\n"))
    }

    /// Plain text, wrapped, with its cards and players in colour.
    pub(super) fn say(&mut self, text: &str) -> io::Result<()> {
        self.wrap(text, paint::words)
    }

    /// A sentence, wrapped, with its cards in colour, and the `name` that it begins with in its `style`.
    pub(super) fn say_of(&mut self, name: &str, style: Style, text: &str) -> io::Result<()> {
        self.wrap(text, |line| match line.strip_prefix(name) {
            Some(rest) => paint::styled(style, name) + &paint::words(rest),
            None => paint::words(line),
        })
    }

    /// Plain text, wrapped, all in one style.
    pub(super) fn say_in(&mut self, style: Style, text: &str) -> io::Result<()> {
        self.wrap(text, |line| paint::styled(style, line))
    }

    fn wrap(&mut self, text: &str, paint: impl Fn(&str) -> String) -> io::Result<()> {
        let mut lines =
            text.lines().flat_map(|line| wrapped(line, WIDTH).chain(line.is_empty().then_some("")));
        lines.try_for_each(|line| self.lines(&paint(line)))
    }

    pub(super) fn prompt(&mut self, style: Style, text: &str) -> io::Result<()> {
        self.put(&format!("{} ", paint::styled(style, format_args!("{text}>"))))
    }

    /// Leaves nothing to read, or where that cannot be done, draws a line.
    pub(super) fn clear(&mut self) -> io::Result<()> {
        if self.is_terminal { write!(self.out, "{CLEAR}") } else { self.lines(&"-".repeat(WIDTH)) }
    }
}
