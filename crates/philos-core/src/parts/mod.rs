//! The contents of the box, and the people around it. It builds on `base`.

pub mod board;
pub mod cards;
pub mod clock;
mod color;
pub mod dice;
pub(crate) mod player;
pub mod tiles;
pub(crate) mod viewer;
