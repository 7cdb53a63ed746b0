//! Running the laws over many random games, or along one given game.

use std::{cell::RefCell, env, str::FromStr};

use philos_core::{EventOf, Game, Rng, Turn};
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};

use crate::{
    Failure, Law, Laws,
    case::Case,
    course::{Checked, Course},
    strangers::Strangers,
    walk::Walk,
};

/// How much a run has checked.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Summary {
    /// How many games were played.
    pub games: u64,
    /// How many of the games ended. One that need not end, or has a very high limit, is left after
    /// 3,000 events.
    pub ended: u64,
    /// How many events were played. Law 1 was checked at each.
    pub events: u64,
    /// How many states were checked against laws 2 to 7.
    pub close_states: u64,
    /// How many pairs of states were compared for law 8.
    pub twins: u64,
}

/// What a run keeps from game to game.
struct Run<G: Game> {
    summary: Summary,
    /// Events and states from other games, as gathered for the latest game that was examined in full.
    strangers: Strangers<G>,
    failure: Option<Failure>,
}

impl<G: Game> Run<G> {
    fn play(&mut self, laws: &Laws<G>, case: &Case, sample: u32) -> Result<(), Failure> {
        let (rules, modest): (G::Rules, _) = case.rules(&laws.rules);
        let mut rng = Rng::new(case.seed);
        let start = match rng.choose(&laws.positions).filter(|_| rng.below(2) == 0) {
            Some(text) => G::from_position(rules, text)
                .unwrap_or_else(|error| panic!("the laws were given `{text}`: {error}")),
            None => G::new(rules.clone()).map_err(|error| {
                let message = format!("`{rules}` can be read, but not played: {error}");
                Failure::new(Law::RoundTrip, message, None)
            })?,
        };
        let most_events = (modest && !(laws.endless)(start.rules())).then_some(laws.most_events);
        let in_full = self.summary.games.is_multiple_of(sample.into());
        if in_full {
            self.strangers = Strangers::gather(&start, STRANGE_EVENTS, &mut rng);
        }
        let walk = Walk::new(laws, start, &self.strangers, rng);
        let course = Course::Random { most_events };
        let Checked { turn, events, close_states, twins } =
            if in_full { walk.in_full(course) } else { walk.at_speed(most_events) }?;
        self.summary.games += 1;
        self.summary.ended += u64::from(turn == Turn::Over);
        self.summary.events += events as u64;
        self.summary.close_states += close_states as u64;
        self.summary.twins += twins as u64;
        Ok(())
    }
}

/// How far the games are played that supply a random game with strangers.
const STRANGE_EVENTS: usize = 400;

impl<G: Game> Laws<G> {
    /// Checks every law along random games.
    ///
    /// # Panics
    /// With the [`Failure`], if a law is broken.
    #[track_caller]
    pub fn run(&self) -> Summary {
        match self.try_run() {
            Ok(summary) => summary,
            Err(failure) => panic!("{failure}"),
        }
    }

    /// Checks every law along random games.
    ///
    /// # Errors
    /// The first law that is broken.
    ///
    /// # Panics
    /// If the options or positions that were given are wrong, or an environment variable is no number.
    pub fn try_run(&self) -> Result<Summary, Failure> {
        let seed = from_env("PHILOS_LAW_SEED").unwrap_or(self.seed);
        let sample = from_env("PHILOS_LAW_SAMPLE").unwrap_or(self.sample);
        let mut runner = TestRunner::new(Config {
            cases: from_env("PHILOS_LAW_GAMES").unwrap_or(self.games),
            rng_seed: RngSeed::Fixed(seed),
            max_shrink_iters: 40,
            failure_persistence: None,
            ..Config::default()
        });
        let run = Run { summary: Summary::default(), strangers: Strangers::NONE, failure: None };
        let run = RefCell::new(run);
        let outcome = runner.run(&Case::any::<G>(), |case| {
            let run = &mut *run.borrow_mut();
            let counted = run.summary;
            let played = run.play(self, &case, sample);
            // While a failure is shrunk, each try is examined as the game that failed was.
            if run.failure.is_some() {
                run.summary = counted;
            }
            played.map_err(|failure| {
                TestCaseError::fail(run.failure.insert(failure).message().to_owned())
            })
        });
        let Run { summary, failure, .. } = run.into_inner();
        let failure = match (outcome, failure) {
            (_, Some(failure)) => failure,
            (Err(TestError::Fail(reason, _) | TestError::Abort(reason)), None) => {
                panic!("{reason}")
            }
            (Ok(()), None) if self.secrets.is_some() && summary.twins == 0 => Failure::new(
                Law::Secrecy,
                "`secrets` hid no event that could have been another".into(),
                None,
            ),
            (Ok(()), None) => return Ok(summary),
        };
        Err(failure.with_seed(seed))
    }

    /// Checks every law along one game, from any state. An event that the game refuses must not be
    /// listed, and is passed over. The game need not end.
    ///
    /// Records, and the twins of law 8, are checked only if a record can begin with `start`.
    ///
    /// # Errors
    /// The first law that is broken.
    pub fn try_along(&self, start: &G, events: &[EventOf<G>]) -> Result<(), Failure> {
        let mut rng = Rng::new(self.seed);
        let strangers = Strangers::gather(start, events.len().clamp(16, STRANGE_EVENTS), &mut rng);
        (Walk::new(self, start.clone(), &strangers, rng).in_full(Course::Given(events.iter())))
            .map(drop)
            .map_err(|failure| failure.with_seed(self.seed))
    }
}

fn from_env<T: FromStr>(name: &str) -> Option<T> {
    env::var(name).ok().map(|text| {
        text.parse().unwrap_or_else(|_| panic!("{name} is `{text}`, which is no number"))
    })
}
