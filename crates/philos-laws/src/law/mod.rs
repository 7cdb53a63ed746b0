//! One file for each law.

pub(crate) mod chance;
pub(crate) mod conservation;
pub(crate) mod imagination;
pub(crate) mod legality;
pub(crate) mod progress;
pub(crate) mod robustness;
pub(crate) mod round_trip;
pub(crate) mod secrecy;
