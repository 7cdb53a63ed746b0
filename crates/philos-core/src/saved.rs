//! Saved states: a format version, the game's name, and the view for `Viewer::All`.

/// Implements `Serialize` and `Deserialize` for a [`Game`](crate::Game) whose view has them.
///
/// A state is saved as a format version, the game's name and the view for
/// [`Viewer::All`](crate::Viewer::All). It is loaded through
/// [`Game::imagine`](crate::Game::imagine), which checks it.
#[cfg(feature = "serde")]
#[macro_export]
macro_rules! serde_as_view {
    ($game:ty) => {
        const _: () = {
            use $crate::__private::serde::{Deserialize, Deserializer, Serialize, Serializer};

            impl Serialize for $game {
                fn serialize<S: Serializer>(
                    &self,
                    to: S,
                ) -> ::core::result::Result<S::Ok, S::Error> {
                    $crate::__private::save_game(self, to)
                }
            }

            impl<'de> Deserialize<'de> for $game {
                fn deserialize<D: Deserializer<'de>>(
                    from: D,
                ) -> ::core::result::Result<Self, D::Error> {
                    $crate::__private::load_game(from)
                }
            }
        };
    };
}

#[cfg(feature = "serde")]
pub use form::{load_game, save_game};

#[cfg(feature = "serde")]
#[allow(dead_code, reason = "Rust 1.89 does not see that serde builds `Format` and `Name`")]
mod form {
    use core::{marker::PhantomData, str::FromStr};

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use crate::{Game, Invalid, Rng, Viewer, text::Excerpt, text::serde_form::deserialize_text};

    const FORMAT: u32 = 1;

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields, expecting = "a saved game")]
    struct Saved<F, N, V> {
        format: F,
        game: N,
        view: V,
    }

    // These two fail as soon as they are read, before a view of another shape is tried.
    struct Format;
    struct Name<G>(PhantomData<G>);

    impl<'de> Deserialize<'de> for Format {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            match u32::deserialize(deserializer)? {
                FORMAT => Ok(Self),
                other => Err(D::Error::custom(format_args!(
                    "the game is saved in format {other}, and this release reads format {FORMAT}"
                ))),
            }
        }
    }

    impl<G: Game> FromStr for Name<G> {
        type Err = Invalid;

        fn from_str(name: &str) -> Result<Self, Invalid> {
            let found: Excerpt = Excerpt::new(name);
            Invalid::unless(
                name == G::NAME,
                format_args!("the saved game is {found}, not {}", G::NAME),
            )?;
            Ok(Self(PhantomData))
        }
    }

    impl<'de, G: Game> Deserialize<'de> for Name<G> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserialize_text(deserializer)
        }
    }

    /// Writes a state.
    ///
    /// # Errors
    /// The format's own.
    pub fn save_game<G: Game<View: Serialize>, S: Serializer>(
        game: &G,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        Saved { format: FORMAT, game: G::NAME, view: game.view(Viewer::All) }.serialize(to)
    }

    /// Reads a state.
    ///
    /// # Errors
    /// The format's own, or why the view is not the whole of a possible state.
    pub fn load_game<'de, G: Game<View: Deserialize<'de>>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<G, D::Error> {
        let Saved::<Format, Name<G>, G::View> { view, .. } = Saved::deserialize(from)?;
        let game = G::imagine(&view, &mut Rng::new(0)).map_err(D::Error::custom)?;
        if game.view(Viewer::All) == view {
            Ok(game)
        } else {
            Err(D::Error::custom(
                "the saved view is not whole: it hides or leaves out part of the view for `all`",
            ))
        }
    }
}
