//! Rummy: the advice for `search`, and the model that the four levels think with.

mod advice;
mod model;
mod policy;
mod round;

use philos_core::Seed;
use philos_rummy::Rummy;

pub(super) use self::advice::Advice;
use self::round::Round;
use crate::{Level, information_set, method::Boxed};

pub(super) fn bot(level: Level, seed: Seed) -> Boxed<Rummy> {
    information_set::bot::<Round>(level, seed)
}

#[cfg(feature = "train")]
information_set::training::self_play!(Rummy, Round);
