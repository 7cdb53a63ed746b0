//! What comes of a typed line.

use anstyle::Style;
use philos::{
    Player,
    bots::Level,
    host::SessionError,
    record::MOST_LINE_BYTES,
    scene::{Arg, Message, message},
    table::{Cursor, TableError},
    text::{self, Excerpt},
};

use super::{Next, Prompt, Terminal};
use crate::{
    Outcome,
    play::{command::Command, help, keyboard::Typed, listing, paint},
};

/// So many moves make a hint.
const HINTS: usize = 3;

impl Terminal {
    /// Reads lines until the game or the screen has to change.
    pub(super) fn converse(&mut self, prompt: Prompt) -> Outcome<Next> {
        loop {
            match prompt {
                Prompt::Move(seat) | Prompt::Reply(seat) => {
                    self.screen.prompt(paint::player(seat), &self.name(seat).to_lowercase())
                }
                Prompt::Handover(_) | Prompt::End => self.screen.prompt(Style::new(), ""),
            }?;
            let typed = self.keyboard.read()?;
            if self.tick() {
                self.screen.lines("")?;
                return Ok(Next::GoOn);
            }
            let next = match typed {
                Typed::Line(line) => self.take(prompt, &line)?,
                Typed::TooLong => {
                    self.echo("…")?;
                    self.refuse([message!("play-line-too-long", bytes = MOST_LINE_BYTES)])?
                }
                Typed::End => {
                    self.screen.lines("")?;
                    self.quit("Ctrl-D")?
                }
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
            (Command::Quit, _) | (Command::Enter, Prompt::End) => return self.quit("`quit`"),
            (Command::Undo, _) => return self.undo(),
            (Command::Save(file), _) => return self.save(file, false),
            (Command::Overwrite(file), _) => return self.save(file, true),
            (Command::As(name, text), _) => return self.speak_as(name, text),
            (Command::Play(text), Prompt::Move(seat) | Prompt::Reply(seat)) => {
                return self.send(seat, text);
            }
            (Command::Enter, Prompt::Move(seat)) if self.session.moves(seat).len() == 1 => {
                return self.send(seat, &self.session.moves(seat)[0]);
            }
            (Command::Enter, Prompt::Reply(seat)) => {
                self.session.skip_reply(seat);
                return Ok(Next::GoOn);
            }
            (Command::Enter, Prompt::Handover(seat)) => {
                self.turn_to(seat.into())?;
                return Ok(Next::GoOn);
            }

            (Command::Help, _) => self.help(prompt)?,
            (Command::Board, _) => self.draw(prompt)?,
            (Command::History, _) => self.narrate(Cursor::START)?,
            (Command::Moves(filter), Prompt::Move(seat)) => {
                let moves = self.session.described_moves(seat);
                self.screen.lines(&paint::words(&listing::table(&moves, filter, &self.voice)))?;
            }
            (Command::Hint, Prompt::Move(seat) | Prompt::Reply(seat)) => self.hint(seat)?,
            (Command::Play(_) | Command::Moves(_) | Command::Hint, Prompt::End) => {
                return self.refuse([message!("refused-game-over")]);
            }
            (Command::Enter | Command::Play(_) | Command::Moves(_) | Command::Hint, _) => {
                self.cue(prompt)?
            }
        }
        Ok(Next::AskAgain)
    }

    fn refuse(&mut self, reasons: impl IntoIterator<Item = Message>) -> Outcome<Next> {
        for reason in reasons {
            self.screen.say_in(paint::WARNING, &self.voice.say(&reason))?;
        }
        Ok(Next::AskAgain)
    }

    fn send(&mut self, seat: Player, text: &str) -> Outcome<Next> {
        let Err(error) = self.session.send(seat, text) else { return Ok(Next::GoOn) };
        let is_unread = matches!(error, SessionError::Table(TableError::Syntax(_)));
        let help = is_unread.then(|| message!("play-syntax-help"));
        self.refuse([self.session.explain(&error)].into_iter().chain(help))
    }

    /// Tells the best moves with their values, after any reply that is better than all of them.
    fn hint(&mut self, seat: Player) -> Outcome {
        let ranking = self.session.rank(seat, Level::Strong)?;
        let reply = match self.passing_chances(seat)[..] {
            [] => None,
            _ => {
                self.session.hint(seat, Level::Strong)?.filter(|hint| self.may_declare(seat, hint))
            }
        };
        let valued =
            ranking.iter().take(HINTS).map(|ranked| format!("{} ({})", ranked.mv.1, ranked.value));
        let hint = match reply.into_iter().chain(valued).collect::<Vec<_>>() {
            none if none.is_empty() => message!("play-let-it-go"),
            some => some.join(", ").into(),
        };
        Ok(self.say(&message!("play-hint", hint))?)
    }

    fn speak_as(&mut self, name: &str, text: &str) -> Outcome<Next> {
        let is_named = |seat: &Player| {
            name.parse() == Ok(*seat) || name.to_lowercase() == self.name(*seat).to_lowercase()
        };
        match self.humans.iter().copied().find(is_named) {
            Some(_) if self.session.ending().is_some() => {
                self.refuse([message!("refused-game-over")])
            }
            // The refusal of a move could name a card of theirs.
            Some(seat) if !self.may_declare(seat, text) => {
                let choices = self.session.described_declarations(seat).join(", ");
                self.refuse([message!("play-may-only-say", player = seat, choices)])
            }
            Some(seat) => self.send(seat, text),
            None => self.refuse([message!(
                "play-no-such-human",
                name = Arg::text(Excerpt::<30>::new(name))
            )]),
        }
    }

    /// Whether `text` begins like a declaration that is open to `seat`.
    fn may_declare(&self, seat: Player, text: &str) -> bool {
        self.session.described_declarations(seat).iter().any(|open| same_keyword(open, text))
    }

    fn help(&mut self, prompt: Prompt) -> Outcome {
        let (moves, declarations) = match prompt {
            Prompt::Move(seat) => {
                (self.session.described_moves(seat), self.session.described_declarations(seat))
            }
            Prompt::Reply(seat) => (Vec::new(), self.session.described_declarations(seat)),
            Prompt::Handover(_) | Prompt::End => Default::default(),
        };
        Ok(help::write(
            &mut self.screen,
            (&self.session, &self.voice),
            &moves,
            &declarations,
            self.humans.len() > 1,
        )?)
    }

    fn undo(&mut self) -> Outcome<Next> {
        let Ok((by, what)) = self.session.take_back(&self.humans) else {
            return self.refuse([message!("refused-nothing-to-undo")]);
        };
        self.joined = self.session.cursor();
        self.told.clear();
        self.unwilling.clear();
        self.notice = Some(message!("play-takes-back", player = by, event = what));
        Ok(Next::GoOn)
    }

    fn save(&mut self, file: &str, insists: bool) -> Outcome<Next> {
        let saved = self.saves.save(&self.session.save(), file, insists);
        self.save_failed = saved.is_err();
        match saved {
            Ok(report) => {
                self.saved_at = self.session.cursor();
                self.screen.lines(&self.voice.say(&report))?;
                Ok(Next::AskAgain)
            }
            Err(reasons) => self.refuse(reasons),
        }
    }

    /// A person is told once that they are about to lose a game in play, and may then leave in the
    /// same `way`. A script is only told.
    fn quit(&mut self, way: &'static str) -> Outcome<Next> {
        let now = self.session.cursor();
        if self.saved_at == now || self.session.ending().is_some() {
            Ok(Next::Quit)
        } else if self.keyboard.is_script() || self.warned_at.replace(now) == Some(now) {
            self.say(&message!("play-left-unsaved"))?;
            Ok(Next::Quit)
        } else {
            self.refuse([message!("play-not-saved", way)])
        }
    }
}

fn same_keyword(one: &str, other: &str) -> bool {
    text::Words::new(one).accept(text::Words::new(other).peek())
}
