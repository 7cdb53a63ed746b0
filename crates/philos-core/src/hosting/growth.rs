//! How the lists of a history grow.

use alloc::vec::Vec;

/// Adds `item` to `list`, which while it is short grows by a quarter at a time. A server holds
/// thousands of short histories, and doubling would leave much of its memory empty.
pub fn push_sparingly<T>(list: &mut Vec<T>, item: T) {
    let len = list.len();
    if len == list.capacity() && len < 1024 {
        list.reserve_exact((len / 4).max(16));
    }
    list.push(item);
}
