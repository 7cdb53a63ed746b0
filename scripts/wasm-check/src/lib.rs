//! Plays the golden games in WebAssembly, for `scripts/wasm.sh` to compare with the stored ones.

#[path = "../../../crates/philos/tests/seeded/mod.rs"]
mod seeded;

use std::ffi::{CString, c_char};

use philos::{Record, chess::Position};

macro_rules! golden {
    ($($name:ident: $game:ty,)*) => {
        concat!($(include_str!(concat!("../../../crates/philos/tests/golden/", stringify!($name), ".txt"))),*)
    };
}

const GOLDEN: &str = philos::__each_game!(golden);

/// The games that the options and seeds of the golden records give here, as a C string.
#[allow(unsafe_code, reason = "the host must find the function by its name")]
// SAFETY: nothing else that is linked has this name.
#[unsafe(no_mangle)]
pub extern "C" fn philos_golden_games() -> *const c_char {
    let mut headers: Vec<_> = Record::read_all(GOLDEN.as_bytes()).flatten().collect();
    headers.sort_by(|a, b| a.game().cmp(b.game()));
    let games: String = headers.iter().map(|header| seeded::game(header).to_string()).collect();
    CString::new(games).unwrap_or_default().into_raw()
}

/// Checks the smaller of the published perft counts of chess, and tells how many those are.
///
/// # Panics
/// If one is wrong, or there is none.
#[allow(unsafe_code, reason = "the host must find the function by its name")]
// SAFETY: nothing else that is linked has this name.
#[unsafe(no_mangle)]
pub extern "C" fn philos_check_perft() -> usize {
    let mut checked = 0;
    for row in include_str!("../../../crates/philos-chess/tests/data/perft.tsv").lines().skip(1) {
        let [fen, depth, nodes] = Vec::from_iter(row.split('\t')).try_into().unwrap();
        let (position, nodes): (Position, u64) = (fen.parse().unwrap(), nodes.parse().unwrap());
        if nodes < 200_000 {
            assert_eq!(position.perft(depth.parse().unwrap()), nodes);
            checked += 1;
        }
    }
    assert!(checked > 0);
    checked
}
