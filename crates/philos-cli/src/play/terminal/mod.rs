//! Whose turn it is to be asked, from the first move to the last.

mod answer;
mod show;

use std::{
    collections::{HashMap, HashSet},
    time::Instant,
};

use philos::{
    AnySession, Player, Viewer,
    host::{Step, Waiting},
    scene::{Message, message, shared},
    table::Cursor,
};

use super::{keyboard::Keyboard, save::Saves, screen::Screen};
use crate::{Outcome, words::Voice};

/// How much a bot thinks between two looks at the clock.
const SLICE: u32 = 100;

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

/// A session, and the people who play it at one screen.
pub(super) struct Terminal {
    session: AnySession,
    voice: Voice,
    humans: Vec<Player>,
    screen: Screen,
    keyboard: Keyboard,
    began: Instant,
    /// Whose knowledge is on the screen.
    viewer: Viewer,
    /// How far each viewer has been told the news, and where it begins for one who has had none.
    told: HashMap<Viewer, Cursor>,
    joined: Cursor,
    /// The bots of which it has been said that they do not take up what is open to them.
    unwilling: HashSet<Player>,
    /// What is to be said when the table is next shown.
    notice: Option<Message>,
    saves: Saves,
    /// The point at which leaving loses nothing, and the one at which the player was told that it does.
    saved_at: Cursor,
    warned_at: Option<Cursor>,
    /// Whether the latest `save` failed.
    save_failed: bool,
}

impl Terminal {
    /// The events of a game that `was_loaded` are no news.
    pub(super) fn new(
        session: AnySession,
        mut voice: Voice,
        saves: Saves,
        was_loaded: bool,
    ) -> Self {
        let humans: Vec<_> =
            Player::all(session.players()).filter(|&seat| !session.is_bot(seat)).collect();
        let viewer = match humans[..] {
            [] => Viewer::All,
            [only] => only.into(),
            _ => Viewer::Public,
        };
        // The players are called as the diagram calls them.
        let has_sides = session.guide().has_sides;
        let name = |(player, side)| if has_sides { side } else { shared::numbered(player) };
        voice.names = Player::all(session.players()).zip(session.sides()).map(name).collect();
        Self {
            voice,
            joined: if was_loaded { session.cursor() } else { Cursor::START },
            saved_at: session.cursor(),
            warned_at: None,
            session,
            humans,
            screen: Screen::new(),
            keyboard: Keyboard::new(),
            began: Instant::now(),
            viewer,
            told: HashMap::new(),
            unwilling: HashSet::new(),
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

    fn say(&mut self, message: &Message) -> std::io::Result<()> {
        self.screen.say(&self.voice.say(message))
    }

    fn name(&self, player: Player) -> String {
        self.voice.say(&message!("name", player))
    }

    /// Whether several people share the screen, and must not see each other's hands.
    fn takes_turns_to_look(&self) -> bool {
        self.session.guide().hidden.is_some() && self.humans.len() > 1
    }

    /// Tells the session the time, and says whether someone's has run out.
    fn tick(&mut self) -> bool {
        self.session.tick(self.began.elapsed()).is_some()
    }

    /// Lets the session go on until a human is wanted.
    fn until_prompt(&mut self) -> Outcome<Prompt> {
        loop {
            self.tick();
            // On a shared screen the news waits until it is known who will read it.
            if !self.takes_turns_to_look() {
                self.tell_news()?;
            }
            let Step::Idle(waiting) = self.session.step(SLICE)? else { continue };
            match waiting {
                Waiting::Move(mover) => {
                    self.tell_of_refusals()?;
                    let looks_away = self.takes_turns_to_look() && self.viewer != mover.into();
                    return Ok(if looks_away {
                        Prompt::Handover(mover)
                    } else {
                        Prompt::Move(mover)
                    });
                }
                Waiting::Reply(seat) => return Ok(Prompt::Reply(seat)),
                Waiting::NextRound => self.session.next_round(),
                Waiting::Over => return Ok(Prompt::End),
                _ => return Err("the game has more events than a record can hold".into()),
            }
        }
    }

    /// Says once of each bot that it has let an offer stand.
    fn tell_of_refusals(&mut self) -> Outcome {
        let bots = Player::all(self.session.players()).filter(|seat| !self.humans.contains(seat));
        for seat in bots.collect::<Vec<_>>() {
            match self.session.replies(seat).first() {
                Some(reply) if self.unwilling.insert(seat) => {
                    self.say(&message!("play-does-not", player = seat, reply = reply.clone()))?;
                }
                Some(_) => {}
                None => drop(self.unwilling.remove(&seat)),
            }
        }
        Ok(())
    }
}
