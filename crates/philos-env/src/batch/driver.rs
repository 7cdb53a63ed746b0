//! What plays the games in one place of a batch.

use philos_core::{ChanceStream, Seed};

use crate::{BatchError, Encode, Episode, Settings, Status};

/// After so many games in a row without a decision, there is taken to be none.
pub const MAX_DEALS: usize = 1000;

/// Plays one game after another, and stops wherever a learner is to act.
pub trait Driver: Send + Sync + Sized + 'static {
    /// The game.
    type Game: Encode;

    /// The game in progress.
    fn episode(&self) -> &Episode<Self::Game>;

    /// Has all games from the next one on follow from `seed`.
    fn reseed(&mut self, seed: Seed);

    /// Begins the next game from `start` in which a learner has something to decide.
    ///
    /// # Errors
    /// If there is none, or a bot fails.
    fn restart(&mut self, start: &Self::Game) -> Result<(), BatchError>;

    /// Takes a legal action, plays on until a learner is to act again, and writes the rewards.
    ///
    /// # Errors
    /// If a bot fails.
    fn step(&mut self, action: u32, rewards: &mut [f32]) -> Result<Status, BatchError>;

    /// A copy, if one can be made.
    fn try_clone(&self) -> Option<Self> {
        None
    }
}

/// The caller acts for every seat.
#[derive(Clone)]
pub(super) struct SelfPlay<G: Encode> {
    episode: Episode<G>,
    /// One stream serves all the games in turn, as keying a new one costs more than a short game.
    chance: ChanceStream,
    settings: Settings,
}

impl<G: Encode> SelfPlay<G> {
    pub(super) fn new(start: &G, settings: Settings) -> Self {
        let episode = Episode::new(start.clone(), settings);
        Self { episode, chance: ChanceStream::new(0), settings }
    }
}

impl<G: Encode> Driver for SelfPlay<G> {
    type Game = G;

    #[inline]
    fn episode(&self) -> &Episode<G> {
        &self.episode
    }

    fn reseed(&mut self, seed: Seed) {
        self.chance = ChanceStream::new(seed);
    }

    fn restart(&mut self, start: &G) -> Result<(), BatchError> {
        for _ in 0..MAX_DEALS {
            self.episode.restart(start, self.settings);
            self.episode.settle(&mut self.chance);
            if self.episode.player().is_some() {
                return Ok(());
            }
        }
        Err(BatchError::NoDecision)
    }

    #[inline]
    fn step(&mut self, action: u32, rewards: &mut [f32]) -> Result<Status, BatchError> {
        if let Some(event) = self.episode.act(action) {
            self.episode.advance(event);
            self.episode.settle(&mut self.chance);
        }
        self.episode.take_rewards(rewards);
        Ok(self.episode.status())
    }

    fn try_clone(&self) -> Option<Self> {
        Some(self.clone())
    }
}
