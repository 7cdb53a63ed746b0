//! What comes of a typed line.

use anstyle::Style;
use philos::{
    Player,
    record::MOST_LINE_BYTES,
    table::TableError,
    text::{self, Excerpt},
};

use super::{Next, Prompt, Session};
use crate::{
    Outcome,
    play::{command::Command, help, keyboard::Typed, listing, paint, seats::Seats},
};

impl Session {
    /// Reads lines until the game or the screen has to change.
    pub(super) fn converse(&mut self, prompt: Prompt) -> Outcome<Next> {
        loop {
            match prompt {
                Prompt::Move(seat) | Prompt::Reply(seat) => {
                    self.screen.prompt(paint::player(seat), &self.guide.name(seat))
                }
                Prompt::Handover(_) | Prompt::End => self.screen.prompt(Style::new(), ""),
            }?;
            let next = match self.keyboard.read()? {
                Typed::Line(line) => self.take(prompt, &line)?,
                Typed::TooLong => {
                    self.echo("…")?;
                    self.refuse(&format!("a line may have at most {MOST_LINE_BYTES} bytes"))?
                }
                Typed::End => self.screen.lines("").map(|()| Next::Quit)?,
            };
            if next != Next::AskAgain {
                return Ok(next);
            }
        }
    }

    fn take(&mut self, prompt: Prompt, line: &str) -> Outcome<Next> {
        let mut command = Command::read(line);
        // A script need not press Enter for the player who only looks away, or lets a reply go.
        let is_for_later = match (prompt, command) {
            (Prompt::Handover(_), Command::Play(_) | Command::Moves(_) | Command::Hint) => true,
            (Prompt::Reply(seat), Command::Play(text)) => !self.may_declare(seat, text),
            _ => false,
        };
        if is_for_later && self.keyboard.is_script() {
            self.keyboard.put_back(line);
            command = Command::Enter;
        }
        self.echo(if let Command::Enter = command { "" } else { line })?;
        self.obey(prompt, command)
    }

    /// Shows a script's line where a person's would stand.
    fn echo(&mut self, line: &str) -> Outcome {
        if self.keyboard.is_script() {
            self.screen.lines(&Excerpt::<200>::new(line).to_string())?;
        }
        Ok(())
    }

    fn obey(&mut self, prompt: Prompt, command: Command<'_>) -> Outcome<Next> {
        match (command, prompt) {
            (Command::Quit, _) | (Command::Enter, Prompt::End) => return self.quit(),
            (Command::Undo, _) => return self.undo(),
            (Command::Save(file), _) => return self.save(file),
            (Command::As(name, text), _) => return self.speak_as(name, text),
            (Command::Play(text), Prompt::Move(seat) | Prompt::Reply(seat)) => {
                return self.send(seat, text);
            }
            (Command::Enter, Prompt::Move(_)) if self.host.play_forced() => return Ok(Next::GoOn),
            (Command::Enter, Prompt::Reply(seat)) => {
                self.declined.insert(seat);
                return Ok(Next::GoOn);
            }
            (Command::Enter, Prompt::Handover(seat)) => {
                self.turn_to(seat.into())?;
                return Ok(Next::GoOn);
            }

            (Command::Help, _) => self.help(prompt)?,
            (Command::Board, _) => self.draw(prompt)?,
            (Command::History, _) => {
                self.screen.tell(self.host.history(self.viewer), &self.guide)?
            }
            (Command::Moves(filter), Prompt::Move(_)) => {
                self.screen.lines(&paint::words(&listing::table(&self.host.moves(), filter)))?;
            }
            (Command::Hint, Prompt::Move(seat) | Prompt::Reply(seat)) => {
                let hint = self.host.hint(seat)?.unwrap_or_else(|| "let it go".into());
                self.screen.say(&format!("hint: {hint}"))?;
            }
            (Command::Play(_) | Command::Moves(_) | Command::Hint, Prompt::End) => {
                return self.refuse("the game is over");
            }
            (Command::Enter | Command::Play(_) | Command::Moves(_) | Command::Hint, _) => {
                self.cue(prompt)?
            }
        }
        Ok(Next::AskAgain)
    }

    fn refuse(&mut self, reason: &str) -> Outcome<Next> {
        self.screen.say_in(paint::WARNING, reason)?;
        Ok(Next::AskAgain)
    }

    fn send(&mut self, seat: Player, text: &str) -> Outcome<Next> {
        match self.host.send(seat, text) {
            Ok(()) => Ok(Next::GoOn),
            Err(TableError::Syntax(error)) => self.refuse(&format!(
                "{error}\n`help` shows how moves are written, and `moves` lists them"
            )),
            Err(error) => self.refuse(&error.to_string()),
        }
    }

    fn speak_as(&mut self, name: &str, text: &str) -> Outcome<Next> {
        let is_named = |seat: &Player| {
            name.parse() == Ok(*seat) || text::is_name(name, &self.guide.name(*seat))
        };
        match self.humans.iter().copied().find(is_named) {
            Some(_) if self.host.to_move().is_none() => self.refuse("the game is over"),
            // The refusal of a move could name a card of theirs.
            Some(seat) if !self.may_declare(seat, text) => {
                let (name, open) = (self.guide.name(seat), self.host.declarations(seat));
                self.refuse(&format!("as {name} you may only say: {}", open.join(", ")))
            }
            Some(seat) => self.send(seat, text),
            None => self.refuse(&format!("no human plays as `{}`", Excerpt::<30>::new(name))),
        }
    }

    /// Whether `text` begins like a declaration that is open to `seat`.
    fn may_declare(&self, seat: Player, text: &str) -> bool {
        self.host.declarations(seat).iter().any(|open| same_keyword(open, text))
    }

    fn help(&mut self, prompt: Prompt) -> Outcome {
        let (moves, declarations) = match prompt {
            Prompt::Move(seat) => (self.host.moves(), self.host.declarations(seat)),
            Prompt::Reply(seat) => (Vec::new(), self.host.declarations(seat)),
            Prompt::Handover(_) | Prompt::End => Default::default(),
        };
        Ok(help::write(
            &mut self.screen,
            &self.guide,
            &moves,
            &declarations,
            self.humans.len() > 1,
        )?)
    }

    fn undo(&mut self) -> Outcome<Next> {
        let Some((by, what)) = self.host.undo(&self.humans) else {
            return self.refuse("there is nothing to take back");
        };
        self.declined.clear();
        self.notice = Some(format!("{} takes back {what}", self.guide.name(by)));
        Ok(Next::GoOn)
    }

    fn save(&mut self, file: &str) -> Outcome<Next> {
        let saved =
            self.saves.save(self.host.record(), (Seats::TAG, &self.seats.to_string()), file);
        let saved = saved.map(|path| path.display().to_string());
        self.save_failed = saved.is_err();
        match saved {
            Ok(path) => {
                self.may_leave_at = self.host.cursor();
                self.screen.lines(&format!("saved to {path}"))?;
                Ok(Next::AskAgain)
            }
            Err(error) => self.refuse(&error.to_string()),
        }
    }

    /// A person is told once that they are about to lose a game in play.
    fn quit(&mut self) -> Outcome<Next> {
        let now = self.host.cursor();
        let loses_nothing = std::mem::replace(&mut self.may_leave_at, now) == now;
        if loses_nothing || self.keyboard.is_script() || self.host.to_move().is_none() {
            Ok(Next::Quit)
        } else {
            self.refuse("The game is not saved: `save` it, or `quit` again.")
        }
    }
}

fn same_keyword(one: &str, other: &str) -> bool {
    text::Words::new(one).accept(text::Words::new(other).peek())
}
