//! Perft, the count of all move sequences of some length, written as any user of the library would.

use std::hint::black_box;

use philos_chess::Position;

/// Counts the moves of the last ply without making them.
pub fn counting(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        2 => position.moves().iter().map(|&mv| position.after(mv).count_moves() as u64).sum(),
        _ => position.moves().iter().map(|&mv| counting(&position.after(mv), depth - 1)).sum(),
    }
}

/// Makes every move of the last ply too, and keeps the compiler from dropping the result.
pub fn playing(position: &Position, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let moves = position.moves();
    if depth > 1 {
        return moves.iter().map(|&mv| playing(&position.after(mv), depth - 1)).sum();
    }
    for &mv in &moves {
        black_box(&position.after(mv));
    }
    moves.len() as u64
}
