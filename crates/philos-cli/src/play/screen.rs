//! Standard output.

use std::io::{self, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice, adapter::strip_str};
use anstyle::Style;
use philos::{
    Player,
    narration::{Guide, News},
};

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
    /// The player whose line of news is not ended yet, and how long it is.
    open_line: Option<(Player, usize)>,
}

impl Screen {
    pub(super) fn new() -> Self {
        let out = io::stdout();
        let in_colour = AutoStream::choice(&out) != ColorChoice::Never;
        // The stream must let `CLEAR` through even where colour is off.
        Self {
            in_colour,
            is_terminal: out.is_terminal(),
            out: AutoStream::always(out),
            open_line: None,
        }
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

    /// Ends the line of news, if one is open.
    pub(super) fn end_line(&mut self) -> io::Result<()> {
        self.open_line.take().map_or(Ok(()), |_| self.put("\n"))
    }

    /// Painted lines, as they are.
    pub(super) fn lines(&mut self, text: &str) -> io::Result<()> {
        self.end_line()?;
        self.put(&format!("{text}\n"))
    }

    /// Plain text, wrapped, with its cards and players in colour.
    pub(super) fn say(&mut self, text: &str) -> io::Result<()> {
        self.wrap(text, paint::words)
    }

    /// Plain text, wrapped, all in one style.
    pub(super) fn say_in(&mut self, style: Style, text: &str) -> io::Result<()> {
        self.wrap(text, |line| paint::styled(style, line))
    }

    fn wrap(&mut self, text: &str, paint: impl Fn(&str) -> String) -> io::Result<()> {
        let mut lines = text.lines().flat_map(|line| wrapped(line, WIDTH));
        lines.try_for_each(|line| self.lines(&paint(line)))
    }

    pub(super) fn prompt(&mut self, style: Style, text: &str) -> io::Result<()> {
        self.end_line()?;
        self.put(&format!("{} ", paint::styled(style, format_args!("{text}>"))))
    }

    /// Leaves nothing to read, or where that cannot be done, draws a line.
    pub(super) fn clear(&mut self) -> io::Result<()> {
        self.end_line()?;
        if self.is_terminal { write!(self.out, "{CLEAR}") } else { self.lines(&"-".repeat(WIDTH)) }
    }

    pub(super) fn tell(&mut self, items: Vec<News>, guide: &Guide) -> io::Result<()> {
        for item in items {
            match item {
                News::Act(player, text) => self.add_to_line(player, ",", &text, guide),
                News::Outcome(player, text) => self.add_to_line(player, ":", &text, guide),
                News::Note(text) => self.say(&text),
                News::Result(text) => self.say_in(paint::STRONG, &text),
                _ => Ok(()),
            }?;
        }
        Ok(())
    }

    fn add_to_line(
        &mut self,
        player: Player,
        joint: &str,
        text: &str,
        guide: &Guide,
    ) -> io::Result<()> {
        let (lead, width) = match self.open_line.filter(|line| line.0 == player) {
            // Room is kept for the next joint.
            Some((_, width)) if width + 2 + text.len() < WIDTH => (format!("{joint} "), width + 2),
            Some(_) => (format!("{joint}\n  "), 2),
            None => {
                self.end_line()?;
                let name = guide.name(player);
                (paint::styled(paint::player(player), &name) + ": ", name.len() + 2)
            }
        };
        self.open_line = Some((player, width + text.len()));
        self.put(&(lead + &paint::words(text)))
    }
}
