//! Sets kept as the bits of one word.

mod ordered;
mod select;
mod set;

pub use select::select;
