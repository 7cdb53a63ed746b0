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

            /// This value's place in [`ALL`](Self::ALL).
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
