//! Mau-Mau: the advice for `search`, and the model that the four levels think with.

mod advice;
mod model;

use philos_core::Seed;
use philos_maumau::MauMau;

pub(super) use self::advice::Advice;
use self::model::Round;
use crate::{Level, information_set, method::Boxed};

pub(super) fn bot(level: Level, seed: Seed) -> Boxed<MauMau> {
    information_set::bot::<Round>(level, seed)
}

#[cfg(feature = "train")]
information_set::training::linear_policy!(MauMau, Round);
