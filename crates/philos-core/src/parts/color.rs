//! The two sides of a board game. Each game has a type of its own, since either may move first.

/// Defines `Color` with these two variants and their names, that of player 0 first.
#[doc(hidden)]
#[macro_export]
macro_rules! __color {
    (
        $(#[$first_meta:meta])* $first:ident = $first_name:literal,
        $(#[$second_meta:meta])* $second:ident = $second_name:literal $(,)?
    ) => {
        /// One of the two sides. It is written `white` or `black`, and read from `w` or `b` too.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        pub enum Color {
            $(#[$first_meta])* $first,
            $(#[$second_meta])* $second,
        }

        impl Color {
            /// Both, in the order of their players.
            pub const ALL: [Self; 2] = [Self::$first, Self::$second];

            /// The colour's place in [`ALL`](Self::ALL).
            #[inline]
            pub const fn index(self) -> usize {
                self as usize
            }

            /// The player who has this colour.
            #[inline]
            pub const fn player(self) -> $crate::Player {
                $crate::Player(self as u8)
            }

            /// The side of `player`, if that is 0 or 1.
            #[inline]
            pub fn of(player: $crate::Player) -> Option<Self> {
                Self::ALL.get(player.index()).copied()
            }

            const fn name(self) -> &'static str {
                [$first_name, $second_name][self as usize]
            }
        }

        impl ::core::ops::Not for Color {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                match self {
                    Self::$first => Self::$second,
                    Self::$second => Self::$first,
                }
            }
        }

        impl ::core::fmt::Display for Color {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::core::str::FromStr for Color {
            type Err = $crate::SyntaxError;

            fn from_str(input: &str) -> Result<Self, Self::Err> {
                let is = |name| $crate::text::trim(input).eq_ignore_ascii_case(name);
                (Self::ALL.into_iter().find(|color| is(color.name()) || is(&color.name()[..1])))
                    .ok_or_else(|| $crate::SyntaxError::new("white or black", input))
            }
        }

        $crate::serde_as_text!(Color);
    };
}
