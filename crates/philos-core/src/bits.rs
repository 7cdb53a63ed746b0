//! Sets kept as the bits of one word.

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
pub(crate) fn select(a: u64, b: u64, k: u64) -> Option<u32> {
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

/// Gives a one-word set `$set(u64)` of `$item` its common methods, operators and iterator.
/// The item has `index()`, and a private `at(index)` for any index that the set can hold.
macro_rules! bit_set {
    ($set:ident of $item:ident, iterated by $iter:ident, within $all:expr) => {
        impl $set {
            /// The set that holds nothing.
            pub const EMPTY: Self = Self(0);

            /// The set that holds just `item`.
            #[inline]
            pub const fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            #[doc = concat!("The word: bit *i* stands for the [`", stringify!($item), "`] with index *i*.")]
            #[inline]
            pub const fn bits(self) -> u64 {
                self.0
            }

            /// The reverse of [`bits`](Self::bits). Bits that stand for nothing are dropped.
            #[inline]
            pub const fn from_bits(bits: u64) -> Self {
                Self(bits & $all)
            }

            /// How many it holds.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether it holds nothing.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether it holds `item`.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 != 0
            }

            /// Whether the two have a member in common.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether `other` holds every member of this set.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Adds `item`, and tells whether it was new.
            #[inline]
            pub const fn insert(&mut self, item: $item) -> bool {
                let new = !self.contains(item);
                self.0 |= 1 << item.index();
                new
            }

            /// Takes `item` out, and tells whether it was there.
            #[inline]
            pub const fn remove(&mut self, item: $item) -> bool {
                let held = self.contains(item);
                self.0 &= !(1 << item.index());
                held
            }

            /// The lowest member.
            #[inline]
            pub const fn first(self) -> Option<$item> {
                if self.0 == 0 { None } else { Some($item::at(self.0.trailing_zeros())) }
            }

            /// The highest member.
            #[inline]
            pub const fn last(self) -> Option<$item> {
                if self.0 == 0 { None } else { Some($item::at(63 - self.0.leading_zeros())) }
            }

            /// The `k`-th member from the lowest, counting from 0.
            #[inline]
            pub fn nth(self, k: u64) -> Option<$item> {
                $crate::bits::select(self.0, 0, k).map($item::at)
            }

            /// The members, from the lowest.
            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        #[doc = concat!("The members of a [`", stringify!($set), "`], from the lowest.")]
        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(item)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl DoubleEndedIterator for $iter {
            #[inline]
            fn next_back(&mut self) -> Option<$item> {
                let item = self.0.last()?;
                self.0.remove(item);
                Some(item)
            }
        }

        impl ExactSizeIterator for $iter {}
        impl core::iter::FusedIterator for $iter {}

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                $iter(self)
            }
        }

        impl From<$item> for $set {
            #[inline]
            fn from(item: $item) -> Self {
                Self::of(item)
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | Self::of(item))
            }
        }

        impl core::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::from_bits(!self.0)
            }
        }

        $crate::bits::bit_set!(@op $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        $crate::bits::bit_set!(@op $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        $crate::bits::bit_set!(@op $set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        $crate::bits::bit_set!(@op $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);

        /// The members from the lowest, with spaces between them; `-` for none.
        impl core::fmt::Display for $set {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::text::write_list(f, self.iter())
            }
        }

        $crate::debug_as_text!($set);
        $crate::serde_as_text!($set);
    };
    (@op $set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $body:expr) => {
        impl core::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($body)
            }
        }

        impl core::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = core::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(crate) use bit_set;

/// Defines an enum whose values are numbered from 0, with `ALL`, `index` and `from_index`.
macro_rules! numbered {
    ($(#[$meta:meta])* $name:ident[$count:literal] { $($variant:ident)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        #[repr(u8)]
        pub enum $name {
            $(#[doc = concat!(stringify!($variant), ".")] $variant),+
        }

        impl $name {
            /// Every value, from the lowest.
            pub const ALL: [Self; $count] = [$(Self::$variant),+];

            /// Its place in [`ALL`](Self::ALL).
            #[inline]
            pub const fn index(self) -> usize {
                self as usize
            }

            /// The value at that place in [`ALL`](Self::ALL).
            #[inline]
            pub const fn from_index(index: usize) -> Option<Self> {
                // Unlike a look-up in `ALL`, a `match` compiles to no instruction at all.
                match index {
                    $(i if i == Self::$variant as usize => Some(Self::$variant),)+
                    _ => None,
                }
            }

            /// The value at `index`, wrapping round.
            #[inline]
            #[allow(dead_code, reason = "not every numbered type is built from bits")]
            pub(crate) const fn at(index: u32) -> Self {
                match Self::from_index(index as usize % $count) {
                    Some(value) => value,
                    None => unreachable!(),
                }
            }
        }

        $crate::serde_as_text!($name);
    };
}

pub(crate) use numbered;
