//! What the bots of the four levels share, whatever their method of thinking.

use alloc::{boxed::Box, vec::Vec};
use core::task::Poll;

use philos_core::{Event, EventOf, Game, Invalid, Player, Rng, Seed, Turn, table::Actor};

use crate::{Bot, Ranked};

/// A bot of any type.
pub(crate) type Boxed<G> = Box<dyn Bot<G> + Send + Sync>;

/// What a decision is for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Purpose {
    /// One move is to be played. It comes first in the ranking, and the others may be left out.
    Play,
    /// Every listed move is to be valued, without the mistakes or the bluffs of play.
    Analysis,
}

/// What a [`Method`] is asked about.
pub(crate) struct Question<'a, G: Game> {
    pub(crate) view: &'a G::View,
    /// Some state that has the view. What the view hides is made up.
    pub(crate) game: &'a G,
    pub(crate) seat: Player,
}

/// A way to find moves, such as alpha-beta search.
pub(crate) trait Method<G: Game>: Send + Sync + 'static {
    /// One decision that is under way. It owns the large tables, so an idle bot holds none, and a
    /// game that is loaded goes on as it would have.
    type Decision: Send + Sync;

    /// Begins to think, for a seat that is to move.
    fn start(&self, question: &Question<G>, purpose: Purpose, rng: &mut Rng) -> Self::Decision;

    /// Does up to so much `work`, in units of some microseconds. The ranking has the best move
    /// first, is never empty, and does not depend on how the work was sliced.
    fn step(
        &self,
        decision: &mut Self::Decision,
        work: u32,
        rng: &mut Rng,
    ) -> Poll<Vec<Ranked<G::Move>>>;

    /// What the seat declares, at little cost. If it is to move, `best` is the move that it would
    /// otherwise play.
    fn declare(
        &self,
        question: &Question<G>,
        best: Option<Ranked<G::Move>>,
        rng: &mut Rng,
    ) -> Option<G::Declaration> {
        let _ = (question, best, rng);
        None
    }

    /// Tells the method where the game starts for `seat`; see [`Bot::begin`].
    fn begin(&mut self, view: &G::View, seat: Player) {
        let _ = (view, seat);
    }

    /// Tells the method of an event that its seat saw; see [`Bot::observe`].
    fn observe(&mut self, actor: Actor, seen: &G::Seen) {
        let _ = (actor, seen);
    }
}

/// The bot that thinks by `method`.
pub(crate) fn bot<G: Game>(method: impl Method<G>, seed: Seed) -> Boxed<G> {
    Box::new(Thinker { method, rng: Rng::new(seed), pending: None })
}

struct Thinker<G: Game, M: Method<G>> {
    method: M,
    rng: Rng,
    pending: Option<Box<Pending<G, M::Decision>>>,
}

struct Pending<G: Game, D> {
    view: G::View,
    game: G,
    seat: Player,
    decision: D,
}

impl<G: Game, M: Method<G>> Thinker<G, M> {
    fn imagine(&mut self, view: &G::View, seat: Player) -> Result<G, Invalid> {
        let game = G::imagine(view, &mut self.rng)?;
        seat.among(game.players())?;
        Ok(game)
    }
}

impl<G: Game, M: Method<G>> Bot<G> for Thinker<G, M> {
    fn choose(&mut self, view: &G::View, seat: Player) -> Result<Option<EventOf<G>>, Invalid> {
        self.pending = None;
        loop {
            if let Poll::Ready(choice) = self.think(view, seat, u32::MAX)? {
                return Ok(choice);
            }
        }
    }

    fn think(
        &mut self,
        view: &G::View,
        seat: Player,
        work: u32,
    ) -> Result<Poll<Option<EventOf<G>>>, Invalid> {
        let mut pending = match self.pending.take() {
            Some(pending) if pending.seat == seat && pending.view == *view => pending,
            _ => {
                let game = self.imagine(view, seat)?;
                let question = Question { view, game: &game, seat };
                if game.turn() != Turn::Player(seat) {
                    let said = self.method.declare(&question, None, &mut self.rng);
                    return Ok(Poll::Ready(said.map(Event::Declaration)));
                }
                let decision = self.method.start(&question, Purpose::Play, &mut self.rng);
                Box::new(Pending { view: view.clone(), game, seat, decision })
            }
        };
        let Poll::Ready(ranking) = self.method.step(&mut pending.decision, work, &mut self.rng)
        else {
            self.pending = Some(pending);
            return Ok(Poll::Pending);
        };
        let (question, best) = (Question { view, game: &pending.game, seat }, ranking.first());
        let said = self.method.declare(&question, best.copied(), &mut self.rng);
        Ok(Poll::Ready(said.map(Event::Declaration).or(best.map(|best| Event::Move(best.mv)))))
    }

    fn rank(&mut self, view: &G::View, seat: Player) -> Result<Vec<Ranked<G::Move>>, Invalid> {
        let game = self.imagine(view, seat)?;
        if game.turn() != Turn::Player(seat) {
            return Ok(Vec::new());
        }
        let question = Question { view, game: &game, seat };
        let mut decision = self.method.start(&question, Purpose::Analysis, &mut self.rng);
        loop {
            if let Poll::Ready(ranking) = self.method.step(&mut decision, u32::MAX, &mut self.rng) {
                return Ok(ranking);
            }
        }
    }

    fn begin(&mut self, view: &G::View, seat: Player) {
        self.pending = None;
        self.method.begin(view, seat);
    }

    fn observe(&mut self, actor: Actor, seen: &G::Seen) {
        self.pending = None;
        self.method.observe(actor, seen);
    }

    fn reseed(&mut self, seed: Seed) {
        (self.rng, self.pending) = (Rng::new(seed), None);
    }
}
