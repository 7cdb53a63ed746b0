//! What the models of rummy and gin share.

mod patterns;
mod pile;

pub(super) use self::{
    patterns::{ACES, Patterns, sum, value},
    pile::Pile,
};
