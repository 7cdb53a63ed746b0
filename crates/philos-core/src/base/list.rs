//! The inline list.
#![allow(unsafe_code, reason = "clearing the unused slots would cost more than filling the list")]

use core::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    iter::FusedIterator,
    mem::MaybeUninit,
    ops::{Deref, DerefMut},
    slice,
    str::FromStr,
};

use crate::text::{self, SyntaxError};

/// Up to `N` values stored inline: the move list of a game that does not allocate.
///
/// It dereferences to a slice. Making an empty one costs the same whatever `N` is.
///
/// ```
/// use philos_core::List;
///
/// let mut takes: List<u8, 3> = (1..=2).collect();
/// takes.push(3);
/// assert_eq!(takes[..], [1, 2, 3]);
/// assert_eq!(takes.try_push(4), Err(4));
/// ```
#[derive(Clone, Copy)]
#[doc(alias = "ArrayVec")]
pub struct List<T: Copy, const N: usize> {
    /// At most `N`, and that many of `slots` are initialised.
    len: u32,
    slots: [MaybeUninit<T>; N],
}

impl<T: Copy, const N: usize> List<T, N> {
    /// An empty list.
    #[inline]
    pub const fn new() -> Self {
        const { assert!(N <= u32::MAX as usize) };
        Self { len: 0, slots: [const { MaybeUninit::uninit() }; N] }
    }

    /// The list that `fill` makes, built where the caller wants it.
    ///
    /// A list that is filled and then returned is often copied, with all its empty slots. For a
    /// long one that can take more time than finding the moves.
    #[inline(always)]
    pub fn build(fill: impl FnOnce(&mut Self)) -> Self {
        build_in_place(fill)
    }

    /// Appends `value`.
    ///
    /// # Panics
    /// If the list is full.
    #[inline]
    pub fn push(&mut self, value: T) {
        assert!(self.try_push(value).is_ok(), "the list is full");
    }

    /// Appends `value` if there is room.
    ///
    /// # Errors
    /// Gives `value` back if the list is full.
    #[inline]
    pub fn try_push(&mut self, value: T) -> Result<(), T> {
        self.slots.get_mut(self.len as usize).ok_or(value)?.write(value);
        self.len += 1;
        Ok(())
    }

    /// Appends `value` if `keep` is true, and takes no branch on that.
    ///
    /// # Panics
    /// If the list is full.
    #[doc(hidden)]
    #[inline(always)]
    pub fn push_if(&mut self, value: T, keep: bool) {
        self.slots[self.len as usize].write(value);
        self.len += u32::from(keep);
    }

    /// Takes the last value off.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        let last = *self.last()?;
        self.len -= 1;
        Some(last)
    }

    /// Takes out the value at `index`, if there is one, and closes the gap.
    pub fn remove(&mut self, index: usize) -> Option<T> {
        let value = *self.get(index)?;
        self.copy_within(index + 1.., index);
        self.len -= 1;
        Some(value)
    }

    /// Drops all but the first `len` values.
    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.len = len.min(self.len as usize) as u32;
    }

    /// Drops every value.
    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Keeps the values that `keep` accepts, in their order.
    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        let mut kept = 0;
        for index in 0..self.len() {
            let value = self[index];
            self[kept] = value;
            kept += usize::from(keep(&value));
        }
        self.truncate(kept);
    }

    /// Appends `values`, with one check for room.
    ///
    /// # Panics
    /// If there is none.
    #[doc(hidden)]
    #[inline(always)]
    pub fn push_all<const COUNT: usize>(&mut self, values: [T; COUNT]) {
        let len = self.len + COUNT as u32;
        self.spare_capacity_mut()[..COUNT].copy_from_slice(&values.map(MaybeUninit::new));
        self.len = len;
    }

    /// Appends `value` of the index of each of the lowest `BATCH` bits of `set`, and gives the
    /// other bits. It takes no branch on how many there are: it writes `BATCH` slots, and asks for
    /// the value of 64 for those that it does not keep.
    ///
    /// # Panics
    /// Unless the list has room for `BATCH` more.
    #[doc(hidden)]
    #[inline(always)]
    pub fn push_bits<const BATCH: usize>(&mut self, mut set: u64, value: impl Fn(u32) -> T) -> u64 {
        let len = self.len + (BATCH as u32).min(set.count_ones());
        for slot in &mut self.spare_capacity_mut()[..BATCH] {
            slot.write(value(set.trailing_zeros()));
            set &= set.wrapping_sub(1);
        }
        self.len = len;
        set
    }

    /// Appends `value` of the index of each bit of `set`, from the lowest, with one check for room.
    ///
    /// # Panics
    /// Unless the list has room for 64 more.
    #[doc(hidden)]
    #[inline(always)]
    pub fn push_each_bit(&mut self, mut set: u64, value: impl Fn(u32) -> T) {
        let mut len = self.len as usize;
        assert!(len + 64 <= N, "the list is full");
        while set != 0 {
            // SAFETY: there is room for 64 more, and each turn takes one of at most 64 bits.
            unsafe { self.slots.get_unchecked_mut(len) }.write(value(set.trailing_zeros()));
            len += 1;
            set &= set - 1;
        }
        self.len = len as u32;
    }

    /// The unused slots, for a generator that writes several values at once.
    #[doc(hidden)]
    #[inline]
    pub fn spare_capacity_mut(&mut self) -> &mut [MaybeUninit<T>] {
        &mut self.slots[self.len as usize..]
    }

    /// Sets the length, after writing to [`spare_capacity_mut`](Self::spare_capacity_mut).
    ///
    /// # Safety
    /// `len` is at most `N`, and the first `len` slots are initialised.
    #[doc(hidden)]
    #[inline]
    pub unsafe fn set_len(&mut self, len: usize) {
        debug_assert!(len <= N);
        self.len = len as u32;
    }
}

/// [`List::build`] for any type that holds a list.
#[inline(always)]
pub fn build_in_place<L: Default>(fill: impl FnOnce(&mut L)) -> L {
    #[inline(never)]
    fn at<L: Default>(place: &mut MaybeUninit<L>, fill: impl FnOnce(&mut L)) {
        fill(place.write(L::default()));
    }
    // The compiler spares the copy only if the place is untouched before the call.
    let mut place = MaybeUninit::uninit();
    at(&mut place, fill);
    // SAFETY: `at` has written to `place`.
    unsafe { place.assume_init() }
}

impl<T: Copy, const N: usize> Deref for List<T, N> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: `len` grows only in the methods that push, by slots that they have just
        // written, and in `set_len`, whose caller vouches for it.
        // `MaybeUninit<T>` has the layout of `T`.
        unsafe { slice::from_raw_parts(self.slots.as_ptr().cast(), self.len as usize) }
    }
}

impl<T: Copy, const N: usize> DerefMut for List<T, N> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`; and only initialised values can be written through `[T]`.
        unsafe { slice::from_raw_parts_mut(self.slots.as_mut_ptr().cast(), self.len as usize) }
    }
}

impl<T: Copy, const N: usize> Default for List<T, N> {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Copy + PartialEq, const N: usize> PartialEq for List<T, N> {
    fn eq(&self, other: &Self) -> bool {
        self[..] == other[..]
    }
}

impl<T: Copy + Eq, const N: usize> Eq for List<T, N> {}

impl<T: Copy + PartialOrd, const N: usize> PartialOrd for List<T, N> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self[..].partial_cmp(&other[..])
    }
}

impl<T: Copy + Ord, const N: usize> Ord for List<T, N> {
    fn cmp(&self, other: &Self) -> Ordering {
        self[..].cmp(&other[..])
    }
}

impl<T: Copy + Hash, const N: usize> Hash for List<T, N> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self[..].hash(state);
    }
}

impl<T: Copy + fmt::Debug, const N: usize> fmt::Debug for List<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self[..].fmt(f)
    }
}

/// The values with spaces between them; `-` for none.
impl<T: Copy + fmt::Display, const N: usize> fmt::Display for List<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_list(f, self.iter())
    }
}

/// Reads values of one word each, separated by spaces or commas.
impl<T: Copy + FromStr<Err = SyntaxError>, const N: usize> FromStr for List<T, N> {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut list = Self::new();
        text::read_list(text, "the end of the list", |value| list.try_push(value).is_ok())?;
        Ok(list)
    }
}

/// Panics if the list gets full.
impl<T: Copy, const N: usize> Extend<T> for List<T, N> {
    #[inline]
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        values.into_iter().for_each(|value| self.push(value));
    }
}

/// Panics if there are more than `N` values.
impl<T: Copy, const N: usize> FromIterator<T> for List<T, N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut list = Self::new();
        list.extend(values);
        list
    }
}

impl<'a, T: Copy, const N: usize> IntoIterator for &'a List<T, N> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: Copy, const N: usize> IntoIterator for List<T, N> {
    type Item = T;
    type IntoIter = ListIter<T, N>;

    #[inline]
    fn into_iter(self) -> ListIter<T, N> {
        ListIter { list: self, next: 0 }
    }
}

/// The values of a [`List`], in order.
#[derive(Clone, Debug)]
pub struct ListIter<T: Copy, const N: usize> {
    list: List<T, N>,
    next: usize,
}

impl<T: Copy, const N: usize> Iterator for ListIter<T, N> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        let value = *self.list.get(self.next)?;
        self.next += 1;
        Some(value)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.list.len() - self.next;
        (left, Some(left))
    }
}

impl<T: Copy, const N: usize> DoubleEndedIterator for ListIter<T, N> {
    fn next_back(&mut self) -> Option<T> {
        if self.next < self.list.len() { self.list.pop() } else { None }
    }
}

impl<T: Copy, const N: usize> ExactSizeIterator for ListIter<T, N> {}
impl<T: Copy, const N: usize> FusedIterator for ListIter<T, N> {}

#[cfg(feature = "serde")]
mod serde_form {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use super::{List, fmt};

    impl<T: Copy + Serialize, const N: usize> Serialize for List<T, N> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_seq(self.iter())
        }
    }

    crate::__schema_as!(List<T, N> => [T], where T: Copy + JsonSchema, const N: usize);

    struct Fill<T: Copy, const N: usize>(List<T, N>);

    impl<'de, T: Copy + Deserialize<'de>, const N: usize> de::Visitor<'de> for Fill<T, N> {
        type Value = List<T, N>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a list of at most {N} values")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut seq: A) -> Result<List<T, N>, A::Error> {
            while let Some(value) = seq.next_element()? {
                if self.0.try_push(value).is_err() {
                    return Err(de::Error::invalid_length(N + 1, &self));
                }
            }
            Ok(self.0)
        }
    }

    impl<'de, T: Copy + Deserialize<'de>, const N: usize> Deserialize<'de> for List<T, N> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserializer.deserialize_seq(Fill(List::new()))
        }
    }
}
