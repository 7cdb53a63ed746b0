//! Gin rummy: the advice for `search`, and the model that the four levels think with.

mod advice;
mod model;

use philos_core::Seed;
use philos_rummy::Gin;

pub(super) use self::advice::Advice;
use self::model::Round;
use crate::{Level, information_set, method::Boxed};

pub(super) fn bot(level: Level, seed: Seed) -> Boxed<Gin> {
    information_set::bot::<Round>(level, seed)
}

#[cfg(feature = "train")]
information_set::training::linear_policy!(Gin, Round);
