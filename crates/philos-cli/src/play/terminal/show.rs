//! What stands over a prompt.

use std::io;

use philos::{Player, Viewer, text};

use super::{Prompt, Session};
use crate::play::{host::Finish, listing, paint, seats::Seat};

impl Session {
    pub(super) fn greet(&mut self) -> io::Result<()> {
        self.screen.say_in(paint::STRONG, &self.host.title())?;
        let seats = self.seats.players().map(|seat| match self.seats.of(seat) {
            Seat::Human if self.humans.len() == 1 => format!("{}: you", self.guide.name(seat)),
            other => format!("{}: {other}", self.guide.name(seat)),
        });
        self.screen.say(&seats.collect::<Vec<_>>().join(", "))?;
        if !self.humans.is_empty() {
            self.screen
                .say("Type a move, or `help`, `moves`, `hint`, `undo`, `save` or `quit`.")?;
        }
        self.screen.lines("")
    }

    pub(super) fn tell_news(&mut self) -> io::Result<()> {
        self.notice.take().map_or(Ok(()), |notice| self.screen.say(&notice))?;
        self.screen.tell(self.host.news(self.viewer), &self.guide)
    }

    /// Gives a shared screen to `viewer`, with nothing left on it of a hand.
    pub(super) fn turn_to(&mut self, viewer: Viewer) -> io::Result<()> {
        if std::mem::replace(&mut self.viewer, viewer) == viewer {
            Ok(())
        } else {
            self.screen.clear()
        }
    }

    pub(super) fn show(&mut self, prompt: Prompt) -> io::Result<()> {
        let keeps_screen = match prompt {
            Prompt::Move(seat) | Prompt::Reply(seat) => self.viewer == seat.into(),
            Prompt::Handover(_) | Prompt::End => false,
        };
        if self.takes_turns_to_look() && !keeps_screen {
            self.turn_to(Viewer::Public)?;
        }
        self.tell_news()?;
        if !matches!(prompt, Prompt::Handover(_)) {
            self.draw(prompt)?;
        }
        if let Some(finish) = self.host.finish() {
            self.sum_up(&finish)?;
        }
        self.cue(prompt)
    }

    pub(super) fn draw(&mut self, prompt: Prompt) -> io::Result<()> {
        // Between two people a board stays put, as a real one does.
        let side = self.humans.first().copied().unwrap_or(Player(0));
        self.screen.lines(&format!("\n{}", self.host.draw(self.viewer, side)))?;
        if prompt == Prompt::End { self.screen.lines("") } else { Ok(()) }
    }

    /// Says what may be typed.
    pub(super) fn cue(&mut self, prompt: Prompt) -> io::Result<()> {
        let cue = match prompt {
            Prompt::Move(seat) => {
                let summary = listing::summary(&self.host.moves());
                match self.declaration_among(&["accept", "catch", "claim"], seat) {
                    Some(declaration) => format!("{summary}\nYou may also say `{declaration}`."),
                    None => summary,
                }
            }
            Prompt::Reply(seat) => format!(
                "{} may say `{}` now. Enter lets it go.",
                self.guide.name(seat),
                self.reply(seat).unwrap_or_default()
            ),
            Prompt::Handover(seat) => format!(
                "{} is next. Press Enter when the others are not looking.",
                self.guide.name(seat)
            ),
            Prompt::End if self.humans.is_empty() => return Ok(()),
            Prompt::End => "Enter leaves. You can still `save` or `undo`.".into(),
        };
        self.screen.say(&cue)
    }

    fn sum_up(&mut self, Finish { ending, standings }: &Finish) -> io::Result<()> {
        let winners =
            standings.iter().filter(|standing| standing.0 == 1).map(|standing| standing.1);
        let verdict = match &winners.collect::<Vec<_>>()[..] {
            all if all.len() == standings.len() => "It is a draw.".into(),
            only @ [_] if only == self.humans => "You win.".into(),
            [only] => format!("The winner is {}.", self.guide.name(*only)),
            several => {
                let names = several.iter().map(|&player| self.guide.name(player));
                format!("First place is shared by {}.", text::join(names, " and "))
            }
        };
        self.screen.say_in(paint::STRONG, &format!("Game over: {ending}. {verdict}"))?;
        standings.iter().try_for_each(|&(place, player, score)| {
            let name = paint::styled(paint::player(player), self.guide.name(player));
            self.screen.lines(&format!("  {place}. {name} {score:>6}  {}", self.seats.of(player)))
        })
    }
}
