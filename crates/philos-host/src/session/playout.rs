//! Playing a copy of the game to its end, at full speed.

use core::task::Poll;

use philos_bots::Kind;
use philos_core::{ChanceStream, Event, EventOf, Player, Rng, Seed, Turn};

use super::{Done, Session};
use crate::{Hostable, Occupant, SessionError, bots::Bots};

/// Where a game that was played out has got to.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Playout<G> {
    /// The last state. It is over, unless the limit came first.
    pub game: G,
    /// How many events were played.
    pub events: u64,
}

impl<G> Playout<G> {
    /// This playout with `convert` applied to its state.
    pub fn map<T>(self, convert: impl FnOnce(G) -> T) -> Playout<T> {
        Playout { game: convert(self.game), events: self.events }
    }
}

impl<G: Hostable> Session<G> {
    /// Has the bots play a copy of the game to its end, or for `most_events`, with the dice and
    /// choices that follow from `seed`. It keeps no history and no clock, so this is the way to
    /// simulate many games; one session serves any number of threads.
    ///
    /// To have each copy dealt its own cards, begin the session with a manual dealer. The chance is
    /// then what a table with that seed would deal.
    ///
    /// # Errors
    /// Unless every seat has a bot with a name.
    #[doc(alias("simulate", "rollout"))]
    pub fn play_out(&self, seed: Seed, most_events: u64) -> Done<G, Playout<G>> {
        let (mut bots, mut anyone_thinks) = (Bots::none(), false);
        for (seat, &occupant) in Player::all(self.game().players()).zip(&self.occupants) {
            match occupant {
                // A random seat looks at nothing but its list of moves, and so needs no view.
                Occupant::Bot(Kind::Random) => {}
                Occupant::Bot(kind) => {
                    bots.set(seat, Some(G::bot(kind, seed.child(seat.0.into()))));
                    anyone_thinks = true;
                }
                _ => return Err(SessionError::NotABot(seat)),
            }
        }
        bots.each().for_each(|seated| seated.catch_up(&self.table));

        let (mut game, mut events) = (self.game().clone(), 0);
        let (mut chance, mut rng) = (ChanceStream::new(seed), Rng::new(seed));
        while events < most_events {
            let event = match game.turn() {
                Turn::Player(_) => {
                    let thought = if anyone_thinks { decide(&mut bots, &game)? } else { None };
                    thought.or_else(|| rng.choose(&game.moves()).copied().map(Event::Move))
                }
                Turn::Chance { outcomes } => game.chance(chance.pick(outcomes)).map(Event::Chance),
                Turn::Over => None,
            };
            let Some(event) = event else { break };
            if anyone_thinks {
                bots.each().for_each(|seated| seated.observe(&game, event));
            }
            game.advance(event);
            events += 1;
        }
        Ok(Playout { game, events })
    }
}

#[inline(never)]
fn decide<G: Hostable>(bots: &mut Bots<G>, game: &G) -> Done<G, Option<EventOf<G>>> {
    bots.start_over();
    loop {
        if let Poll::Ready(chosen) = bots.think(game, u32::MAX, |_, _| ())? {
            return Ok(chosen.map(|(_, event)| event));
        }
    }
}
