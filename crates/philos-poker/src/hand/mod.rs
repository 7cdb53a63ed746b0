//! The hand evaluator: the engine tier, which knows nothing of the game.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
mod category;
#[cfg(feature = "alloc")]
pub(crate) mod community;
mod key;
pub(crate) mod lanes;
mod loose;
mod low;
mod omaha;
mod ranking;
pub(crate) mod scoring;
mod tables;
mod value;
mod wilds;

pub use self::{
    category::Category,
    loose::Hand,
    low::{LowValue, Lowball},
    ranking::{BadHand, BestFive, Ranking},
    scoring::{HighValue, Strength},
    value::HandValue,
};
