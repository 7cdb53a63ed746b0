//! A table with you in one seat and the bot in the other, for any game.

use std::{error::Error, task::Poll};

use macroquad::time::get_time;
use philos::{Builtin, Event, EventOf, Player, Seed, Table, Turn, bots::Search, table::Dealer};

pub(crate) const YOU: Player = Player(0);
pub(crate) const BOT: Player = Player(1);

/// How much of each frame the bot may think for.
const SLICE_SECONDS: f64 = 0.012;

pub(crate) fn name(player: Player) -> &'static str {
    if player == YOU { "You" } else { "Bot" }
}

pub(crate) struct Session<G: Builtin> {
    pub(crate) table: Table<G>,
    /// What has happened, and who did it.
    pub(crate) log: Vec<(Player, String)>,
    /// Why the last click was refused.
    pub(crate) refusal: Option<String>,
    bot: Search<G>,
    thinking: bool,
    paused_until: f64,
}

impl<G: Builtin> Session<G> {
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
        let bot = Search::new(seed.child(0));
        Ok(Self { table, log: Vec::new(), refusal: None, bot, thinking: false, paused_until: 0.0 })
    }

    /// The moves that are open to you.
    pub(crate) fn your_moves(&self) -> Vec<G::Move> {
        let yours = self.table.turn() == Turn::Player(YOU);
        if yours { self.table.game().moves().to_vec() } else { Vec::new() }
    }

    /// Keeps an error's message for the screen, and forgets the last one on success.
    pub(crate) fn explain<T>(&mut self, outcome: Result<T, impl Error>) -> Option<T> {
        self.refusal = outcome.as_ref().err().map(ToString::to_string);
        outcome.ok()
    }

    pub(crate) fn submit(&mut self, seat: Player, event: EventOf<G>) {
        let written = match event {
            Event::Move(mv) => self.table.game().notate(mv).to_string(),
            _ => event.to_string(),
        };
        let outcome = self.table.submit(seat, event);
        if self.explain(outcome).is_some() {
            self.log.push((seat, written));
        }
    }

    /// Gives the eye time to follow.
    pub(crate) fn pause(&mut self, seconds: f64) {
        self.paused_until = get_time() + seconds;
    }

    pub(crate) fn is_paused(&self) -> bool {
        get_time() < self.paused_until
    }

    /// Lets the bot think for a slice of this frame, if it is to move. At last this gives its choice.
    pub(crate) fn think(&mut self) -> Option<EventOf<G>> {
        if self.table.turn() != Turn::Player(BOT) {
            return None;
        }
        if !self.thinking {
            self.bot.start(&self.table.view(BOT), BOT).expect("a table's view is consistent");
            self.thinking = true;
        }
        let deadline = get_time() + SLICE_SECONDS;
        while get_time() < deadline {
            if let Poll::Ready(choice) = self.bot.step(10) {
                self.thinking = false;
                return choice;
            }
        }
        None
    }

    /// Who has won, once the game is over.
    pub(crate) fn verdict(&self) -> Option<&'static str> {
        self.table.game().places().map(|places| match (places[YOU], places[BOT]) {
            (1, 1) => "It is a tie.",
            (1, _) => "You win!",
            _ => "The bot wins.",
        })
    }
}
