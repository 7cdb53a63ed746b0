//! What other programs and people make of the format, and what is told about it.

mod reading;
mod writing;

use philos_backgammon::mat::{self, ReadError};
use philos_core::{Record, import::Import};

/// The board of a `Set Pos` line at the start of a game.
const START: &str = "-b----E-C---eE---c-e----B-";

/// A file from `tests/data/mat`.
fn case(name: &str) -> String {
    let path = format!("{}/tests/data/mat/{name}.mat", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

fn import(text: impl AsRef<[u8]>) -> Import<Record, ReadError> {
    let [import] = mat::import_all(text.as_ref()).collect::<Vec<_>>().try_into().unwrap();
    import
}

fn warnings(text: &str) -> Vec<String> {
    import(text).warnings.iter().map(ToString::to_string).collect()
}
