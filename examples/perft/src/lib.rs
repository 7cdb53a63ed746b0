//! Perft, the count of all move sequences of some length, written as any user of the library would.

use std::hint::black_box;

use philos_chess::Position;

/// Counts the moves of the last ply without making them.
pub fn counting(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        2 => position.reply_counts(&position.moves()).sum::<usize>() as u64,
        _ => position.moves().iter().map(|&mv| counting(&position.after(mv), depth - 1)).sum(),
    }
}

/// Makes every move of the last ply too, and keeps the compiler from dropping the result.
pub fn playing(position: &Position, depth: u8) -> u64 {
    let mut nodes = 0;
    match depth {
        0 => nodes = 1,
        1 => position.for_each_child(|_, child| {
            black_box(child);
            nodes += 1;
        }),
        _ => position.for_each_child(|_, child| nodes += playing(child, depth - 1)),
    }
    nodes
}
