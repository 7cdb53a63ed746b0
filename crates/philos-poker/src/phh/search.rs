//! Looking for a byte that is usually near, eight bytes at a time.

const ONES: u64 = u64::MAX / 0xff;

/// Where the first of `bytes` is that is either `one` or the `other`.
#[inline]
pub(super) fn first_of(bytes: &[u8], one: u8, other: u8) -> Option<usize> {
    let (words, rest) = bytes.as_chunks::<8>();
    for (index, &word) in words.iter().enumerate() {
        // A byte that is 0 borrows. That may mark later ones too, but no earlier one.
        let zeros = |word: u64| word.wrapping_sub(ONES) & !word & ONES << 7;
        let word = u64::from_le_bytes(word);
        let found = zeros(word ^ (ONES * u64::from(one))) | zeros(word ^ (ONES * u64::from(other)));
        if found != 0 {
            return Some(8 * index + found.trailing_zeros() as usize / 8);
        }
    }
    Some(8 * words.len() + rest.iter().position(|&byte| byte == one || byte == other)?)
}
