/// Gives a set `$set($word)` of `$item` its methods, operators and iterator. An item's bit is its
/// `$bit()`, and `$at` is the reverse for any bit within `$all`.
#[doc(hidden)]
#[macro_export]
macro_rules! __bit_set {
    (
        $set:ident($word:ty) of $item:ident, iterated by $iter:ident,
        within $all:expr, by $bit:ident and $at:path
    ) => {
        impl $set {
            /// The set that holds nothing.
            pub const EMPTY: Self = Self(0);

            /// The set that holds just `item`.
            #[inline]
            pub const fn of(item: $item) -> Self {
                Self(1 << item.$bit())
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
                self.0 >> item.$bit() & 1 != 0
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
                self.0 |= 1 << item.$bit();
                new
            }

            /// Takes `item` out, and tells whether it was there.
            #[inline]
            pub const fn remove(&mut self, item: $item) -> bool {
                let held = self.contains(item);
                self.0 &= !(1 << item.$bit());
                held
            }

            /// The members.
            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        #[doc = concat!("The members of [`", stringify!($set), "`].")]
        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let item = (self.0.0 != 0).then(|| $at(self.0.0.trailing_zeros()))?;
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
                let item = $at(self.0.0.checked_ilog2()?);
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
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | Self::of(item))
            }
        }

        impl core::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self(!self.0 & $all)
            }
        }

        $crate::__bit_set!(@op $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        $crate::__bit_set!(@op $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        $crate::__bit_set!(@op $set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        $crate::__bit_set!(@op $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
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
