//! The weights of a neural network, in memory and in a file.

use alloc::{vec, vec::Vec};
use core::ops::{Deref, DerefMut, Range};

/// The bytes of a cache line.
const LINE: usize = 64;

/// Floats that begin on a cache line, so that no vector instruction has to load two.
#[derive(Debug)]
pub struct Weights {
    storage: Vec<f32>,
    used: Range<usize>,
}

impl Weights {
    /// A run of `count` zeros.
    pub fn zeros(count: usize) -> Self {
        let storage = vec![0.0_f32; count + LINE / size_of::<f32>()];
        let start = storage.as_ptr().addr().wrapping_neg() % LINE / size_of::<f32>();
        Self { storage, used: start..start + count }
    }

    /// A copy of these `values`.
    pub fn new(values: &[f32]) -> Self {
        let mut weights = Self::zeros(values.len());
        weights.copy_from_slice(values);
        weights
    }

    /// How many bytes store so many weights: a scale, and then a 16-bit integer for each.
    pub(crate) const fn stored_size(count: usize) -> usize {
        size_of::<f32>() + count * size_of::<i16>()
    }

    /// The weights that [`to_bytes`](Self::to_bytes) stored.
    pub(crate) fn from_bytes(stored: &[u8]) -> Self {
        let Some((&scale, integers)) = stored.split_first_chunk() else { return Self::zeros(0) };
        let (scale, integers) = (f32::from_le_bytes(scale), integers.as_chunks().0);
        let mut weights = Self::zeros(integers.len());
        for (weight, &integer) in weights.iter_mut().zip(integers) {
            *weight = scale * f32::from(i16::from_le_bytes(integer));
        }
        weights
    }

    /// The bytes that store these weights.
    pub fn to_bytes(&self) -> Vec<u8> {
        let largest = self.iter().fold(1.0_f32, |largest, weight| largest.max(weight.abs()));
        let scale = largest / f32::from(i16::MAX);
        let integers = self.iter().map(|weight| libm::roundf(weight / scale) as i16);
        scale.to_le_bytes().into_iter().chain(integers.flat_map(i16::to_le_bytes)).collect()
    }
}

impl Deref for Weights {
    type Target = [f32];

    #[inline]
    fn deref(&self) -> &[f32] {
        &self.storage[self.used.clone()]
    }
}

impl DerefMut for Weights {
    #[inline]
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.storage[self.used.clone()]
    }
}

/// Adds a multiple of `row` to `sums`.
#[inline(always)]
pub fn add_row<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_weight_comes_back_within_half_a_step() {
        let weights = Weights::new(&[-12.7, 3.33, 0.0, -0.123_45, 1.0]);
        let stored = weights.to_bytes();
        assert_eq!(stored.len(), Weights::stored_size(5));
        let back = Weights::from_bytes(&stored);
        assert!((0..5).all(|n| (back[n] - weights[n]).abs() < 2e-4), "{back:?}");
        assert_eq!(back.as_ptr().addr() % LINE, 0);
    }
}
