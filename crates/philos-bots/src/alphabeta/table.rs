//! The transposition table.

use alloc::{vec, vec::Vec};

use super::score::DECIDED;

/// 16 MB.
const MAX_SLOTS: u64 = 1 << 20;

/// What a search has found out about a position.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Entry {
    pub(super) score: i32,
    /// Whether the true score is at least `score`, and whether it is at most that.
    pub(super) is_lower_bound: bool,
    pub(super) is_upper_bound: bool,
    pub(super) depth: i32,
    pub(super) evaluation: i32,
    /// The code of the best move, or 0.
    pub(super) best: u16,
}

impl Entry {
    /// Whether the true score is known to lie at or beyond `score`, as seen from `other`.
    pub(super) fn improves_on(&self, other: i32) -> bool {
        if self.score >= other { self.is_lower_bound } else { self.is_upper_bound }
    }
}

/// Each slot is a key and a packed entry. They are plain words so that the memory comes zeroed from
/// the allocator, and is not touched until it is used.
pub(super) struct Table(Vec<[u64; 2]>);

impl Table {
    /// A table for a search of so many `nodes`.
    pub(super) fn new(nodes: u64) -> Self {
        Self(vec![[0; 2]; (nodes / 2).clamp(256, MAX_SLOTS).next_power_of_two() as usize])
    }

    /// The first of the two slots in which `key` may be.
    fn bucket(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.0.len() - 2)
    }

    /// The entry of the position with `key`, which is `ply` plies from the root.
    #[inline]
    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let at = self.bucket(key);
        let [_, data] = *self.0[at..at + 2].iter().find(|slot| slot[0] == key)?;
        Some(Entry {
            score: shifted((data as i16).into(), -(ply as i32)),
            evaluation: ((data >> 16) as i16).into(),
            best: (data >> 32) as u16,
            is_lower_bound: data >> 48 & 1 != 0,
            is_upper_bound: data >> 49 & 1 != 0,
            depth: (data >> 56) as i32,
        })
    }

    /// Keeps `entry`, in place of the shallower of two others.
    #[inline]
    pub(super) fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let at = self.bucket(key);
        let worth = |slot: [u64; 2]| if slot[0] == key { 0 } else { slot[1] };
        let at = at + usize::from(worth(self.0[at + 1]) < worth(self.0[at]));
        let ([old_key, old], depth) = (self.0[at], entry.depth.max(0) as u64);
        if old_key == key && old >> 56 > depth + 3 {
            return;
        }
        let data = u64::from(shifted(entry.score, ply as i32) as u16)
            | u64::from(entry.evaluation as u16) << 16
            | u64::from(entry.best) << 32
            | u64::from(entry.is_lower_bound) << 48
            | u64::from(entry.is_upper_bound) << 49
            | depth << 56;
        self.0[at] = [key, data];
    }
}

/// A forced win or loss, counted from so many `plies` later. The table counts from the position.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED { score + score.signum() * plies } else { score }
}
