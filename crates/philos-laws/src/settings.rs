//! What a run is told about the game.

use std::fmt;

use philos_core::{EventOf, Game, Player, Rng, Table, Viewer, table::Cursor};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    serde_checks::Serde,
    watch::{Watch, watcher},
};

/// The laws of `G`, ready to be adjusted and [`run`](Laws::run).
///
/// The options in `rules` are kept in every game, and the others are drawn at random.
pub fn laws<G: Game>(rules: &str) -> Laws<G> {
    Laws {
        rules: rules.into(),
        positions: Vec::new(),
        games: 32,
        seed: 0,
        sample: 1,
        close_events: 120,
        most_events: 1_000_000,
        invariants: Vec::new(),
        conserved: Vec::new(),
        unlisted: Box::new(|_, _| false),
        endless: Box::new(|_| false),
        secrets: None,
        reveals: Box::new(|before, _, after| {
            before.round() != after.round() || after.ending().is_some()
        }),
        serde: None,
        screen: None,
        encoding: None,
    }
}

type Hook<G, T> = Box<dyn Fn(&G) -> T>;
type MoveTest<G> = Box<dyn Fn(&G, <G as Game>::Move) -> bool>;
type SecretTest<G> = Box<dyn Fn(&G, <G as Game>::Chance, Viewer) -> bool>;
/// It is given the start, the events and some strangers, and tells after how many events it fails.
type ScreenCheck<G> =
    Box<dyn Fn(&G, &[EventOf<G>], &[EventOf<G>], &mut Rng) -> Result<(), (usize, String)>>;
/// It is given the start, the events and about how many states to check before the last.
type EncodingCheck<G> = fn(&G, &[EventOf<G>], u64, &mut Rng) -> Result<(), (usize, String)>;
type StepTest<G> = Box<dyn Fn(&G, EventOf<G>, &G) -> bool>;

/// A run of the laws, and what it must be told about the game.
#[must_use = "the laws do nothing until they are run"]
pub struct Laws<G: Game> {
    pub(crate) rules: String,
    pub(crate) positions: Vec<String>,
    pub(crate) games: u32,
    pub(crate) seed: u64,
    pub(crate) sample: u32,
    pub(crate) close_events: usize,
    pub(crate) most_events: usize,
    pub(crate) invariants: Vec<Hook<G, ()>>,
    pub(crate) conserved: Vec<Hook<G, Watch<G>>>,
    pub(crate) unlisted: MoveTest<G>,
    pub(crate) endless: Hook<G::Rules, bool>,
    pub(crate) secrets: Option<SecretTest<G>>,
    pub(crate) reveals: StepTest<G>,
    pub(crate) serde: Option<Serde<G>>,
    pub(crate) screen: Option<ScreenHooks<G>>,
    pub(crate) encoding: Option<EncodingHooks<G>>,
}

/// The checks that need the game to be `Encode`.
pub(crate) struct EncodingHooks<G: Game> {
    pub(crate) check: EncodingCheck<G>,
    pub(crate) learner: fn(&G) -> Box<dyn Learner<G>>,
    pub(crate) differs: fn(&[Told], &[Told]) -> Option<String>,
}

/// A named part of an observation, or the mask.
pub(crate) type Told = (&'static str, Vec<u32>);

/// Follows a game as a learner does.
pub(crate) trait Learner<G: Game> {
    fn follow(&mut self, events: &[EventOf<G>]);

    /// All that `seat` is given.
    fn told(&self, seat: Player) -> Vec<Told>;
}

/// The checks that need the game to be a `Screen`.
pub(crate) struct ScreenHooks<G: Game> {
    pub(crate) check: ScreenCheck<G>,
    /// All that a viewer is shown, and is told since a cursor.
    pub(crate) shown: fn(&Table<G>, Viewer, Cursor) -> String,
}

impl<G: Game> Laws<G> {
    /// How many games are played; 32 by default.
    pub fn games(self, games: u32) -> Self {
        Self { games, ..self }
    }

    /// The seed of the whole run; 0 by default.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// For a long run: only the first game of every so many is examined in full; 1 by default.
    ///
    /// The others are played at speed. At each of their events, law 1 is checked and `check` must
    /// accept the event. What the game [`conserves`](Self::conserves) is counted at every 16th
    /// state and the last. One state of each, drawn at random, is checked against laws 2 to 7 and 10.
    pub fn sample(self, one_game_in: u32) -> Self {
        Self { sample: one_game_in, ..self }
    }

    /// For how many events from the start every law is checked at every state; 120 by default.
    /// After that the slow checks are made at ever fewer states, and at the last.
    pub fn close_events(self, close_events: usize) -> Self {
        Self { close_events, ..self }
    }

    /// Within how many events a game of random play must end; a million by default.
    pub fn most_events(self, most_events: usize) -> Self {
        Self { most_events, ..self }
    }

    /// Positions, as text, from which half of the games start.
    pub fn positions(self, positions: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { positions: positions.into_iter().map(Into::into).collect(), ..self }
    }

    /// An invariant of the game's own, which panics at a state that breaks it.
    pub fn also(mut self, invariant: impl Fn(&G) + 'static) -> Self {
        self.invariants.push(Box::new(invariant));
        self
    }

    /// Something that stays the same throughout a game, such as all its cards or its chips.
    pub fn conserves<T>(mut self, stock: impl Fn(&G) -> T + 'static) -> Self
    where
        T: PartialEq + fmt::Debug + 'static,
    {
        self.conserved.push(Box::new(watcher(stock)));
        self
    }

    /// Which moves are legal although [`Game::moves`] does not list them, such as a bet of any size.
    pub fn unlisted(self, is_legal: impl Fn(&G, G::Move) -> bool + 'static) -> Self {
        Self { unlisted: Box::new(is_legal), ..self }
    }

    /// Under which options random play need not end, because a limit is off.
    pub fn endless(self, may_not_end: impl Fn(&G::Rules) -> bool + 'static) -> Self {
        Self { endless: Box::new(may_not_end), ..self }
    }

    /// Which chance events a viewer may not see, asked of the state before the event. A game that
    /// hides anything must say so here. Answer from the rules: asking [`Game::see`] would let
    /// a leak there pass.
    pub fn secrets(self, is_hidden: impl Fn(&G, G::Chance, Viewer) -> bool + 'static) -> Self {
        Self { secrets: Some(Box::new(is_hidden)), ..self }
    }

    /// Which steps may rightly give secrets away, given the state before, the event and the state
    /// after. By default: those that end a round or the game.
    pub fn reveals(self, is_revealing: impl Fn(&G, EventOf<G>, &G) -> bool + 'static) -> Self {
        Self { reveals: Box::new(is_revealing), ..self }
    }

    /// Checks the serde forms too, in JSON and postcard, and tries views that are edited at random.
    pub fn with_serde(self) -> Self
    where
        G: Serialize + DeserializeOwned,
        G::Rules: Serialize + DeserializeOwned,
        G::Move: Serialize + DeserializeOwned,
        G::View: Serialize + DeserializeOwned,
        G::Seen: Serialize + DeserializeOwned,
    {
        Self { serde: Some(Serde::new()), ..self }
    }

    /// Checks law 9 too, and has law 8 compare scenes and happenings. It needs the feature `scene`.
    ///
    /// # Panics
    /// If one of the game's catalogues is not Fluent.
    #[cfg(feature = "scene")]
    pub fn with_screen(self) -> Self
    where
        G: philos_scene::Screen,
    {
        use crate::law::screen::{Reader, shown};

        let reader = Reader::new(G::CATALOGUES).unwrap_or_else(|error| panic!("{error}"));
        let check: ScreenCheck<G> = Box::new(move |start, events, strangers, rng| {
            reader.check(start, events, strangers, rng)
        });
        Self { screen: Some(ScreenHooks { check, shown }), ..self }
    }

    /// Checks law 10 too, and has law 8 compare observations and masks. It needs the feature `env`.
    #[cfg(feature = "env")]
    pub fn with_encoding(self) -> Self
    where
        G: philos_env::Encode,
    {
        use crate::law::encoding::{check, differs, learner};

        Self { encoding: Some(EncodingHooks { check, learner, differs }), ..self }
    }
}

impl<G: Game> fmt::Debug for Laws<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Laws")
            .field("game", &G::NAME)
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}
