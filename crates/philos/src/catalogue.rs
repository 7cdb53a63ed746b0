//! Choosing a game by its name.

#[cfg(feature = "bots")]
use philos_bots::Studied;
#[cfg(not(feature = "bots"))]
use philos_core::Game as Studied;
use philos_core::{
    Game,
    text::{self, Excerpt},
};

use crate::{AnyState, AnyView, GAMES};
#[cfg(not(feature = "serde"))]
use philos_core::Game as Saved;
#[cfg(feature = "serde")]
use serde::{Serialize, de::DeserializeOwned};

/// One of the games of this crate. It cannot be implemented elsewhere. With the feature `bots`, it
/// is `bots::Studied` too; and with `serde`, it and its view can be serialized and deserialized.
pub trait Builtin: Game + Sealed + Studied + Saved {
    /// What people call it.
    const TITLE: &'static str;

    /// How many sequences of `depth` events begin here, by the fastest way that the game has. In
    /// a game with an engine tier, draws do not end a sequence, as in all published counts.
    fn perft(&self, depth: u8) -> u64 {
        philos_core::explore::perft(self, depth)
    }
}

/// Public in a private module, so that no other crate can name it.
pub trait Sealed: Game {
    #[doc(hidden)]
    fn any_view(view: Self::View) -> AnyView;
    #[doc(hidden)]
    fn into_any(self) -> AnyState;
    /// This needs the game's `TextUi`, whose names must not clash with those of a user's own trait.
    #[cfg(feature = "host")]
    #[doc(hidden)]
    fn any_session(session: crate::Session<Self>) -> crate::AnySession;
    /// This needs the game's encoding, whose names must not clash with those of a user's own trait.
    #[cfg(feature = "env")]
    #[doc(hidden)]
    fn visit_encoded<V: EncodedVisitor>(self, visitor: V) -> V::Output;
}

/// A game whose state and view have serde forms.
#[cfg(feature = "serde")]
pub trait Saved: Game<View: Serialize + DeserializeOwned> + Serialize + DeserializeOwned {}

#[cfg(feature = "serde")]
impl<G: Game<View: Serialize + DeserializeOwned> + Serialize + DeserializeOwned> Saved for G {}

/// Code that is generic over the game, for [`with_game`] to call.
pub trait Visitor {
    /// What it gives back.
    type Output;

    /// Does the work for the game `G`.
    fn visit<G: Builtin>(self) -> Self::Output;
}

/// Code that is generic over the game of an [`AnyState`].
#[allow(dead_code, reason = "there may be no games, or no allocator")]
pub(crate) trait StateVisitor {
    type Output;

    fn visit<G: Builtin>(self, state: G) -> Self::Output;
}

/// Code that is generic over a game with its encoding. It is public in a private module, so that no
/// other crate can name it.
#[cfg(feature = "env")]
pub trait EncodedVisitor {
    /// What it gives back.
    type Output;

    /// Does the work for games that begin in `start`.
    fn visit<G: Builtin + philos_env::Encode>(self, start: G) -> Self::Output;
}

/// Calls `visitor` with the game of that `name`, which then runs at its full speed. Letter case
/// and hyphens in the name do not matter.
///
/// # Errors
/// If there is no such game, or its feature is off.
///
/// ```
/// use philos::{Builtin, Visitor};
///
/// struct Players;
///
/// impl Visitor for Players {
///     type Output = u8;
///
///     fn visit<G: Builtin>(self) -> u8 {
///         G::new(G::Rules::default()).map_or(0, |game| game.players())
///     }
/// }
///
/// assert_eq!(philos::with_game("Mau-Mau", Players), Ok(4));
/// ```
pub fn with_game<V: Visitor>(name: &str, visitor: V) -> Result<V::Output, UnknownGame> {
    (GAMES.iter().find(|known| text::is_game_name(name, known)))
        .and_then(|known| crate::games::visit(known, visitor))
        .ok_or_else(|| UnknownGame(Excerpt::new(name)))
}

impl<G: Builtin> From<G> for AnyState {
    fn from(state: G) -> Self {
        state.into_any()
    }
}

/// No game has this name.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[error("there is no game called `{}`; there are {}", .0, text::join(GAMES, ", "))]
pub struct UnknownGame(Excerpt);

/// For each crate: its feature, its name and its module. For each game in it: its name, its state,
/// its title, and the method that gives its engine tier, if perft is to run on that.
macro_rules! games {
    ($($feature:literal: $krate:ident as $module:ident {
        $($name:ident: $game:ident, $title:literal $(, $engine:ident)?;)+
    })+) => {
        use core::fmt;

        use crate::catalogue::Visitor;

        $(
            #[cfg(feature = $feature)]
            #[doc(inline)]
            pub use $krate as $module;

            $(
                #[cfg(feature = $feature)]
                impl crate::Builtin for $module::$game {
                    const TITLE: &'static str = $title;

                    $(fn perft(&self, depth: u8) -> u64 {
                        self.$engine().perft(depth)
                    })?
                }

                #[cfg(feature = $feature)]
                impl crate::catalogue::Sealed for $module::$game {
                    fn any_view(view: Self::View) -> AnyView {
                        AnyView::$game(view)
                    }

                    fn into_any(self) -> AnyState {
                        AnyState::$game(self)
                    }

                    #[cfg(feature = "host")]
                    fn any_session(session: crate::Session<Self>) -> crate::AnySession {
                        crate::AnySession::of_session(session)
                    }

                    #[cfg(feature = "env")]
                    fn visit_encoded<V: crate::catalogue::EncodedVisitor>(self, visitor: V) -> V::Output {
                        visitor.visit(self)
                    }
                }
            )+
        )+

        /// The names of the games whose features are on.
        pub const GAMES: &[&str] = &[$($(#[cfg(feature = $feature)] stringify!($name),)+)+];

        /// The Fluent sources of each game.
        #[cfg(feature = "scene")]
        pub(crate) const SOURCES: &[&[(&str, &str)]] =
            &[$($(#[cfg(feature = $feature)] <$module::$game as philos_scene::Screen>::CATALOGUES,)+)+];

        /// Calls a macro with `name: Type,` for every game, where a test needs more than a
        /// [`Visitor`] can give.
        #[cfg(feature = "all-games")]
        #[doc(hidden)]
        #[macro_export]
        macro_rules! __each_game {
            ($callback:ident) => {
                $callback! { $($($name: ::philos::$module::$game,)+)+ }
            };
        }

        /// The view of a game that was chosen at run time. It is drawn and serialized as that
        /// game's own view is.
        #[derive(Clone, PartialEq, Eq, Hash, Debug)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant, reason = "it must do without an allocator")]
        pub enum AnyView {
            $($(
                #[cfg(feature = $feature)]
                #[doc = concat!($title, ".")]
                $game(<$module::$game as crate::Game>::View),
            )+)+
        }

        impl fmt::Display for AnyView {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match *self {
                    $($(#[cfg(feature = $feature)] Self::$game(ref view) => view.fmt(f),)+)+
                }
            }
        }

        /// The state of a game that was chosen at run time. It is serialized as that game's own state
        /// is, and any of those can be deserialized as this.
        #[derive(Clone, PartialEq, Eq, Hash, Debug)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant, reason = "it must do without an allocator")]
        pub enum AnyState {
            $($(
                #[cfg(feature = $feature)]
                #[doc = concat!($title, ".")]
                $game($module::$game),
            )+)+
        }

        #[allow(dead_code, unused_variables, reason = "there may be no games, or no allocator")]
        impl AnyState {
            /// What `viewer` knows.
            pub fn view(&self, viewer: crate::Viewer) -> AnyView {
                match *self {
                    $($(#[cfg(feature = $feature)] Self::$game(ref state) => AnyView::$game(crate::Game::view(state, viewer)),)+)+
                }
            }

            /// Each player's score so far.
            pub fn scores(&self) -> crate::Scores {
                match *self {
                    $($(#[cfg(feature = $feature)] Self::$game(ref state) => crate::Game::scores(state),)+)+
                }
            }

            /// Each player's place, once the game is over.
            pub fn places(&self) -> Option<crate::Places> {
                match *self {
                    $($(#[cfg(feature = $feature)] Self::$game(ref state) => crate::Game::places(state),)+)+
                }
            }

            pub(crate) fn visit<V: crate::catalogue::StateVisitor>(self, visitor: V) -> V::Output {
                match self {
                    $($(#[cfg(feature = $feature)] Self::$game(state) => visitor.visit(state),)+)+
                }
            }
        }

        pub(crate) fn visit<V: Visitor>(name: &str, visitor: V) -> Option<V::Output> {
            match name {
                $($(
                    #[cfg(feature = $feature)]
                    stringify!($name) => Some(visitor.visit::<$module::$game>()),
                )+)+
                _ => None,
            }
        }
    };
}

pub(crate) use games;
