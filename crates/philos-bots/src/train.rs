//! What the trainers in `philos-train` share with the bots. It may change in any release.

#[cfg(any(feature = "dominoes", feature = "maumau", feature = "rummy"))]
pub use crate::information_set::{
    network as policy_network,
    training::{Example, SelfPlay},
};
