//! Dominoes: the advice for `search`, and the model that the four levels think with.

mod advice;
mod layout;
mod model;

use philos_core::Seed;
use philos_dominoes::Dominoes;

pub(super) use self::advice::Advice;
use self::model::Round;
use crate::{Level, information_set, method::Boxed};

pub(super) fn bot(level: Level, seed: Seed) -> Boxed<Dominoes> {
    information_set::bot::<Round>(level, seed)
}

#[cfg(feature = "train")]
information_set::training::linear_policy!(Dominoes, Round);
