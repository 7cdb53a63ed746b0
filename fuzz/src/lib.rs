//! What each fuzz target does with its input. A broken property is a panic.
//!
//! The targets share this one library, so that each game's generic code is compiled once.

mod checks;
mod edit;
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

// The program has no library, so its modules are compiled here as well.
#[allow(dead_code)]
#[path = "../../crates/philos-cli/src/format.rs"]
mod format;
#[allow(dead_code)]
#[path = "../../crates/philos-cli/src/pipe/mod.rs"]
mod pipe;
#[path = "../../crates/philos-cli/src/sniff.rs"]
mod sniff;

pub use self::{
    histories::{mat, phh},
    laws::laws,
    moves::moves,
    options::options,
    portable::{pdn, pgn},
    positions::positions,
    records::records,
    requests::pipe,
    saved::saved,
};

/// What the program's modules expect at the root of their crate.
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
