//! Every game with its laws, for the tests, the fuzzers and the long run.
//!
//! Each game of the list has a file here with its name. That says what the laws cannot know by
//! themselves, such as what is conserved and what is secret, and runs them as a test.

use philos::Builtin;
use philos_laws::Laws;

/// A game with its laws.
pub trait Subject: Builtin {
    /// The game's laws, over any options.
    fn laws() -> Laws<Self>;
}

macro_rules! subjects {
    ($($name:ident: $game:ty,)*) => {
        $(
            mod $name;

            impl Subject for $game {
                fn laws() -> Laws<Self> {
                    $name::laws("").with_screen()
                }
            }
        )*

        /// An array with that generic function for each game, in the order of [`philos::GAMES`].
        #[macro_export]
        macro_rules! for_each_game {
            ($function:ident) => {
                [$($function::<$game>),*]
            };
        }
    };
}

philos::__each_game!(subjects);
