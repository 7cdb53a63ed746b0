//! Opponents for any [`Game`](philos_core::Game). A bot is given a view, never the state, so it cannot cheat.
//!
//! ```
//! use philos_bots::{Bot, Playouts, Search};
//! use philos_core::{Game, Table, Turn};
//!
//! fn play_out<G: Game>(table: &mut Table<G>) -> Result<(), Box<dyn std::error::Error>> {
//!     let mut bot = Search::<G, _>::with_evaluation(7, Playouts).iterations(200);
//!     while let Turn::Player(seat) = table.turn() {
//!         let event = bot.choose(&table.view(seat), seat)?.ok_or("it is to move")?;
//!         table.submit(seat, event)?;
//!     }
//!     Ok(())
//! }
//! ```
//!
//! [`Random`] plays any legal move. [`Search`] is information-set Monte Carlo tree search, and
//! judges what it finds with an [`Evaluation`]: [`Playouts`] for any game, [`Expert`] for the games
//! of Philos, or one of your own. [`Kind`] chooses a bot by its name.
//!
//! The same seed and the same views give the same choices. A later release may choose otherwise, as
//! the bots get stronger.
//!
//! # Features
//! The crate needs an allocator, and not `std`. Each game's name, such as `chess`, is a feature
//! that teaches [`Expert`] that game. None is on by default.
#![no_std]

extern crate alloc;

#[cfg(feature = "chess")]
pub mod engine;

#[cfg(any(
    feature = "chess",
    feature = "checkers",
    feature = "draughts",
    feature = "morris",
    feature = "carbomorphozis"
))]
mod alphabeta;
mod bot;
mod evaluation;
#[cfg(any(feature = "backgammon", feature = "ludo", feature = "mikado"))]
mod expectimax;
mod expert;
#[cfg(any(feature = "dominoes", feature = "maumau", feature = "rummy"))]
#[cfg_attr(
    not(all(feature = "dominoes", feature = "maumau", feature = "rummy")),
    allow(dead_code, unused_imports, reason = "each game uses a part of it")
)]
mod information_set;
mod kind;
mod level;
#[allow(dead_code, reason = "only the games whose features are on have a method")]
mod method;
mod prospects;
mod random;
mod search;
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod train;
mod value;

pub use self::{
    bot::Bot,
    evaluation::{Evaluation, Playouts, Stance},
    expert::{Expert, Studied},
    kind::Kind,
    level::Level,
    prospects::Prospects,
    random::Random,
    search::Search,
    value::{Ranked, Value},
};
