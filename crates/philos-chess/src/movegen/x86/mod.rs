//! The tuned paths, and the choice among them.
//!
//! `--cfg philos_cpu="avx2"` or `"portable"` in `RUSTFLAGS` rules out the faster ones, so that a
//! slower one can be measured and tested on a processor that would not choose it.
#![allow(unsafe_code, reason = "vector instructions, chosen at run time; see docs/performance.md")]

mod avx2;
mod avx512;
mod copy;
mod lanes;

use self::{avx2::Avx2, avx512::Avx512};
use super::{Moves, portable};
use crate::Position;

#[inline]
pub(super) fn list<const CAPTURES: bool>(position: &Position, moves: &mut Moves) {
    if let Some(cpu) = Avx512::detect() {
        cpu.list::<CAPTURES>(position, moves);
    } else if let Some(cpu) = Avx2::detect() {
        cpu.list::<CAPTURES>(position, moves);
    } else {
        portable::list::<CAPTURES>(position, moves);
    }
}

#[inline]
pub(super) fn count(position: &Position) -> usize {
    if let Some(cpu) = Avx512::detect() {
        cpu.count(position)
    } else if let Some(cpu) = Avx2::detect() {
        cpu.count(position)
    } else {
        portable::count(position)
    }
}

#[cfg(test)]
mod tests {
    use philos_core::Rng;

    use super::*;

    /// Compares the paths that this processor has.
    #[test]
    fn every_path_gives_the_same_moves_in_the_same_order() {
        macro_rules! answers {
            ($cpu:ident, $position:ident) => {
                (
                    Moves::build(|moves| $cpu.list::<false>(&$position, moves)),
                    Moves::build(|moves| $cpu.list::<true>(&$position, moves)),
                    $cpu.count(&$position),
                )
            };
        }
        let files = [
            include_str!("../../../tests/data/perft.tsv"),
            include_str!("../../../tests/data/moves.tsv"),
        ];
        let mut rng = Rng::new(1);
        for row in files.iter().flat_map(|file| file.lines().skip(1)) {
            let mut position: Position = row.split('\t').next().unwrap().parse().unwrap();
            for _ in 0..100 {
                let expected = (
                    Moves::build(|moves| portable::list::<false>(&position, moves)),
                    Moves::build(|moves| portable::list::<true>(&position, moves)),
                    portable::count(&position),
                );
                assert_eq!(expected.0.len(), expected.2, "{position}");
                if let Some(cpu) = Avx2::detect() {
                    assert_eq!(answers!(cpu, position), expected, "AVX2: {position}");
                }
                if let Some(cpu) = Avx512::detect() {
                    assert_eq!(answers!(cpu, position), expected, "AVX-512: {position}");
                }
                let Some(&mv) = rng.choose(&expected.0) else { break };
                position.advance(mv);
            }
        }
    }
}
