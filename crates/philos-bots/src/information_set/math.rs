//! Arithmetic that is rough, fast and the same on every machine.

/// About e to the power of `x`, within 6%. It writes the power straight into a float's exponent.
#[inline]
pub(crate) fn exp(x: f32) -> f32 {
    const ONE: f32 = (1 << 23) as f32;
    f32::from_bits((x.clamp(-60.0, 60.0) * (ONE * core::f32::consts::LOG2_E) + 127.0 * ONE) as u32)
}

/// SplitMix64. The game's own generator would take longer than the rollouts that it serves.
#[derive(Clone, Copy)]
pub(crate) struct FastRng(u64);

impl FastRng {
    pub(crate) const fn new(seed: u64) -> Self {
        Self(seed)
    }

    #[inline]
    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number below `bound`, which is small.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (((self.next() >> 32) * bound as u64) >> 32) as usize
    }

    /// A number from 0 up to 1.
    #[inline]
    pub(crate) fn fraction(&mut self) -> f32 {
        (self.next() >> 40) as f32 / (1 << 24) as f32
    }

    pub(crate) fn shuffle(&mut self, cards: &mut [u8]) {
        for last in 1..cards.len() {
            cards.swap(last, self.below(last + 1));
        }
    }
}
