//! One random game, with the laws checked along it.

use std::panic::{self, AssertUnwindSafe};

use philos_core::{Event, EventOf, Game, Player, Record, Rng, Turn, explore};

use crate::{
    Failure, Law, Laws,
    case::Case,
    law::{self, Verdict},
};

/// How far a game that need not end is followed.
const ENDLESS_EVENTS: usize = 3000;

/// Events and states of other games, to try where they do not belong.
pub(crate) struct Strangers<G: Game> {
    pub(crate) events: Vec<EventOf<G>>,
    pub(crate) states: Vec<G>,
}

impl<G: Game> Strangers<G> {
    fn gather(starts: impl IntoIterator<Item = G>, rng: &mut Rng) -> Self {
        let (mut events, mut states) = (Vec::new(), Vec::new());
        for mut game in starts {
            for step in 0..400 {
                let moves = game.moves();
                events.extend((0..2).filter_map(|_| rng.choose(&moves)).map(|&mv| Event::Move(mv)));
                if step % 8 == 0 {
                    events.extend(
                        rng.choose(&declarations(&game)).map(|&said| Event::Declaration(said)),
                    );
                    states.push(game.clone());
                }
                let Some(event) = explore::random_event(&game, rng) else { break };
                events.push(event);
                game.advance(event);
            }
            states.push(game);
        }
        Self { events, states }
    }

    pub(crate) fn some(&self, count: usize, rng: &mut Rng) -> Vec<EventOf<G>> {
        (0..count).filter_map(|_| rng.choose(&self.events)).copied().collect()
    }

    pub(crate) fn state(&self, rng: &mut Rng) -> &G {
        &self.states[rng.below(self.states.len() as u64) as usize]
    }
}

/// The host, every player, and one who is not in the game.
pub(crate) fn declarers<G: Game>(game: &G) -> impl Iterator<Item = Option<Player>> + use<G> {
    Player::all(game.players() + 1).map(Some).chain([None])
}

pub(crate) fn declarations<G: Game>(game: &G) -> Vec<G::Declaration> {
    declarers(game).flat_map(|by| game.declarations(by)).collect()
}

pub(crate) struct Walk<'a, G: Game> {
    pub(crate) laws: &'a Laws<G>,
    pub(crate) start: G,
    /// The events that led to `game`.
    pub(crate) events: Vec<EventOf<G>>,
    pub(crate) game: G,
    pub(crate) strangers: Strangers<G>,
    pub(crate) rng: Rng,
}

impl<'a, G: Game> Walk<'a, G> {
    /// Plays the game of `case`, and returns how many twin states were compared.
    pub(crate) fn play(laws: &'a Laws<G>, case: &Case) -> Result<usize, Failure> {
        let (rules, modest): (G::Rules, _) = case.rules(&laws.rules);
        let mut rng = Rng::new(case.seed);
        let start = match rng.choose(&laws.positions).filter(|_| rng.below(2) == 0) {
            Some(text) => G::from_position(rules, text)
                .unwrap_or_else(|error| panic!("the laws were given `{text}`: {error}")),
            None => G::new(rules.clone()).map_err(|error| {
                Failure::new(
                    Law::RoundTrip,
                    format!("`{rules}` can be read, but not played: {error}"),
                    None,
                )
            })?,
        };
        let most_events = (modest && !(laws.endless)(start.rules())).then_some(laws.most_events);
        let strangers = Strangers { events: Vec::new(), states: vec![start.clone()] };
        let mut walk =
            Self { laws, game: start.clone(), start, events: Vec::new(), strangers, rng };

        // If the other games go wrong, so will this one, which can say where.
        let starts = [Some(walk.start.clone()), G::new(G::Rules::default()).ok()];
        let gather = || Strangers::gather(starts.into_iter().flatten(), &mut walk.rng);
        if let Ok(strangers) = panic::catch_unwind(AssertUnwindSafe(gather)) {
            walk.strangers = strangers;
        }
        let close_states = walk.play_out(most_events)?;
        walk.holds(Law::RoundTrip, law::round_trip::record)?;
        let twins = walk.holds(Law::Secrecy, law::secrecy::twins)?;

        // Damaged input leads on to other states, so a breach of any law could show here. This
        // comes last, to leave each breach to its own law where that can find it.
        for (len, game) in close_states.into_iter().rev() {
            walk.events.truncate(len);
            walk.game = game;
            walk.holds(Law::Robustness, law::robustness::check)?;
        }
        Ok(twins)
    }

    /// Returns the states that were looked at closely, each with the number of events before it.
    fn play_out(&mut self, most_events: Option<usize>) -> Result<Vec<(usize, G)>, Failure> {
        let mut close_states = Vec::new();
        let stock = self.holds(Law::Conservation, |walk| Ok(law::conservation::stock(walk)))?;
        loop {
            let turn = self.holds(Law::Progress, |walk| law::progress::check(&walk.game))?;
            let (len, close) = (self.events.len(), self.laws.close_events);
            let closely = len < close
                || turn == Turn::Over
                || self.rng.below(len as u64 + 1) <= close as u64 / 8;
            if closely || len < ENDLESS_EVENTS {
                self.holds(Law::Conservation, |walk| law::conservation::check(walk, &stock))?;
            }
            if closely {
                self.holds(Law::Chance, law::chance::check)?;
                self.holds(Law::Legality, law::legality::check)?;
                self.holds(Law::Imagination, law::imagination::check)?;
                self.holds(Law::RoundTrip, law::round_trip::check)?;
                close_states.push((len, self.game.clone()));
            }
            match most_events {
                _ if turn == Turn::Over => return Ok(close_states),
                Some(most) if len >= most => {
                    return self.holds(Law::Progress, |_| {
                        Err(format!("the game has not ended after {most} events"))
                    });
                }
                None if len >= ENDLESS_EVENTS => return Ok(close_states),
                _ => self.holds(Law::Robustness, Self::step)?,
            }
        }
    }

    fn step(&mut self) -> Verdict {
        let event = self.declaration().or_else(|| explore::random_event(&self.game, &mut self.rng));
        let event = event.ok_or("no event is offered")?;
        self.events.push(event);
        self.game.advance(event);
        Ok(())
    }

    /// Now and then a declaration; one that ends the game only seldom, so that most are played out.
    fn declaration(&mut self) -> Option<EventOf<G>> {
        if self.events.len() > ENDLESS_EVENTS || self.rng.below(4) > 0 {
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
                if law == Law::Conservation { law } else { Law::Robustness },
                law::panic_message(&*panic),
            ),
        };
        Err(Failure::new(law, message, Record::new(&self.start, self.events.iter().copied()).ok()))
    }
}
