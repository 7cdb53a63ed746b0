//! One file for each law.

pub(crate) mod chance;
#[cfg(feature = "scene")]
pub(crate) mod clicks;
pub(crate) mod conservation;
#[cfg(feature = "env")]
pub(crate) mod encoding;
pub(crate) mod imagination;
pub(crate) mod legality;
pub(crate) mod progress;
pub(crate) mod robustness;
pub(crate) mod round_trip;
#[cfg(feature = "scene")]
pub(crate) mod screen;
pub(crate) mod secrecy;
