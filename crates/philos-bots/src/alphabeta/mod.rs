//! Alpha-beta search for the games for two that have no luck and hide nothing.
//!
//! A game gives a [`Node`], which is a position with its evaluation, and [`Searched`], which joins
//! that to the game. `tree` searches one window to one depth, `deepening` calls it for ever greater
//! depths, and `player` makes a bot of that.

mod correction;
mod deepening;
mod key;
mod node;
mod order;
mod player;
mod score;
mod table;
mod tree;

#[cfg(feature = "chess")]
pub(crate) use self::{
    deepening::{Deepening, Plan, Step},
    tree::Bias,
};
pub(crate) use self::{
    key::key_of,
    node::{Ending, Node, Selectivity},
    player::{Searched, Skill, bot},
};
