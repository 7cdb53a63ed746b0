/// Defines the `Declaration` of a game that so far has only [`Forfeit`](super::Forfeit)s.
#[doc(hidden)]
#[macro_export]
macro_rules! __forfeits_only {
    () => {
        /// What may be said out of turn.
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #[non_exhaustive]
        pub enum Declaration {
            /// `resign 1` or `flag 1`.
            Forfeit($crate::declarations::Forfeit),
        }

        impl Declaration {
            #[inline]
            pub(crate) const fn forfeit(self) -> $crate::declarations::Forfeit {
                let Self::Forfeit(forfeit) = self;
                forfeit
            }

            /// The declarations that are open to a player, or with `None` to the host.
            pub(crate) fn open_in<G: $crate::Game>(
                game: &G,
                by: Option<$crate::Player>,
            ) -> impl Iterator<Item = Self> + use<G> {
                let players = if game.turn() == $crate::Turn::Over { 0 } else { game.players() };
                $crate::declarations::Forfeit::open_to(by, players).map(Self::Forfeit)
            }
        }

        impl From<$crate::declarations::Forfeit> for Declaration {
            fn from(forfeit: $crate::declarations::Forfeit) -> Self {
                Self::Forfeit(forfeit)
            }
        }

        impl ::core::fmt::Display for Declaration {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&self.forfeit(), f)
            }
        }

        impl ::core::str::FromStr for Declaration {
            type Err = $crate::SyntaxError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self::Forfeit)
            }
        }

        $crate::serde_as_text!(Declaration);
    };
}
