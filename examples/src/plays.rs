//! Every backgammon play of every roll, written as any user of the library would.

use std::hint::black_box;

use philos_backgammon::{Position, Roll};

/// Builds each position that can result from each of these `positions` and `rolls`, keeps the
/// compiler from dropping it, and returns how many there are.
pub fn expand(positions: &[Position], rolls: &[Roll]) -> u64 {
    let mut results = 0;
    for position in positions {
        for roll in rolls {
            black_box(position).for_each_move(*black_box(roll), |_, result| {
                black_box(result);
                results += 1;
            });
        }
    }
    results
}

/// Reads one position ID from each line that is not blank.
///
/// # Errors
/// The first line that is wrong, with its number.
pub fn read_positions(text: &str) -> Result<Vec<Position>, String> {
    (text.lines().zip(1u64..))
        .filter(|(line, _)| !philos_core::text::trim(line).is_empty())
        .map(|(line, number)| line.parse().map_err(|error| format!("line {number}: {error}")))
        .collect()
}
