//! Finding the *k*-th bit of a word without a loop.

const ONES: u64 = 0x0101_0101_0101_0101;
const TOPS: u64 = ONES << 7;

/// Each byte of the result holds the number of bits set in that byte of `word`.
#[inline]
const fn bits_per_byte(word: u64) -> u64 {
    let pairs = word - (word >> 1 & (ONES * 0x55));
    let nibbles = (pairs & (ONES * 0x33)) + (pairs >> 2 & (ONES * 0x33));
    (nibbles + (nibbles >> 4)) & (ONES * 0x0f)
}

/// The index of the `k`-th lowest bit of two words taken together, so that an index set in both
/// counts twice. They must hold fewer than 128 bits.
#[inline]
pub fn select(a: u64, b: u64, k: u64) -> Option<u32> {
    let running = (bits_per_byte(a) + bits_per_byte(b)).wrapping_mul(ONES);
    if k >= running >> 56 {
        return None;
    }
    let byte = first_byte_above(running, k);
    let before = running << 8 >> (byte * 8) & 0xff;
    let spread = |word: u64| {
        let one_bit_per_byte = ((word >> (byte * 8) & 0xff) * ONES) & 0x8040_2010_0804_0201;
        (one_bit_per_byte + ONES * 0x7f) >> 7 & ONES
    };
    Some(byte * 8 + first_byte_above((spread(a) + spread(b)).wrapping_mul(ONES), k - before))
}

/// The lowest byte of `bytes` that exceeds `k`. All are below 128.
#[inline]
const fn first_byte_above(bytes: u64, k: u64) -> u32 {
    (((bytes | TOPS) - (k + 1) * ONES) & TOPS).trailing_zeros() / 8
}
