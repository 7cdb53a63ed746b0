//! The laws that every [`Game`] keeps, as property tests for any game: your own too.
//!
//! ```
//! use philos_core::{Game, Viewer};
//! use philos_laws::laws;
//!
//! fn test<G: Game>() {
//!     laws::<G>("").also(|game| assert!(!game.view(Viewer::Public).to_string().is_empty())).run();
//! }
//! ```
//!
//! It plays seeded random games, over random options, and checks the eight [`Law`]s along them.
//! A failure is shrunk towards the default options, and prints a record of the game up to the
//! state at fault.
//!
//! The environment variables `PHILOS_LAW_GAMES` and `PHILOS_LAW_SEED` override the number of games
//! and the seed, for a long run.

mod case;
mod failure;
mod garble;
mod law;
mod walk;

use std::{cell::RefCell, env, fmt};

use philos_core::{EventOf, Game, Viewer};
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};
use serde::{Serialize, de::DeserializeOwned};

pub use self::failure::{Failure, Law};
use self::{case::Case, walk::Walk};

/// The laws of `G`, ready to be adjusted and [`run`](Laws::run).
///
/// The options in `rules` are kept in every game, and the others are drawn at random.
pub fn laws<G: Game>(rules: &str) -> Laws<G> {
    Laws {
        rules: rules.into(),
        positions: Vec::new(),
        games: 32,
        seed: 0,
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
    }
}

type Hook<G, T> = Box<dyn Fn(&G) -> T>;
type MoveTest<G> = Box<dyn Fn(&G, <G as Game>::Move) -> bool>;
type SecretTest<G> = Box<dyn Fn(&G, <G as Game>::Chance, Viewer) -> bool>;
type StepTest<G> = Box<dyn Fn(&G, EventOf<G>, &G) -> bool>;

/// A run of the laws, and what it must be told about the game.
#[must_use = "the laws do nothing until they are run"]
pub struct Laws<G: Game> {
    rules: String,
    positions: Vec<String>,
    games: u32,
    seed: u64,
    close_events: usize,
    most_events: usize,
    invariants: Vec<Hook<G, ()>>,
    conserved: Vec<Hook<G, String>>,
    unlisted: MoveTest<G>,
    endless: Hook<G::Rules, bool>,
    secrets: Option<SecretTest<G>>,
    reveals: StepTest<G>,
    serde: Option<law::Serde<G>>,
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
    pub fn conserves<T: fmt::Debug>(mut self, stock: impl Fn(&G) -> T + 'static) -> Self {
        self.conserved.push(Box::new(move |game| format!("{:?}", stock(game))));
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
        Self { serde: Some(law::Serde::new()), ..self }
    }

    /// Checks every law.
    ///
    /// # Panics
    /// With the [`Failure`], if a law is broken.
    #[track_caller]
    pub fn run(self) {
        if let Err(failure) = self.try_run() {
            panic!("{failure}");
        }
    }

    /// Checks every law.
    ///
    /// # Errors
    /// The first law that is broken.
    ///
    /// # Panics
    /// If the options or positions that were given are wrong, or an environment variable is no number.
    pub fn try_run(self) -> Result<(), Failure> {
        let seed = from_env("PHILOS_LAW_SEED").unwrap_or(self.seed);
        let mut runner = TestRunner::new(Config {
            cases: from_env("PHILOS_LAW_GAMES").unwrap_or(self.games),
            rng_seed: RngSeed::Fixed(seed),
            max_shrink_iters: 40,
            failure_persistence: None,
            ..Config::default()
        });
        let (latest, twins) = (RefCell::new(None), RefCell::new(0));
        let outcome = runner.run(&Case::any::<G>(), |case| match Walk::play(&self, &case) {
            Ok(compared) => {
                *twins.borrow_mut() += compared;
                Ok(())
            }
            Err(failure) => {
                Err(TestCaseError::fail(latest.borrow_mut().insert(failure).message().to_owned()))
            }
        });
        let failure = match (outcome, latest.into_inner()) {
            (_, Some(failure)) => failure,
            (Err(TestError::Fail(reason, _) | TestError::Abort(reason)), None) => {
                panic!("{reason}")
            }
            (Ok(()), None) if self.secrets.is_some() && twins.into_inner() == 0 => Failure::new(
                Law::Secrecy,
                "`secrets` hid no event that could have been another".into(),
                None,
            ),
            (Ok(()), None) => return Ok(()),
        };
        Err(failure.with_seed(seed))
    }
}

fn from_env<T: std::str::FromStr>(name: &str) -> Option<T> {
    env::var(name).ok().map(|text| {
        text.parse().unwrap_or_else(|_| panic!("{name} is `{text}`, which is no number"))
    })
}

impl<G: Game> fmt::Debug for Laws<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Laws")
            .field("game", &G::NAME)
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}
