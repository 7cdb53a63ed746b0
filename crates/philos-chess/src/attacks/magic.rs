//! Sliding attacks by one look-up. Multiplying the blockers by a square's factor gathers them in
//! the top bits, which index that square's part of the table.

use philos_core::board::{Bitboard, Direction, Square};

use super::{factors, slide::slide};

const ENTRIES: usize = 5248 + 102_400;

#[derive(Clone, Copy)]
struct Magic {
    mask: u64,
    factor: u64,
    shift: u32,
    offset: u32,
}

impl Magic {
    #[inline]
    const fn index(&self, occupied: u64) -> usize {
        self.offset as usize
            + ((occupied & self.mask).wrapping_mul(self.factor) >> self.shift) as usize
    }
}

pub(super) struct Tables {
    /// For bishops, then for rooks.
    magics: [[Magic; 64]; 2],
    attacks: [u64; ENTRIES],
}

const KINDS: [([Direction; 4], [u64; 64]); 2] =
    [(Direction::DIAGONAL, factors::BISHOP), (Direction::ORTHOGONAL, factors::ROOK)];

/// The squares on which a piece would shorten the ray: all but its last.
const fn blocking(from: Square, way: Direction) -> u64 {
    slide(from, &[way], 0) & Bitboard::FULL.shift(way.opposite()).bits()
}

/// Every different way to block a ray is given by its first blocker, and the compiler is a slow
/// interpreter. So the plain rule runs once for each blocker, and not for each entry.
#[allow(long_running_const_eval)]
pub(super) static TABLES: Tables = {
    let blank = Magic { mask: 0, factor: 0, shift: 0, offset: 0 };
    let mut tables = Tables { magics: [[blank; 64]; 2], attacks: [0; ENTRIES] };
    let (mut i, mut offset) = (0, 0);
    while i < 128 {
        let (from, (ways, factors)) = (Square::ALL[i % 64], &KINDS[i / 64]);
        let reach = slide(from, ways, 0);
        let mask = blocking(from, ways[0])
            | blocking(from, ways[1])
            | blocking(from, ways[2])
            | blocking(from, ways[3]);
        let magic = Magic { mask, factor: factors[i % 64], shift: mask.count_zeros(), offset };

        let mut past_one = [0; 64];
        let mut rest = mask;
        while rest != 0 {
            past_one[rest.trailing_zeros() as usize] =
                slide(from, ways, rest & rest.wrapping_neg());
            rest &= rest - 1;
        }

        // Subsets come in rising order, so the one without its lowest blocker is already there.
        tables.attacks[magic.index(0)] = reach;
        let mut blockers = mask & mask.wrapping_neg();
        while blockers != 0 {
            let others = tables.attacks[magic.index(blockers & (blockers - 1))];
            tables.attacks[magic.index(blockers)] =
                others & past_one[blockers.trailing_zeros() as usize];
            blockers = blockers.wrapping_sub(mask) & mask;
        }

        tables.magics[i / 64][i % 64] = magic;
        offset += 1 << mask.count_ones();
        i += 1;
    }
    assert!(offset as usize == ENTRIES);
    tables
};

#[inline]
pub(super) fn bishop(from: Square, occupied: u64) -> u64 {
    TABLES.attacks[TABLES.magics[0][from.index()].index(occupied)]
}

#[inline]
pub(super) fn rook(from: Square, occupied: u64) -> u64 {
    TABLES.attacks[TABLES.magics[1][from.index()].index(occupied)]
}

#[cfg(test)]
mod tests {
    use std::{mem, vec, vec::Vec};

    use philos_core::Rng;

    use super::{super::tests::subsets, *};

    #[test]
    #[ignore = "slow"]
    fn the_search_finds_these_factors() {
        let mut rng = Rng::new(0);
        for ((ways, factors), magics) in KINDS.iter().zip(&TABLES.magics) {
            for (from, &Magic { mask, shift, .. }) in Square::ALL.into_iter().zip(magics) {
                let cases: Vec<_> =
                    subsets(mask).map(|set| (set, slide(from, ways, set))).collect();
                let sparse = || Some(rng.next_u64() & rng.next_u64() & rng.next_u64());
                let found = core::iter::from_fn(sparse).find(|&factor| {
                    let mut table = vec![0; cases.len()];
                    cases.iter().all(|&(blockers, attacks)| {
                        let entry = &mut table[(blockers.wrapping_mul(factor) >> shift) as usize];
                        [0, attacks].contains(&mem::replace(entry, attacks))
                    })
                });
                assert_eq!(found, Some(factors[from.index()]));
            }
        }
    }
}
