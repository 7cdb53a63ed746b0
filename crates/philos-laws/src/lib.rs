//! The laws that every [`Game`](philos_core::Game) keeps, as property tests for any game: your own too.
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
//! It plays seeded random games, over random options, and checks the [`Law`]s along them.
//! A failure is shrunk towards the default options, and prints a record of the game up to the
//! state at fault.
//!
//! # A long run
//! The environment variables `PHILOS_LAW_GAMES`, `PHILOS_LAW_SEED` and `PHILOS_LAW_SAMPLE` override
//! [`games`](Laws::games), [`seed`](Laws::seed) and [`sample`](Laws::sample).
//!
//! # A game that you choose
//! [`Laws::try_along`] checks the laws along given events: those of a record that once failed, or
//! a fuzzer's.
//!
//! # Features
//! `scene` gives `Laws::with_screen`, for a game that draws itself. `env` gives
//! `Laws::with_encoding`, for one that can be learned.

mod case;
mod course;
mod failure;
mod garble;
mod law;
mod listed;
mod run;
mod serde_checks;
mod settings;
mod strangers;
mod verdict;
mod walk;
mod watch;

pub use self::{
    failure::{Failure, Law},
    run::Summary,
    settings::{Laws, laws},
};
