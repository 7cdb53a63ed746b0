//! What people and the host send.

use alloc::borrow::Cow;

use philos_core::{
    ChanceSource, Event, EventOf, Player, Table, Turn, declarations,
    record::MOST_LINE_BYTES,
    table::{Dealer, Sender, TableError},
};

use super::{Done, Session};
use crate::{Hostable, SessionError};

impl<G: Hostable> Session<G> {
    /// Plays an event as people type it, and returns it. A seat may leave its own number out of a
    /// declaration, and send a bare `resign` or `decline`.
    ///
    /// # Errors
    /// If it is not that seat's to make, cannot be read, or is illegal.
    pub fn send(&mut self, from: impl Into<Sender>, text: &str) -> Done<G, EventOf<G>> {
        let from = from.into();
        let text = match from {
            Sender::Seat(seat) if text.len() <= MOST_LINE_BYTES => {
                declarations::signed::<G>(text, seat)
            }
            _ => Cow::Borrowed(text),
        };
        if self.paused && !matches!(text.parse::<EventOf<G>>(), Ok(Event::Declaration(_))) {
            return Err(SessionError::Paused);
        }
        self.commit(|table| table.send(from, &text)).inspect(|_| self.settle())
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If it is not that seat's turn, or the move is illegal.
    pub fn play(&mut self, from: impl Into<Sender>, mv: G::Move) -> Done<G> {
        self.submit(from, Event::Move(mv))
    }

    /// Plays an event of any kind. Only the host may send chance.
    ///
    /// # Errors
    /// If it is not that seat's to make, or is illegal.
    pub fn submit(&mut self, from: impl Into<Sender>, event: EventOf<G>) -> Done<G> {
        if self.paused && !matches!(event, Event::Declaration(_)) {
            return Err(SessionError::Paused);
        }
        self.commit(|table| table.submit(from, event).map(|()| event))?;
        self.settle();
        Ok(())
    }

    /// The player whose roll it is, if chance is to act and is some player's dice.
    pub fn roller(&self) -> Option<Player> {
        match (self.game().turn(), self.game().chance_source()) {
            (Turn::Chance { .. }, ChanceSource::Roll(player)) => Some(player),
            _ => None,
        }
    }

    /// Plays one chance event from the seed, and returns it. A seat may do that only with its own
    /// dice; the host, with any chance.
    ///
    /// # Errors
    /// If it is not that seat's roll, chance is not to act, or there is no seed.
    pub fn roll(&mut self, from: impl Into<Sender>) -> Done<G, EventOf<G>> {
        match from.into() {
            _ if self.paused => Err(SessionError::Paused),
            Sender::Seat(seat) if self.roller() != Some(seat) => {
                Err(TableError::NotYourTurn.into())
            }
            _ => self.commit(|table| table.roll().map(Event::Chance)),
        }
    }

    /// Notes that `seat` does not make the reply that is open to it, so that play goes on.
    pub fn skip_reply(&mut self, seat: Player) {
        if self.replies(seat).next().is_some() && !self.silent.contains(&seat) {
            self.silent.push(seat);
        }
    }

    /// Begins the next round, if the session has paused after one.
    pub fn next_round(&mut self) {
        self.paused = false;
        self.settle();
    }

    /// Has the table `play` one event, and the clock, the bots and the pause follow it.
    pub(super) fn commit(
        &mut self,
        play: impl FnOnce(&mut Table<G>) -> Result<EventOf<G>, TableError<G::Illegal>>,
    ) -> Done<G, EventOf<G>> {
        let (to_move, round) = (self.game().turn().player(), self.game().round());
        let event = play(&mut self.table)?;

        let (events, game) = (self.events(), self.table.game());
        let ends_round = game.round() != round;
        if let Some(timer) = &mut self.timer {
            let mover = to_move.filter(|_| matches!(event, Event::Move(_)));
            timer.follow(events, mover, game, ends_round);
        }
        self.paused |= ends_round && self.pacing.round_pause;
        self.paused &= game.turn() != Turn::Over;
        self.silent.retain(|&seat| game.declarations(Some(seat)).any(G::is_reply));
        self.bots.start_over();
        Ok(event)
    }

    /// Plays the chance that an automatic dealer owes.
    pub(super) fn settle(&mut self) {
        while matches!(self.dealer, Dealer::Automatic(_))
            && matches!(self.game().turn(), Turn::Chance { .. })
            && self.roll(Sender::Host).is_ok()
        {}
    }
}
