//! Whose turn it is to be asked, from the first move to the last.

mod answer;
mod show;

use std::collections::HashSet;

use philos::{Player, Viewer, narration::Guide, table::Cursor, text::Words};

use super::{
    host::Host,
    keyboard::Keyboard,
    save::Saves,
    screen::Screen,
    seats::{Seat, Seats},
};
use crate::Outcome;

/// The declarations that answer another player. Whoever is not to move is asked about these.
const REPLIES: [&str; 2] = ["accept", "catch"];

/// What a prompt waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Prompt {
    /// This player is to move.
    Move(Player),
    /// This player is not to move, and may reply to another.
    Reply(Player),
    /// This player is to move, and is to see their hand once the others have looked away.
    Handover(Player),
    /// The game is over. It can still be saved, or taken back.
    End,
}

/// What comes after a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    AskAgain,
    GoOn,
    Quit,
}

pub(super) struct Session {
    host: Box<dyn Host>,
    guide: Guide,
    seats: Seats,
    humans: Vec<Player>,
    screen: Screen,
    keyboard: Keyboard,
    /// Whose knowledge is on the screen.
    viewer: Viewer,
    /// Those who have let a reply go, for as long as it stays open to them.
    declined: HashSet<Player>,
    /// What is to be said when the table is next shown.
    notice: Option<String>,
    saves: Saves,
    /// The point at which leaving loses nothing, or the player has been told that it does.
    may_leave_at: Cursor,
    /// Whether the latest `save` failed.
    save_failed: bool,
}

impl Session {
    pub(super) fn new(host: Box<dyn Host>, seats: Seats, saves: Saves) -> Self {
        let humans = seats.humans();
        let viewer = match humans[..] {
            [] => Viewer::All,
            [only] => only.into(),
            _ => Viewer::Public,
        };
        Self {
            guide: host.guide(),
            may_leave_at: host.cursor(),
            host,
            seats,
            humans,
            screen: Screen::new(),
            keyboard: Keyboard::new(),
            viewer,
            declined: HashSet::new(),
            notice: None,
            saves,
            save_failed: false,
        }
    }

    pub(super) fn run(mut self) -> Outcome {
        self.greet()?;
        loop {
            let prompt = self.until_prompt()?;
            self.show(prompt)?;
            if self.humans.is_empty() || self.converse(prompt)? == Next::Quit {
                break;
            }
        }
        if self.takes_turns_to_look() {
            self.turn_to(Viewer::Public)?;
        }
        if self.save_failed { Err("the game was not saved".into()) } else { Ok(()) }
    }

    /// Whether several people share the screen, and must not see each other's hands.
    fn takes_turns_to_look(&self) -> bool {
        self.guide.hidden.is_some() && self.humans.len() > 1
    }

    /// Lets the bots play until a human is wanted.
    fn until_prompt(&mut self) -> Outcome<Prompt> {
        loop {
            // On a shared screen the news waits until it is known who will read it.
            if !self.takes_turns_to_look() {
                self.tell_news()?;
            }
            let Some(mover) = self.host.to_move() else { return Ok(Prompt::End) };
            let declined = std::mem::take(&mut self.declined);
            self.declined =
                declined.into_iter().filter(|&seat| self.reply(seat).is_some()).collect();

            // People come first, as a bot would always be quicker.
            let mut waiting = self.humans.iter().copied().filter(|&seat| seat != mover);
            if let Some(seat) =
                waiting.find(|seat| !self.declined.contains(seat) && self.reply(*seat).is_some())
            {
                return Ok(Prompt::Reply(seat));
            }
            if self.a_bot_interjects(mover)? {
                continue;
            }
            match self.seats.of(mover) {
                Seat::Human if self.takes_turns_to_look() && self.viewer != mover.into() => {
                    return Ok(Prompt::Handover(mover));
                }
                Seat::Human => return Ok(Prompt::Move(mover)),
                Seat::Bot(bot) if self.host.consult(mover, bot)? => {}
                Seat::Bot(bot) => {
                    return Err(format!("{bot} found no move for player {mover}").into());
                }
            }
        }
    }

    /// Asks the bots that are not to move, until one declares something.
    fn a_bot_interjects(&mut self, mover: Player) -> Outcome<bool> {
        for seat in mover.onwards(self.host.players()).skip(1) {
            let Seat::Bot(bot) = self.seats.of(seat) else { continue };
            if self.host.consult(seat, bot)? {
                return Ok(true);
            }
            if self.reply(seat).is_some_and(|reply| reply == "accept") && self.declined.insert(seat)
            {
                self.screen.say(&format!("{} does not accept", self.guide.name(seat)))?;
            }
        }
        Ok(false)
    }

    /// The reply that is open to `seat`.
    fn reply(&self, seat: Player) -> Option<String> {
        self.declaration_among(&REPLIES, seat)
    }

    fn declaration_among(&self, keywords: &[&str], seat: Player) -> Option<String> {
        self.host
            .declarations(seat)
            .into_iter()
            .find(|text| keywords.contains(&Words::new(text).peek()))
    }
}
