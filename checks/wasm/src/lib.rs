//! Plays the golden games in WebAssembly, for `scripts/wasm.sh` to compare with the stored ones.

#[path = "../../../crates/philos/tests/seeded/mod.rs"]
mod seeded;

use std::ffi::{CString, c_char};

use philos::Record;

macro_rules! golden {
    ($($game:literal)+) => {
        concat!($(include_str!(concat!("../../../crates/philos/tests/golden/", $game, ".txt"))),+)
    };
}

const GOLDEN: &str = golden!(
    "backgammon" "carbomorphozis" "checkers" "chess" "dominoes"
    "ludo" "maumau" "mikado" "morris" "poker" "rummy"
);

/// The games that the options and seeds of the golden records give here, as a C string.
#[allow(unsafe_code, reason = "the host must find the function by its name")]
// SAFETY: nothing else that is linked has this name.
#[unsafe(no_mangle)]
pub extern "C" fn philos_golden_games() -> *const c_char {
    let headers = Record::read_all(GOLDEN.as_bytes()).flatten();
    let games: String = headers.map(|header| seeded::game(&header).to_string()).collect();
    CString::new(games).unwrap_or_default().into_raw()
}
