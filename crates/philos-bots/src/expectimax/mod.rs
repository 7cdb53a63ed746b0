//! Expectimax, for games of chance in which nothing is hidden.
//!
//! A game describes its [`Tree`]. A [`Search`] values one node of it, and a [`Ranking`] values the
//! moves of a decision, searching ever fewer of them ever deeper. Both can stop and go on.

mod ranking;
mod search;
#[cfg(any(feature = "backgammon", feature = "ludo"))]
#[cfg_attr(not(feature = "train"), allow(unreachable_pub, dead_code))]
pub(crate) mod weights;

#[cfg_attr(not(feature = "backgammon"), allow(unused_imports))]
pub(crate) use self::{
    ranking::{Filter, Ranking},
    search::{Budget, Expansion, Search, Tree},
};
