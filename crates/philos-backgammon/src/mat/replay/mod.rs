//! Playing one game's lines through.

mod ending;
mod rows;
mod state;

pub(super) use self::state::Replay;
