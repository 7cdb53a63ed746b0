//! A session with you in one seat and the bot in the other, and what a screen keeps beside it.

use std::error::Error;

use macroquad::time::get_time;
use philos::{
    Builtin, Event, EventOf, Player, Seed, Session, Table, Turn, bots::Kind, host::Step,
    table::Dealer,
};

pub(crate) const YOU: Player = Player(0);
pub(crate) const BOT: Player = Player(1);

/// How much of each frame the bot may think for.
const SLICE_SECONDS: f64 = 0.012;

pub(crate) fn name(player: Player) -> &'static str {
    if player == YOU { "You" } else { "Bot" }
}

pub(crate) struct Duel<G: Builtin> {
    pub(crate) session: Session<G>,
    /// What has happened, and who did it.
    pub(crate) log: Vec<(Player, String)>,
    /// Why the last click was refused.
    pub(crate) refusal: Option<String>,
    paused_until: f64,
}

impl<G: Builtin> Duel<G> {
    pub(crate) fn new(
        options: &str,
        position: Option<&str>,
        seed: Seed,
    ) -> Result<Self, Box<dyn Error>> {
        let (rules, dealer) = (options.parse()?, Dealer::OnRequest(seed));
        let table: Table<G> = match position {
            Some(text) => Table::from_position(rules, text, dealer)?,
            None => Table::new(rules, dealer)?,
        };
        if table.game().players() != 2 {
            return Err("this screen has two seats; leave `players` at 2".into());
        }
        let mut session = Session::new(table);
        session.set_occupant(BOT, Kind::default())?;
        Ok(Self { session, log: Vec::new(), refusal: None, paused_until: 0.0 })
    }

    /// The moves that are open to you.
    pub(crate) fn your_moves(&self) -> Vec<G::Move> {
        self.session.moves(YOU)
    }

    /// Keeps an error's message for the screen, and forgets the last one on success.
    pub(crate) fn explain<T>(&mut self, outcome: Result<T, impl Error>) -> Option<T> {
        self.refusal = outcome.as_ref().err().map(ToString::to_string);
        outcome.ok()
    }

    pub(crate) fn play(&mut self, mv: G::Move) {
        let written = self.session.game().notate(mv).to_string();
        let outcome = self.session.play(YOU, mv);
        if self.explain(outcome).is_some() {
            self.log.push((YOU, written));
        }
    }

    /// Gives the eye time to follow.
    pub(crate) fn pause(&mut self, seconds: f64) {
        self.paused_until = get_time() + seconds;
    }

    pub(crate) fn is_paused(&self) -> bool {
        get_time() < self.paused_until
    }

    /// Lets the bot think for a slice of this frame, if it is to move. At last this gives what it
    /// has played.
    pub(crate) fn think(&mut self) -> Option<EventOf<G>> {
        let (before, deadline) = (self.session.game().clone(), get_time() + SLICE_SECONDS);
        while before.turn() == Turn::Player(BOT) && get_time() < deadline {
            let step = self.session.step(10);
            if let Step::Played(_, event) = self.explain(step)? {
                self.log.push(match event {
                    Event::Move(mv) => (BOT, before.notate(mv).to_string()),
                    _ => (BOT, event.to_string()),
                });
                return Some(event);
            }
        }
        None
    }

    /// Who has won, once the game is over.
    pub(crate) fn verdict(&self) -> Option<&'static str> {
        self.session.game().places().map(|places| match (places[YOU], places[BOT]) {
            (1, 1) => "It is a tie.",
            (1, _) => "You win!",
            _ => "The bot wins.",
        })
    }
}
