//! What the trainers in `philos-train` share with the bots. It may change in any release.

#[cfg(any(feature = "dominoes", feature = "maumau", feature = "rummy"))]
pub use crate::information_set::training::LinearPolicy;
#[cfg(feature = "dominoes")]
pub use philos_dominoes::Dominoes;
#[cfg(feature = "maumau")]
pub use philos_maumau::MauMau;
#[cfg(feature = "rummy")]
pub use philos_rummy::{Gin, Rummy};
