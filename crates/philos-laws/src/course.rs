//! One game, with the laws checked along it.

use std::{
    panic::{self, AssertUnwindSafe},
    slice,
};

use philos_core::{Event, EventOf, Game, Record, Turn};

use crate::{
    Failure, Law, law,
    listed::{Listed, declarations},
    verdict::{Verdict, panic_message},
    walk::Walk,
    watch::Watch,
};

/// How far a game that need not end is followed.
const ENDLESS_EVENTS: usize = 3000;

/// In a game that is played at speed, the stock is counted and a declaration tried once in so many
/// events.
const STRIDE: usize = 16;

/// About so many states of a game that is examined in full are checked against law 10.
const ENCODED_STATES: u64 = 48;

/// Where a game's events come from.
pub(crate) enum Course<'a, G: Game> {
    /// With no `most_events`, the game need not end.
    Random {
        most_events: Option<usize>,
    },
    Given(slice::Iter<'a, EventOf<G>>),
}

/// What was checked in one game, and the turn at which it was left.
pub(crate) struct Checked {
    pub(crate) turn: Turn,
    pub(crate) events: usize,
    pub(crate) close_states: usize,
    pub(crate) twins: usize,
}

impl<G: Game> Walk<'_, G> {
    /// Plays the game with every law checked.
    pub(crate) fn in_full(mut self, mut course: Course<'_, G>) -> Result<Checked, Failure> {
        let (stock, mut close_states) = (self.stock()?, Vec::new());
        let turn = loop {
            let (len, close) = (self.events.len(), self.laws.close_events);
            let (turn, mv) = self.holds(Law::Progress, Self::progress)?;
            let given = match &mut course {
                Course::Given(events) => self.holds(Law::Legality, |walk| walk.accepted(events))?,
                Course::Random { .. } => None,
            };
            let is_last = match course {
                Course::Given(_) => given.is_none(),
                Course::Random { most_events } => self.is_last(turn, most_events)?,
            };
            let closely =
                len < close || is_last || self.rng.below(len as u64 + 1) <= close as u64 / 8;
            if closely || len < ENDLESS_EVENTS {
                self.holds(Law::Conservation, |walk| law::conservation::check(walk, &stock))?;
            }
            if closely {
                self.look_closely()?;
                close_states.push((len, self.game.clone()));
            }
            if is_last {
                break turn;
            }
            match given {
                Some(event) => self.advance(event),
                None => self.step(turn, mv, 4),
            }?;
        };

        let mut checked =
            Checked { turn, events: self.events.len(), close_states: close_states.len(), twins: 0 };
        if matches!(course, Course::Random { .. }) || Record::new(&self.start, []).is_ok() {
            self.holds(Law::RoundTrip, law::round_trip::record)?;
            checked.twins = self.holds(Law::Secrecy, law::secrecy::twins)?;
        }
        self.holds(Law::Screen, Self::look_at_the_screen)?;
        self.holds(Law::Encoding, |walk| walk.look_at_the_encoding(ENCODED_STATES))?;
        // Damaged input leads on to other states, so a breach of any law could show here. This
        // comes last, to leave each breach to its own law where that can find it.
        for (len, game) in close_states.into_iter().rev() {
            self.go_back(len, game);
            self.holds(Law::Robustness, law::robustness::check)?;
        }
        Ok(checked)
    }

    /// Plays a random game with the cheap checks, and looks closely at one of its states.
    pub(crate) fn at_speed(mut self, most_events: Option<usize>) -> Result<Checked, Failure> {
        let (stock, mut drawn) = (self.stock()?, (0, self.game.clone()));
        let turn = loop {
            let len = self.events.len();
            let (turn, mv) = self.holds(Law::Progress, Self::progress)?;
            let is_last = self.is_last(turn, most_events)?;
            if is_last || len % STRIDE == STRIDE - 1 {
                self.holds(Law::Conservation, |walk| law::conservation::count(&walk.game, &stock))?;
            }
            // This leaves each state as likely to be the one as any other.
            if self.rng.below(len as u64 + 1) == 0 {
                drawn = (len, self.game.clone());
            }
            if is_last {
                break turn;
            }
            self.step(turn, mv, STRIDE as u64)?;
        };

        let checked = Checked { turn, events: self.events.len(), close_states: 1, twins: 0 };
        self.go_back(drawn.0, drawn.1);
        self.holds(Law::Conservation, |walk| law::conservation::check(walk, &stock))?;
        self.look_closely()?;
        self.holds(Law::Encoding, |walk| walk.look_at_the_encoding(0))?;
        self.holds(Law::Robustness, law::robustness::check).map(|()| checked)
    }

    fn look_at_the_screen(&mut self) -> Verdict {
        let Some(screen) = &self.laws.screen else { return Ok(()) };
        let strangers = self.strangers.some(24, &mut self.rng);
        (screen.check)(&self.start, &self.events, &strangers, &mut self.rng).map_err(
            |(len, why)| {
                self.events.truncate(len);
                why
            },
        )
    }

    fn look_at_the_encoding(&mut self, states: u64) -> Verdict {
        let Some(encoding) = &self.laws.encoding else { return Ok(()) };
        (encoding.check)(&self.start, &self.events, states, &mut self.rng).map_err(|(len, why)| {
            self.events.truncate(len);
            why
        })
    }

    fn stock(&mut self) -> Result<Vec<Watch<G>>, Failure> {
        self.holds(Law::Conservation, |walk| {
            Ok(walk.laws.conserved.iter().map(|watch| watch(&walk.game)).collect())
        })
    }

    /// Checks law 1, and draws a move while the list is at hand.
    fn progress(&mut self) -> Verdict<(Turn, Option<G::Move>)> {
        let moves = self.game.moves();
        Ok((law::progress::check(&self.game, &moves)?, self.rng.choose(&moves).copied()))
    }

    fn is_last(&mut self, turn: Turn, most_events: Option<usize>) -> Result<bool, Failure> {
        match most_events {
            _ if turn == Turn::Over => Ok(true),
            Some(most) if self.events.len() >= most => {
                Err(self
                    .failure(Law::Progress, format!("the game has not ended after {most} events")))
            }
            Some(_) => Ok(false),
            None => Ok(self.events.len() >= ENDLESS_EVENTS),
        }
    }

    fn look_closely(&mut self) -> Result<(), Failure> {
        let listed = self.holds(Law::Robustness, |walk| Ok(Listed::of(&walk.game)))?;
        self.holds(Law::Chance, |walk| law::chance::check(walk, &listed))?;
        self.holds(Law::Legality, |walk| law::legality::check(walk, &listed))?;
        self.holds(Law::Imagination, law::imagination::check)?;
        self.holds(Law::RoundTrip, |walk| law::round_trip::check(walk, &listed))
    }

    /// The next of the given `events` that the game accepts.
    fn accepted(&self, events: &mut slice::Iter<'_, EventOf<G>>) -> Verdict<Option<EventOf<G>>> {
        for &event in events {
            law::legality::agrees_on(self.laws, &self.game, event)?;
            if self.game.check(event).is_ok() {
                return Ok(Some(event));
            }
        }
        Ok(None)
    }

    /// Plays `mv` or an outcome of chance; or, with one try in `tries`, perhaps a declaration.
    fn step(&mut self, turn: Turn, mv: Option<G::Move>, tries: u64) -> Result<(), Failure> {
        let law = if mv.is_some() { Law::Legality } else { Law::Chance };
        let event = self.holds(law, |walk| {
            let event = walk.declaration(tries).or_else(|| match turn {
                Turn::Chance { outcomes } => {
                    walk.game.chance(walk.rng.below(outcomes)).map(Event::Chance)
                }
                _ => mv.map(Event::Move),
            });
            let event = event.ok_or("an outcome of chance is `None`")?;
            let checked = walk.game.check(event);
            checked
                .map(|()| event)
                .map_err(|why| format!("`{event}` is listed, but refused: {why}"))
        })?;
        self.advance(event)
    }

    fn advance(&mut self, event: EventOf<G>) -> Result<(), Failure> {
        self.events.push(event);
        self.holds(Law::Robustness, |walk| {
            walk.game.advance(event);
            Ok(())
        })
    }

    fn go_back(&mut self, len: usize, game: G) {
        self.events.truncate(len);
        self.game = game;
    }

    /// Now and then a declaration; one that ends the game only seldom, so that most are played out.
    fn declaration(&mut self, tries: u64) -> Option<EventOf<G>> {
        if self.events.len() > ENDLESS_EVENTS || self.rng.below(tries) > 0 {
            return None;
        }
        let event = Event::Declaration(*self.rng.choose(&declarations(&self.game))?);
        let ends = self.game.apply(event).ok()?.turn() == Turn::Over;
        (self.rng.below(if ends { 400 } else { 2 }) == 0).then_some(event)
    }

    /// Runs one law's `check`, in which a panic counts as a breach.
    fn holds<T>(
        &mut self,
        law: Law,
        check: impl FnOnce(&mut Self) -> Verdict<T>,
    ) -> Result<T, Failure> {
        let (law, message) = match panic::catch_unwind(AssertUnwindSafe(|| check(self))) {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(message)) => (law, message),
            Err(panic) => (
                if matches!(law, Law::Conservation | Law::Screen | Law::Encoding) {
                    law
                } else {
                    Law::Robustness
                },
                panic_message(&*panic),
            ),
        };
        Err(self.failure(law, message))
    }

    #[cold]
    fn failure(&self, law: Law, message: String) -> Failure {
        match Record::new(&self.start, self.events.iter().copied()) {
            Ok(record) => Failure::new(law, message, Some(record)),
            Err(_) => Failure::new(law, format!("{message}\n\nThe state is {:?}", self.game), None),
        }
    }
}
