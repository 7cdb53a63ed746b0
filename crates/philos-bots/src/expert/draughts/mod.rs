//! International, Brazilian and Russian draughts: the advice for `search`, and the node for alpha-beta.

mod advice;
mod node;

pub(super) use self::advice::Advice;
pub(super) use crate::alphabeta::bot;
