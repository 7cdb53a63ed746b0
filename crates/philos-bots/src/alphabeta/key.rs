//! Keys that stand for positions, and are the same on every machine.

use core::hash::{Hash, Hasher};

/// The key of a tuple of numbers and sets. An array would be hashed in the machine's byte order.
#[inline]
pub(crate) fn key_of(parts: impl Hash) -> u64 {
    let mut hasher = FoldHasher(0);
    parts.hash(&mut hasher);
    hasher.finish()
}

/// Multiplies by 2⁶⁴ over the golden ratio, and folds the high half of the product into the low.
struct FoldHasher(u64);

impl Hasher for FoldHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let product = u128::from((self.0 ^ word).wrapping_add(GOLDEN)) * u128::from(GOLDEN);
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
