//! Correction history: by how much the search has differed from the evaluation, in positions that
//! have the same structure.

use alloc::{vec, vec::Vec};

const SLOTS: usize = 1 << 12;
/// A slot counts in so many parts of a unit of score.
const GRAIN: i32 = 128;
/// A greater difference comes from tactics, and counts as this.
const MAX_ERROR: i32 = 120;

/// It is empty until the first lesson, as most games give none.
#[derive(Default)]
pub(super) struct Corrections(Vec<i16>);

impl Corrections {
    /// What to add to the evaluation of a position with this `structure`.
    #[inline]
    pub(super) fn of(&self, structure: u64) -> i32 {
        self.0.get(structure as usize % SLOTS).map_or(0, |&slot| i32::from(slot) / GRAIN)
    }

    /// Notes that a search of this `depth` has scored so much `more` than the plain evaluation.
    pub(super) fn learn(&mut self, structure: u64, depth: i32, more: i32) {
        if self.0.is_empty() {
            self.0 = vec![0; SLOTS];
        }
        let slot = &mut self.0[structure as usize % SLOTS];
        let gap = GRAIN * more.clamp(-MAX_ERROR, MAX_ERROR) - i32::from(*slot);
        *slot += (gap * (depth + 1).min(16) / 128) as i16;
    }
}
