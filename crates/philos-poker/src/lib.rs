//! Poker for two to ten: hold'em, Omaha, stud, draw and lowball in twelve [variants](Variant), with
//! four betting structures, exact side pots, a fast hand evaluator and equities.
//!
//! ```
//! use philos_core::{Game, Player, Table};
//! use philos_poker::Poker;
//!
//! let mut table = Table::<Poker>::new("variant=holdem players=3".parse()?, 7)?;
//! let choices = table.view(Player(2)).choices.unwrap();
//! assert_eq!((choices.call, choices.raise.unwrap().least), (2, 4));
//!
//! table.send(Player(2), "raise 7")?;
//! table.send(Player(0), "fold")?;
//! table.send(Player(1), "fold")?;
//! assert_eq!(table.game().scores()[..], [-1, -2, 3]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Ranking hands
//! The evaluator needs no game. [`HandValue::of`] ranks loose cards, a [`Hand`] takes them one at
//! a time, and a [`Ranking`] adds a wild rank, short decks, skip straights and the best five cards.
//! [`HandValue::of_each`] ranks many hands with vector instructions, [`HandValue::omaha`] ranks
//! Omaha, and [`LowValue`] the low hands. The module `equity` gives a range's share of the pot.
//!
//! ```
//! use philos_core::cards::Deck;
//! use philos_poker::HandValue;
//!
//! let wheel = HandValue::of(&"As 2d 3c 4h 5s Kd Kh".parse::<Deck>()?);
//! let aces = HandValue::of(&"Ac Ad Jk 9h 4s".parse::<Deck>()?);
//! assert!(wheel > aces);
//! assert_eq!(aces.to_string(), "three of a kind, aces");
//! # Ok::<(), philos_core::SyntaxError>(())
//! ```
//!
//! # Text
//! The moves are `check`, `call`, `fold`, `bet 10`, `raise 30` (to 30), `stand`, `discard 2c 7d`,
//! `discard 2c open`, `swap 2c 7d for Ks Ah`, `bring-in`, `show Kd Ah` and `muck`. Chance is `deal 1 Kh`,
//! `show 1 Kh` and `board Kh`. The declarations are `resign 1` and `flag 1`.
//!
//! Every legal amount is accepted, and [`Choices`] says which those are. The list of moves holds
//! only the least, half the pot, the pot and the most.
//!
//! # Options and rulings
//! See [`Rules`]. The stakes are table stakes: uncalled chips go back, and pots are cut at the
//! totals of those still in. Odd chips go to the winners from the dealer's left. An all-in for less
//! than a full raise does not let those who have acted raise again. No cards are burned.
//!
//! # Features
//! The rules never allocate, and the compiler builds the evaluator's 300 KB of tables. `std`
//! (default) and `alloc` turn on the same features of `philos-core`, and give the module `equity`;
//! `serde` gives `Serialize` and `Deserialize`; `phh` gives the module of that name, for hand
//! histories, with a TOML parser.
//! `schema` adds `JsonSchema` of schemars 1 for the view.
//!
//! `env` implements `Encode` of `philos-env`, for learning, and needs an allocator.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(all(feature = "std", feature = "phh"))]
extern crate std;

#[cfg(feature = "alloc")]
pub mod equity;
#[cfg(feature = "phh")]
pub mod phh;

mod betting;
mod canonical;
mod cards;
mod chance;
mod elimination;
#[cfg(feature = "env")]
mod encoding;
mod ending;
mod error;
mod game;
mod hand;
mod imagine;
mod moves;
mod order;
mod phase;
mod pot;
mod result;
mod round;
mod rules;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "scene")]
mod screen;
mod seat;
mod shorthand;
mod spot;
mod stakes;
#[cfg(feature = "alloc")]
mod text_ui;
mod view;

pub use betting::{Amounts, Betting, Choices};
pub use cards::Cards;
pub use chance::{Chance, Place};
pub use elimination::{Elimination, Eliminations};
pub use ending::Ending;
pub use error::Illegal;
pub use game::{Poker, Seen};
pub use hand::{
    BadHand, BestFive, Category, Hand, HandValue, HighValue, LowValue, Lowball, Ranking, Strength,
};
pub use moves::{Declaration, Effect, Move, Moves, MovesIter};
pub use order::DealingOrder;
pub use phase::Phase;
pub use philos_core::cards::{Card, CardBag, CardSet, Held, Rank, Suit};
pub use pot::{Pot, Pots};
pub use result::{RoundResult, Shown};
pub use rules::{
    Bets, Blinds, DeadAntes, Exchange, Level, Levels, Opening, Reshuffle, Rules, RulesBuilder,
    Rulings, Structure, Variant, Wild,
};
pub use seat::{Seat, Status};
pub use view::View;

#[doc(no_inline)]
pub use philos_core::{self, Game, Player};

/// The most players of a game.
pub const MOST_PLAYERS: usize = 10;
