use crate::Position;

/// A copy of `position`, read one word at a time.
///
/// The caller has usually just written it in small pieces. The compiler would read it with one
/// wide load, which cannot take its data from those stores and waits until all have retired.
#[inline(always)]
pub(super) fn by_words(position: &Position) -> Position {
    fn word<T: Copy>(field: &T) -> T {
        // SAFETY: a reference is valid for reads, and `T` is `Copy`.
        unsafe { core::ptr::read_volatile(field) }
    }
    Position {
        pawns: word(&position.pawns),
        knights: word(&position.knights),
        slanted: word(&position.slanted),
        straight: word(&position.straight),
        us: word(&position.us),
        them: word(&position.them),
        marks: word(&position.marks),
        counters: word(&position.counters),
    }
}
