//! Chess and Chess960: the advice for `search`, and the node for alpha-beta.

mod advice;
#[cfg_attr(not(feature = "train"), allow(unreachable_pub, dead_code, unused_imports))]
pub(crate) mod evaluation;
mod exchange;
mod guess;
mod node;
#[cfg(feature = "train")]
pub(crate) mod tuning;

pub(super) use self::advice::Advice;
pub(super) use crate::alphabeta::bot;
