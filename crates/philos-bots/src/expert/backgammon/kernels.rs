//! The inner loops of the networks. Each is compiled by itself, since in a larger function the
//! compiler gives up its vector instructions.

use crate::expectimax::weights::add_row;

/// For each byte, the numbers of its set bits, and how many there are.
static SET_BITS: [([u8; 8], u8); 256] = {
    let (mut table, mut index) = ([([0; 8], 0); 256], 0);
    while index < 8 * 256 {
        let (byte, bit) = (index / 8, index % 8);
        if byte >> bit & 1 == 1 {
            let (bits, count) = &mut table[byte];
            bits[*count as usize] = bit as u8;
            *count += 1;
        }
        index += 1;
    }
    table
};

/// The maximum in one instruction, which `f32::max` is not.
#[inline(always)]
pub(super) fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The indices of the positive `sums`, in a `buffer`. Most are negative, and it is faster to list
/// the others without a branch than to test each.
#[inline(never)]
pub fn active<'a, const N: usize>(sums: &[f32; N], buffer: &'a mut [u8; 256]) -> &'a [u8] {
    const { assert!(N + 8 <= 256 && N.is_multiple_of(8)) };
    let mut flags = [0_u8; N];
    flags.iter_mut().zip(sums).for_each(|(flag, &sum)| *flag = u8::from(sum > 0.0));
    let mut length = 0;
    for (first, &eight) in (0..N as u8).step_by(8).zip(flags.as_chunks().0) {
        // The product has the eight flags as the bits of its top byte.
        let mask = u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let (bits, count) = SET_BITS[mask as usize];
        let indices = u64::from_le_bytes(bits) + u64::from_le_bytes([first; 8]);
        buffer[length..length + 8].copy_from_slice(&indices.to_le_bytes());
        length += usize::from(count);
    }
    &buffer[..length]
}

/// Adds the `rows` with these `indices` to `sums`, each multiplied by its one of the `factors`.
#[inline(never)]
pub(super) fn add_rows<const N: usize>(
    sums: &mut [f32; N],
    rows: &[[f32; N]],
    factors: &[f32],
    indices: &[u8],
) {
    let mut total = *sums;
    for index in indices.iter().map(|&index| usize::from(index)) {
        add_row(&mut total, &rows[index], factors[index]);
    }
    *sums = total;
}

/// The sum of `rows` that are multiplied by the `factors`, and of one more row as it is.
#[inline(never)]
pub(super) fn weighted_sum<const N: usize>(rows: &[[f32; N]], factors: &[f32]) -> [f32; N] {
    let mut total = rows[factors.len()];
    rows.iter().zip(factors).for_each(|(row, &factor)| add_row(&mut total, row, factor));
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_active_units_are_the_positive_ones_in_order() {
        for byte in 0..256 {
            let sums: [f32; 24] =
                core::array::from_fn(|n| ((byte * 0x1_0301) >> n & 1) as f32 - 0.5);
            let expected = (0..24).filter(|&n| sums[usize::from(n)] > 0.0);
            assert!(active(&sums, &mut [0; 256]).iter().copied().eq(expected), "{byte}");
        }
    }
}
