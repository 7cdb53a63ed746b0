//! Playing cards: one [`Card`], a [`CardSet`] in one word, a [`CardBag`] in which cards may
//! repeat, and the [`Pack`] that they come from. [`Dealt`] and [`Held`] are for writing a card game.
//!
//! ```
//! use philos_core::{Rng, cards::{CardSet, Pack, Suit}};
//!
//! let mut deck = Pack::STANDARD.shuffled(&mut Rng::new(7));
//! let [north, south] = deck.deal(5).unwrap();
//! assert_eq!((north.len(), south.len(), deck.len()), (5, 5, 42));
//!
//! let hand: CardSet = "A♠, 10♥, 2H".parse()?;
//! assert_eq!((hand & CardSet::suit(Suit::Hearts)).to_string(), "2h Th");
//! # Ok::<(), philos_core::SyntaxError>(())
//! ```

mod bag;
mod card;
mod dealt;
mod held;
mod pack;
mod set;

pub use bag::{CardBag, CardBagIter};
pub use card::{Card, Rank, Suit};
pub use dealt::{Dealt, Misdeal};
pub use held::Held;
pub use pack::{Deck, Pack};
pub use set::{CardSet, CardSetIter};
