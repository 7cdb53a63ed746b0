//! Nine men's morris: the advice for `search`, and the node for alpha-beta.

mod advice;
#[cfg_attr(not(feature = "train"), allow(unreachable_pub, reason = "the trainer shares it"))]
pub(crate) mod network;
mod node;

pub(super) use self::advice::Advice;
pub(super) use crate::alphabeta::bot;
