//! Every game as an environment for reinforcement learning, by its name. All of the crate
//! `philos-env` is exported here too.
//!
//! ```
//! use philos::env::{self, Settings};
//!
//! let mut batch = env::batch("chess", "", 256, 7, Settings::default())?;
//! let (mut arrays, mut actions) = (batch.arrays(), vec![0; batch.len()]);
//! for _ in 0..10 {
//!     batch.sample(&mut actions)?;
//!     batch.step(&actions, arrays.buffers())?;
//! }
//! assert_eq!(arrays.mask.len(), 256 * 4672);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "host")]
mod against_bots;
mod any;

use philos_core::{Options, Seed};
pub use philos_env::*;

#[cfg(feature = "host")]
pub use self::against_bots::{against_bots, batch_against_bots};
pub use self::any::AnyEnv;
use crate::{Builtin, StartError, Visitor, catalogue::EncodedVisitor, presets, with_game};

/// Why a batch cannot be made.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The name or the options are wrong.
    #[error(transparent)]
    Start(#[from] StartError),
    /// The size or the seat is wrong, or no learner would ever act.
    #[error(transparent)]
    Batch(#[from] BatchError),
}

impl SetupError {
    /// A word for this kind of error that never changes, such as `bad-rules`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Start(error) => error.code(),
            Self::Batch(error) => error.code(),
        }
    }
}

/// Calls `visitor` with a new game of that name or preset, and with these options.
fn with_start<V: EncodedVisitor>(
    game: &str,
    rules: &str,
    visitor: V,
) -> Result<V::Output, StartError> {
    struct Start<'a, V>(&'a str, &'a str, V);

    impl<V: EncodedVisitor> Visitor for Start<'_, V> {
        type Output = Result<V::Output, StartError>;

        fn visit<G: Builtin>(self) -> Self::Output {
            Ok(G::new(G::Rules::changed(self.0, self.1)?)?.visit_encoded(self.2))
        }
    }

    let (game, preset) = presets::resolve(game);
    with_game(game, Start(preset, rules, visitor))?
}

/// The layout of the observation and the actions of a game or a [preset](crate::presets), with its
/// options as text.
///
/// # Errors
/// If the name or the options are wrong.
pub fn spec(game: &str, rules: &str) -> Result<Spec, StartError> {
    struct Measure;

    impl EncodedVisitor for Measure {
        type Output = Spec;

        fn visit<G: Builtin + Encode>(self, start: G) -> Spec {
            Spec::of(&start)
        }
    }

    with_start(game, rules, Measure)
}

/// A batch of `games` for self-play, of a game or a [preset](crate::presets) with its options as
/// text.
///
/// # Errors
/// If the name or the options are wrong, or [`Batch::new`] refuses.
pub fn batch(
    game: &str,
    rules: &str,
    games: usize,
    seed: impl Into<Seed>,
    settings: Settings,
) -> Result<Batch, SetupError> {
    Ok(SelfPlay(games, seed.into(), settings).of(game, rules)??)
}

struct SelfPlay(usize, Seed, Settings);

impl SelfPlay {
    /// Not generic, so that every game's batch is compiled once, here.
    fn of(self, game: &str, rules: &str) -> Result<Result<Batch, BatchError>, StartError> {
        with_start(game, rules, self)
    }
}

impl EncodedVisitor for SelfPlay {
    type Output = Result<Batch, BatchError>;

    fn visit<G: Builtin + Encode>(self, start: G) -> Self::Output {
        Batch::new(&start, self.0, self.1, self.2)
    }
}
