//! Many games, stepped at once.

mod buffers;
mod driver;
mod slots;
mod threads;

use alloc::{boxed::Box, string::String, vec};
use core::fmt;

use philos_core::{Game, Seed, Viewer};

pub use self::{
    buffers::{Arrays, Buffers},
    driver::{Driver, MAX_DEALS},
};
use self::{
    buffers::{Widths, check_length},
    driver::SelfPlay,
    slots::{Slot, Slots, Typed},
    threads::Threads,
};
use crate::{ActionError, BatchError, Encode, Settings, Spec};

/// Many games of one kind, which all take one action in each [`step`](Self::step).
///
/// It plays chance, and begins a new game wherever one finishes, so a seat is always to act in each.
/// What happens at index *i* depends only on the seed, *i* and the actions for *i*: not on the size of
/// the batch or the number of threads. In self-play, the first game there is dealt as at a table with
/// the seed [`seed.child(i)`](Seed::child), and a step does not allocate.
///
/// The type of the game is settled when the batch is made, and each step runs code that is compiled
/// for it.
pub struct Batch {
    slots: Box<dyn Slots>,
    games: usize,
    spec: Spec,
    settings: Settings,
    widths: Widths,
    threads: Threads,
}

#[allow(clippy::len_without_is_empty, reason = "no batch is empty")]
impl Batch {
    /// No batch has more games.
    pub const MAX_GAMES: usize = 1 << 20;

    /// So many `games` for self-play, each of which begins in `start`: mostly a new game before its
    /// deal. A game that ends before anyone is to act is passed over.
    ///
    /// # Errors
    /// If there are no games or too many, or nobody ever is to act.
    pub fn new<G: Encode>(
        start: &G,
        games: usize,
        seed: impl Into<Seed>,
        settings: Settings,
    ) -> Result<Self, BatchError> {
        let driver = |_| SelfPlay::new(start, settings);
        Self::of_drivers(start, start.players().into(), games, seed.into(), settings, driver)
    }

    /// A batch whose games are played by the `driver` of each index, which gives so many `rewards`.
    #[doc(hidden)]
    pub fn of_drivers<D: Driver>(
        start: &D::Game,
        rewards: usize,
        games: usize,
        seed: Seed,
        settings: Settings,
        driver: impl Fn(usize) -> D,
    ) -> Result<Self, BatchError> {
        if !(1..=Self::MAX_GAMES).contains(&games) {
            return Err(BatchError::Size(games));
        }
        let spec = Spec::of(start);
        let (observation, mask) = (spec.observation.len(), spec.actions.len());
        let slots = (0..games).map(|index| Slot::new(driver(index), mask)).collect();
        let slots = Box::new(Typed { start: start.clone(), slots });
        let widths = Widths { observation, mask, reward: rewards };
        let mut batch = Self { slots, games, spec, settings, widths, threads: Threads::default() };
        batch.reset(seed).map(|()| batch)
    }

    /// Begins all games anew, as a new batch with this `seed` would.
    ///
    /// # Errors
    /// If no learner ever is to act, or a bot fails.
    pub fn reset(&mut self, seed: impl Into<Seed>) -> Result<(), BatchError> {
        self.slots.reset(seed.into())
    }

    /// Writes the games as they stand, with no reward and none finished.
    ///
    /// # Errors
    /// If a buffer has the wrong length.
    pub fn observe(&self, buffers: Buffers<'_>) -> Result<(), BatchError> {
        buffers.check(self.games, self.widths)?;
        self.slots.observe(buffers, self.widths);
        Ok(())
    }

    /// Takes one of the `actions` in each game, and writes what comes of it.
    ///
    /// # Errors
    /// If a length is wrong, or an action is not legal. All that is checked before any game or buffer
    /// changes.
    pub fn step(&mut self, actions: &[u32], buffers: Buffers<'_>) -> Result<(), BatchError> {
        check_length("actions", actions.len(), self.games)?;
        buffers.check(self.games, self.widths)?;
        if let Some(game) = self.slots.first_illegal(actions) {
            let cause = ActionError::of(actions[game], &self.spec.actions);
            return Err(BatchError::Action { game, cause });
        }
        self.slots.step(actions, buffers, self.widths, &self.threads)
    }

    /// Writes a legal action for each game, with each as likely as any other. The choices follow from
    /// the seed, and have no effect on the dice and cards.
    ///
    /// # Errors
    /// If there is not room for exactly one action for each game.
    pub fn sample(&mut self, actions: &mut [u32]) -> Result<(), BatchError> {
        check_length("actions", actions.len(), self.games)?;
        self.slots.sample(actions);
        Ok(())
    }

    /// New buffers of the right lengths, which hold the games as they stand.
    pub fn arrays(&self) -> Arrays {
        let Self { games, widths, .. } = *self;
        let mut arrays = Arrays {
            observation: vec![0; games * widths.observation],
            mask: vec![false; games * widths.mask],
            player: vec![0; games],
            reward: vec![0.0; games * widths.reward],
            terminated: vec![false; games],
            truncated: vec![false; games],
            final_observation: vec![0; games * widths.observation],
        };
        self.slots.observe(arrays.buffers(), widths);
        arrays
    }

    /// Shares each step among so many `threads`; 0 is one for each core. With 1, which is the default,
    /// it runs on the caller's own.
    ///
    /// # Errors
    /// If they are more than 1,024, or the system does not start them.
    #[cfg(feature = "rayon")]
    pub fn set_threads(&mut self, threads: usize) -> Result<(), BatchError> {
        Threads::new(threads).map(|threads| self.threads = threads)
    }

    /// How many threads share a step.
    pub fn threads(&self) -> usize {
        self.threads.count()
    }

    /// How many games there are.
    pub fn len(&self) -> usize {
        self.games
    }

    /// The layout of each game's observation and actions.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The step limit and the reward.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// How many rewards each game has in a step: one for each seat, or against bots just one.
    pub fn rewards_per_game(&self) -> usize {
        self.widths.reward
    }

    /// The state of the game at `index`, with all its secrets, if there is one and it is a `G`.
    pub fn game<G: Game>(&self, index: usize) -> Option<&G> {
        self.slots.game(index)?.downcast_ref()
    }

    /// The text of what `viewer` knows of the game at `index`, if there is one.
    pub fn diagram(&self, index: usize, viewer: impl Into<Viewer>) -> Option<String> {
        self.slots.view(index, viewer.into())
    }

    /// A copy that goes on as this batch would, and shares its threads. A batch with bots has none.
    pub fn try_clone(&self) -> Option<Self> {
        let (spec, threads) = (self.spec.clone(), self.threads.clone());
        Some(Self { slots: self.slots.try_clone()?, spec, threads, ..*self })
    }
}

/// It prints no seed and no card.
impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Batch").field("game", &self.spec.game).field("games", &self.games))
            .field("settings", &self.settings)
            .finish_non_exhaustive()
    }
}
