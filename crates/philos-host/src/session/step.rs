//! What a session does by itself: chance, forced moves, and the bots.

use core::task::Poll;

use philos_bots::Kind;
use philos_core::{
    Event, EventOf, Player, Seed, Turn,
    table::{Actor, Sender},
};

use super::{Done, Session};
use crate::{Hostable, Occupant, SessionError, bots::Seated};

/// What a session waits for.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Waiting {
    /// Only for a [`step`](Session::step): a bot is to think, or chance or a forced move is due.
    Step,
    /// For this person's move.
    Move(Player),
    /// For this player's dice: their [`roll`](Session::roll), or with a manual dealer, the host's
    /// word on what they rolled.
    Roll(Player),
    /// For this person, who is not to move, to reply or to [skip the reply](Session::skip_reply).
    Reply(Player),
    /// For the host to send what is dealt, as the dealer is manual.
    Deal,
    /// To be told to [go on](Session::next_round) with the next round.
    NextRound,
    /// For nothing: the game is over.
    Over,
}

/// What came of one [`step`](Session::step). `E` is the game's event.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Step<E> {
    /// This event was played. It hides no card, so a client gets the [`history`](Session::history).
    Played(Actor, E),
    /// A bot has worked, and needs more.
    Thinking,
    /// There was nothing to do but to wait for this.
    Idle(Waiting),
}

impl<E> Step<E> {
    /// This step with `convert` applied to its event.
    pub fn map<T>(self, convert: impl FnOnce(E) -> T) -> Step<T> {
        match self {
            Self::Played(actor, event) => Step::Played(actor, convert(event)),
            Self::Thinking => Step::Thinking,
            Self::Idle(waiting) => Step::Idle(waiting),
        }
    }
}

/// The number of the series of seeds for hints, which no seat has. So no hint foretells a bot's move.
pub(super) const HINTS: u64 = u8::MAX as u64;

impl<G: Hostable> Session<G> {
    /// What has to happen next.
    pub fn waiting(&self) -> Waiting {
        match self.game().turn() {
            Turn::Over => Waiting::Over,
            _ if self.paused => Waiting::NextRound,
            Turn::Chance { .. } => match (self.roller(), self.dealer.seed()) {
                (Some(player), None) => Waiting::Roll(player),
                (Some(player), Some(_)) if !self.is_bot(player) => Waiting::Roll(player),
                (None, None) => Waiting::Deal,
                (_, Some(_)) => Waiting::Step,
            },
            Turn::Player(mover) => match self.awaited_reply(mover) {
                Some(person) => Waiting::Reply(person),
                None if self.is_bot(mover)
                    || self.bots.still_to_ask(self.game()).any(|seat| self.is_bot(seat))
                    || self.forced_move(mover).is_some() =>
                {
                    Waiting::Step
                }
                None => Waiting::Move(mover),
            },
        }
    }

    /// Does the next thing that needs nobody: it plays one event, or lets the bots do up to so much
    /// `work` each. A frame loop calls this with some tens, and never blocks. How the work is sliced
    /// does not change the game.
    ///
    /// # Errors
    /// If a bot of your own fails, or the table is full.
    pub fn step(&mut self, work: u32) -> Done<G, Step<EventOf<G>>> {
        let mover = match (self.waiting(), self.game().turn()) {
            (Waiting::Step, Turn::Player(mover)) => mover,
            (Waiting::Step, _) => return Ok(Step::Played(Actor::Chance, self.roll(Sender::Host)?)),
            (waiting, _) => return Ok(Step::Idle(waiting)),
        };
        self.build_bots();
        let (table, seed, events) = (&self.table, self.bot_seed, self.events() as u64);
        let prepare = |seat: Player, seated: &mut Seated<G>| {
            seated.catch_up(table);
            seated.reseed(seed.child(seat.0.into()).child(events));
        };
        let (seat, event) = match self.bots.think(table.game(), work.max(1), prepare)? {
            Poll::Pending => return Ok(Step::Thinking),
            Poll::Ready(Some(chosen)) => chosen,
            Poll::Ready(None) => match self.forced_move(mover) {
                Some(only) => (mover, Event::Move(only)),
                None => return Ok(Step::Idle(self.waiting())),
            },
        };
        self.submit(seat, event).map(|()| Step::Played(Actor::Player(seat), event))
    }

    /// Takes [`step`](Self::step)s until someone is wanted, and tells who.
    ///
    /// # Errors
    /// If a bot of your own fails, or the table is full.
    pub fn run(&mut self) -> Done<G, Waiting> {
        loop {
            if let Step::Idle(waiting) = self.step(u32::MAX)? {
                return Ok(waiting);
            }
        }
    }

    /// Has a bot of that `kind` make one move for the player to move, whoever has the seat. It may
    /// declare something first, or instead. Nothing of the bot is kept.
    ///
    /// # Errors
    /// If no player is to move.
    pub fn play_by_bot(&mut self, kind: Kind) -> Done<G> {
        let seat = self.game().turn().player().ok_or(SessionError::NobodyToMove)?;
        let mut bot = self.guest(seat, kind, self.bot_seed.child(self.events() as u64));
        while self.game().turn() == Turn::Player(seat)
            && let Some(event) = bot.decide(self.game())?
        {
            self.submit(seat, event)?;
            if matches!(event, Event::Move(_)) {
                break;
            }
            bot.catch_up(&self.table);
        }
        Ok(())
    }

    /// A bot that has been told the history, and has no seat of its own.
    pub(super) fn guest(&self, seat: Player, kind: Kind, seed: Seed) -> Seated<G> {
        let mut bot = Seated::new(G::bot(kind, seed), seat);
        bot.catch_up(&self.table);
        bot
    }

    /// A bot takes no memory before it is first needed.
    fn build_bots(&mut self) {
        for (seat, &occupant) in Player::all(self.game().players()).zip(&self.occupants) {
            if let (Occupant::Bot(kind), false) = (occupant, self.bots.has(seat)) {
                self.bots.set(seat, Some(G::bot(kind, self.bot_seed)));
            }
        }
    }

    fn awaited_reply(&self, mover: Player) -> Option<Player> {
        let is_awaited = |&seat: &Player| {
            seat != mover
                && !self.is_bot(seat)
                && !self.silent.contains(&seat)
                && self.replies(seat).next().is_some()
        };
        self.pacing.await_replies.then(|| Player::all(self.game().players()).find(is_awaited))?
    }

    /// A move would let a reply lapse, so that is a choice too.
    fn forced_move(&self, mover: Player) -> Option<G::Move> {
        if !self.pacing.forced_moves || self.replies(mover).next().is_some() {
            return None;
        }
        if let [only] = self.game().moves()[..] { Some(only) } else { None }
    }
}
