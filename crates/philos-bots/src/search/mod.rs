//! Information-set Monte Carlo tree search.

mod forced_win;
mod playout;
mod thought;
mod tree;
mod trial;

use alloc::vec::Vec;
use core::{fmt, num::NonZeroU32, task::Poll};

use philos_core::{Event, EventOf, Game, Invalid, Player, Rng, Seed};

use self::thought::Thought;
use crate::{Bot, Evaluation, Expert, Level, Ranked, Studied};

pub(crate) const DEFAULT_ITERATIONS: NonZeroU32 = NonZeroU32::new(1000).unwrap();

/// Information-set Monte Carlo tree search, which plays for the best place.
///
/// Each iteration imagines the hidden cards anew, follows the most promising events down a tree of
/// what this seat would see, and asks the [`Evaluation`] about the state that it comes to.
///
/// Where nothing is hidden it first tries every short way to win. It finds each win on the spot, and
/// as far as the budget goes, those in two or three moves.
///
/// It never resigns. It claims or accepts a draw when it stands worse, and makes a declaration that
/// does not end the game, such as a catch, when that helps it.
///
/// # From a frame loop
/// [`choose`](Bot::choose) thinks in one go. This gives the same choice in slices:
///
/// ```
/// use philos_bots::{Playouts, Search};
/// use philos_core::{Game, Invalid, Player};
///
/// fn think<G: Game>(view: &G::View, draw_frame: impl Fn()) -> Result<(), Invalid> {
///     let mut bot = Search::<G, _>::with_evaluation(7, Playouts);
///     bot.start(view, Player(0))?;
///     while bot.step(50).is_pending() {
///         draw_frame();
///     }
///     println!("{:?}", bot.step(0));
///     Ok(())
/// }
/// ```
#[derive(Clone)]
#[doc(alias("MCTS", "ISMCTS", "UCT"))]
pub struct Search<G: Game, E = Expert> {
    evaluation: E,
    budget: u32,
    rng: Rng,
    thought: Option<Thought<G>>,
    choice: Option<EventOf<G>>,
    /// What it has declared lately, and at which view. Where an offer that is turned down leads
    /// back to the same view, it must not be made for ever.
    declared: Vec<(G::View, G::Declaration)>,
}

impl<G: Studied> Search<G> {
    /// The bot for one of the games of Philos, with our own evaluation.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self::with_evaluation(seed, Expert)
    }
}

impl<G: Game, E: Evaluation<G>> Search<G, E> {
    /// The bot for any game. [`Playouts`](crate::Playouts) is an evaluation that suits all.
    pub fn with_evaluation(seed: impl Into<Seed>, evaluation: E) -> Self {
        Self {
            evaluation,
            budget: DEFAULT_ITERATIONS.get(),
            rng: Rng::new(seed),
            thought: None,
            choice: None,
            declared: Vec::new(),
        }
    }

    /// Sets the budget for one decision: 1,000 by default, and at least 1. Time and memory grow
    /// with it. A forced move takes none.
    #[must_use]
    pub fn iterations(self, budget: u32) -> Self {
        Self { budget: budget.max(1), ..self }
    }

    /// Sets the budget to what stands for `level` in a game that has no bot of its own: 10, 100,
    /// 2,000 or 20,000 iterations.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        self.iterations(level.pick([10, 100, 2000, 20_000]))
    }

    /// Begins to think about what `seat` does, and forgets any decision that was under way.
    ///
    /// # Errors
    /// If no state has this view, or the game has no such seat. Nothing has then changed.
    pub fn start(&mut self, view: &G::View, seat: Player) -> Result<(), Invalid> {
        let is_new = |new| !self.declared.iter().any(|(at, old)| *old == new && at == view);
        let mut rng = self.rng.clone();
        let thought = Thought::new(view, seat, self.budget, &self.evaluation, is_new, &mut rng)?;
        (self.thought, self.choice, self.rng) = (Some(thought), None, rng);
        Ok(())
    }

    /// Thinks for up to so many `iterations`. Once it is ready it gives the same as
    /// [`choose`](Bot::choose) would, until the next [`start`](Self::start).
    pub fn step(&mut self, iterations: u32) -> Poll<Option<EventOf<G>>> {
        const REMEMBERED: usize = 8;

        if let Some(thought) = &mut self.thought {
            if !thought.run(iterations, &self.evaluation, &mut self.rng) {
                return Poll::Pending;
            }
            self.choice = thought.choice();
            if let Some(Event::Declaration(declaration)) = self.choice {
                self.declared.truncate(REMEMBERED - 1);
                self.declared.insert(0, (thought.view().clone(), declaration));
            }
            self.thought = None;
        }
        Poll::Ready(self.choice)
    }
}

impl<G: Game, E: Evaluation<G>> Bot<G> for Search<G, E> {
    fn choose(&mut self, view: &G::View, seat: Player) -> Result<Option<EventOf<G>>, Invalid> {
        self.start(view, seat)?;
        loop {
            if let Poll::Ready(choice) = self.step(u32::MAX) {
                return Ok(choice);
            }
        }
    }

    /// A unit of `work` is one iteration.
    fn think(
        &mut self,
        view: &G::View,
        seat: Player,
        work: u32,
    ) -> Result<Poll<Option<EventOf<G>>>, Invalid> {
        if self.thought.as_ref().is_none_or(|thought| !thought.is_about(view, seat)) {
            self.start(view, seat)?;
        }
        Ok(self.step(work))
    }

    /// The values are [`Value::Chances`](crate::Value::Chances). A decision that is under way goes on
    /// as it would have.
    fn rank(&mut self, view: &G::View, seat: Player) -> Result<Vec<Ranked<G::Move>>, Invalid> {
        let mut rng = self.rng.clone();
        let thought = Thought::new(view, seat, self.budget, &self.evaluation, |_| false, &mut rng)?;
        Ok(thought.rank(&self.evaluation, &mut rng))
    }

    fn begin(&mut self, _: &G::View, _: Player) {
        self.thought = None;
        self.declared.clear();
    }

    fn reseed(&mut self, seed: Seed) {
        (self.rng, self.thought) = (Rng::new(seed), None);
    }
}

/// It prints no card.
impl<G: Game, E> fmt::Debug for Search<G, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Search").field("game", &G::NAME).field("iterations", &self.budget))
            .field("thinking", &self.thought.is_some())
            .finish_non_exhaustive()
    }
}
