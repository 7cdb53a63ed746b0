//! What each fuzz target does with its input. A broken property is a panic.
//!
//! The targets share this one library, so that each game's generic code is compiled once.

mod checks;
mod edit;
mod files;
mod histories;
mod input;
mod laws;
mod moves;
mod options;
mod portable;
mod positions;
mod records;
mod requests;
mod saved;
mod sessions;

pub use self::{
    files::files,
    histories::{mat, phh},
    laws::laws,
    moves::moves,
    options::options,
    portable::{pdn, pgn},
    positions::positions,
    records::records,
    requests::pipe,
    saved::saved,
    sessions::sessions,
};
