//! Gin rummy for two: draw and discard until little of your hand is unmelded, and knock.
//!
//! ```
//! use philos_core::{Player, Table};
//! use philos_rummy::{Gin, gin};
//!
//! let mut table = Table::<Gin>::new("knock=upcard".parse()?, 7)?;
//! table.send(Player(0), "pass")?;
//! table.send(Player(1), "take")?;
//!
//! // Eleven cards, and the melds that leave the least of them.
//! let hand = table.view(Player(1)).hands[1].known.distinct();
//! let worst = gin::arrange(hand).unmelded.last().unwrap();
//! assert!(table.send(Player(1), &format!("knock {worst}")).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`arrange`] and [`deadwood`] judge a hand without a game.
//!
//! # Text
//! The moves are `take`, `pass`, `stock`, `discard Kd` and `knock Kd`. Chance is `deal 1 Kh` and
//! `upcard Kh`. The declarations are `resign 1` and `flag 1`.
//!
//! # Options and rulings
//! See [`Rules`]. The ace is low only. The library arranges both hands after a knock, and makes the
//! lay-offs. Gin and an undercut each earn 25, and there are no other bonuses. A void round counts
//! as a round, and the deal passes after it too.

mod deadwood;
mod effect;
#[cfg(feature = "env")]
mod encoding;
mod error;
mod game;
mod imagine;
mod legality;
mod moves;
mod round;
mod rules;
#[cfg(feature = "scene")]
mod screen;
mod showdown;
#[cfg(feature = "alloc")]
mod text_ui;
mod view;

pub use deadwood::{arrange, deadwood};
pub use effect::Effect;
pub use error::Illegal;
pub use game::{Chance, Gin, Seen};
pub use moves::{Declaration, Move, Moves, MovesIter};
pub use round::Phase;
pub use rules::{Knock, Rules, RulesBuilder};
pub use showdown::{FinalTable, LayOff, Outcome, RoundResult};
pub use view::View;

/// How many cards a player holds between turns.
pub const HAND_SIZE: usize = 10;
const PLAYERS: u8 = 2;
/// A discard that leaves so few cards in the stock makes the round void.
const DEAD_STOCK: usize = 2;
