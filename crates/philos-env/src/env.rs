use alloc::{string::String, vec, vec::Vec};

use philos_core::{
    Invalid, Player, Seed, Table,
    table::{Cursor, Sender},
};

use crate::{ActionError, Encode, Episode, Mask, Settings, Spec, Status};

/// One game as an environment. It checks each action, plays chance as a [`Table`] with the same seed
/// does, and keeps the history.
///
/// ```
/// use philos_chess::{Chess, Game};
/// use philos_env::{Env, Settings, Status};
///
/// let mut env = Env::new(Chess::new(Default::default())?, 7, Settings::default());
/// for text in ["f3", "e5", "g4", "Qh4#"] {
///     let action = env.actions_of(text)?[0];
///     assert!(env.mask()[action as usize]);
///     env.step(action)?;
/// }
/// assert_eq!((env.status(), env.rewards()), (Status::Terminated, &[-1.0, 1.0][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Env<G: Encode> {
    table: Table<G>,
    episode: Episode<G>,
    seed: Seed,
    settings: Settings,
    spec: Spec,
    status: Status,
    mask: Mask,
    rewards: Vec<f32>,
    history: Vec<u32>,
}

impl<G: Encode> Env<G> {
    /// An environment whose games begin in `start`, which is mostly a new game before its deal.
    pub fn new(start: G, seed: impl Into<Seed>, settings: Settings) -> Self {
        let seed = seed.into();
        let mut env = Self {
            spec: Spec::of(&start),
            rewards: vec![0.0; start.players().into()],
            table: Table::from_state(start.clone(), seed),
            episode: Episode::new(start, settings),
            seed,
            settings,
            status: Status::Running,
            mask: Mask::default(),
            history: Vec::new(),
        };
        env.catch_up(Cursor::START, false);
        if env.status != Status::Running {
            env.episode.take_rewards(&mut env.rewards);
        }
        env
    }

    /// Begins a new game, whose chance follows from `seed`.
    pub fn reset(&mut self, seed: impl Into<Seed>) {
        *self = Self::new(self.table.start().clone(), seed, self.settings);
    }

    /// Takes `action` for the seat to act, and plays the chance that follows.
    ///
    /// # Errors
    /// If the action is not legal, or the game is finished.
    pub fn step(&mut self, action: u32) -> Result<Status, ActionError> {
        self.check(action)?;
        let cursor = self.table.cursor();
        let event = self.episode.act(action);
        let is_refused = event.is_some_and(|event| self.table.submit(Sender::Host, event).is_err());
        self.history.push(action);
        self.catch_up(cursor, is_refused);
        self.episode.take_rewards(&mut self.rewards);
        Ok(self.status)
    }

    /// A table that is full refuses a legal event, or stops in a deal. That cuts the game short.
    fn catch_up(&mut self, cursor: Cursor, is_refused: bool) {
        self.episode.follow(self.table.events_since(cursor).unwrap_or_default());
        self.status = match self.episode.status() {
            Status::Running if is_refused || self.episode.player().is_none() => Status::Truncated,
            status => status,
        };
        match self.status {
            Status::Running => self.episode.mask(&mut self.mask),
            _ => self.mask.clear(),
        }
    }

    fn check(&self, action: u32) -> Result<(), ActionError> {
        match self.status {
            Status::Running if self.mask.contains(action) => Ok(()),
            Status::Running => Err(ActionError::of(action, &self.spec.actions)),
            _ => Err(ActionError::Finished),
        }
    }

    /// The seat to act, until the game is finished. The same seat may act several times running.
    pub fn player(&self) -> Option<Player> {
        self.episode.player().filter(|_| self.status == Status::Running)
    }

    /// Whether the game goes on, has ended or was cut short.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The observation of `seat`, whether or not it is to act; `None` if there is no such seat.
    pub fn observe(&self, seat: Player) -> Option<Vec<u8>> {
        (seat.0 < self.spec.players).then(|| {
            let mut bytes = vec![0; self.spec.observation.len()];
            self.episode.observe(seat, &mut bytes);
            bytes
        })
    }

    /// For each action, whether the seat to act may take it.
    pub fn mask(&self) -> Vec<bool> {
        let mut flags = vec![false; self.spec.actions.len()];
        self.mask.write(&mut flags);
        flags
    }

    /// The actions that the seat to act may take, in no particular order.
    pub fn legal(&self) -> &[u32] {
        self.mask.legal()
    }

    /// Each seat's reward for the latest step.
    pub fn rewards(&self) -> &[f32] {
        &self.rewards
    }

    /// The actions since the game began. With the seed, they give the same game again.
    pub fn history(&self) -> &[u32] {
        &self.history
    }

    /// The text of `action`: the move that it completes, as people write it, or else the part of a
    /// move that it is.
    ///
    /// # Errors
    /// If the action is not legal, or the game is finished.
    pub fn action_text(&self, action: u32) -> Result<String, ActionError> {
        self.check(action)?;
        self.episode.action_text(action).ok_or(ActionError::Finished)
    }

    /// The actions that make a move, which is given as people type it.
    ///
    /// # Errors
    /// If the text is no legal move, or no actions lead to it from here.
    pub fn actions_of(&self, text: &str) -> Result<Vec<u32>, Invalid> {
        Invalid::unless(self.status == Status::Running, ActionError::Finished)?;
        let event = self.table.game().parse(text).map_err(Invalid::new)?;
        (self.episode.actions_of(event))
            .ok_or_else(|| Invalid::new(format_args!("no actions lead to `{event}` from here")))
    }

    /// The table, with the state, the views and the record.
    pub fn table(&self) -> &Table<G> {
        &self.table
    }

    /// The layout of the observation and of the actions.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The seed of this game.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The step limit and the reward.
    pub fn settings(&self) -> Settings {
        self.settings
    }
}
