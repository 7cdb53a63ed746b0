/// A [`__bit_set!`](crate::__bit_set!) whose bits are in the order of its items' `index()`, which
/// is also that of its iterator and its text. The item has a private `at(index)`.
#[doc(hidden)]
#[macro_export]
macro_rules! __ordered_set {
    ($set:ident of $item:ident, iterated by $iter:ident, within $all:expr) => {
        $crate::__bit_set!(
            $set(u64) of $item, iterated by $iter, within $all, by index and $item::at
        );

        /// The members are in order: the iterator gives the lowest first.
        impl $set {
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
                $crate::__private::select(self.0, 0, k).map($item::at)
            }
        }

        /// The members from the lowest, with spaces between them; `-` for none.
        impl core::fmt::Display for $set {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::__private::write_list(f, self.iter())
            }
        }

        $crate::debug_as_text!($set);
    };
}
