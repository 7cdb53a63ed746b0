//! Saved states: a format number, the game's name, and the view for `Viewer::All`.

/// Implements `Serialize` and `Deserialize` for a [`Game`](crate::Game) whose view has them.
///
/// A state is saved as a format number, the game's name and the view for
/// [`Viewer::All`](crate::Viewer::All). It is loaded through
/// [`Game::imagine`](crate::Game::imagine), which checks it.
///
/// # Changing the view
/// Each game counts its own formats, from 1. A format such as postcard has no field names, so any
/// change to the view makes a new one. Keep the old view as a private struct that converts
/// [`Into`] today's, and list those structs from the oldest:
///
/// ```text
/// serde_as_view!(Nim);                           // writes and reads format 1
/// serde_as_view!(Nim, older: [ViewV1, ViewV2]);  // writes format 3, and reads 1 to 3
/// ```
///
/// Give each new field `#[serde(default)]` too. Some stores of JSON sort the keys, and a view that
/// comes before its format's number can only be read as today's.
#[cfg(feature = "serde")]
#[macro_export]
macro_rules! serde_as_view {
    ($game:ty $(, older: [$($older:ty),+ $(,)?])?) => {
        const _: () = {
            use $crate::__private::serde::{Deserialize, Deserializer, Serialize, Serializer};

            type __Formats = $crate::__older_formats!($($($older),+)?);

            impl Serialize for $game {
                fn serialize<S: Serializer>(
                    &self,
                    to: S,
                ) -> ::core::result::Result<S::Ok, S::Error> {
                    $crate::__private::save_game::<_, __Formats, _>(self, to)
                }
            }

            impl<'de> Deserialize<'de> for $game {
                fn deserialize<D: Deserializer<'de>>(
                    from: D,
                ) -> ::core::result::Result<Self, D::Error> {
                    $crate::__private::load_game::<_, __Formats, _>(from)
                }
            }
        };
    };
}

/// The type that lists these older views.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __older_formats {
    () => { () };
    ($first:ty $(, $rest:ty)*) => {
        $crate::__private::Older<$first, $crate::__older_formats!($($rest),*)>
    };
}

#[cfg(feature = "serde")]
pub use form::{Formats, Older, load_game, save_game};

#[cfg(feature = "serde")]
mod form {
    use core::{fmt, marker::PhantomData, str::FromStr};

    use serde::{
        Deserialize, Deserializer, Serialize, Serializer,
        de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor},
    };

    use crate::{Game, Invalid, Rng, Viewer, text::Excerpt, text::serde_form::deserialize_text};

    /// The formats in which a view `V` has been saved, from the oldest. `()` is today's alone.
    pub trait Formats<'de, V> {
        /// How many there are, which is the number of today's.
        const COUNT: u32;

        /// Reads a view in the format that comes after so many `earlier` ones.
        ///
        /// # Errors
        /// The deserializer's own.
        fn read<D: Deserializer<'de>>(earlier: u32, from: D) -> Result<V, D::Error>;
    }

    /// The format whose view is `Old`, and then the `Later` ones.
    #[derive(Debug)]
    pub struct Older<Old, Later>(PhantomData<(Old, Later)>);

    impl<'de, V: Deserialize<'de>> Formats<'de, V> for () {
        const COUNT: u32 = 1;

        fn read<D: Deserializer<'de>>(_: u32, from: D) -> Result<V, D::Error> {
            V::deserialize(from)
        }
    }

    impl<'de, V, Old, Later> Formats<'de, V> for Older<Old, Later>
    where
        Old: Deserialize<'de> + Into<V>,
        Later: Formats<'de, V>,
    {
        const COUNT: u32 = Later::COUNT + 1;

        fn read<D: Deserializer<'de>>(earlier: u32, from: D) -> Result<V, D::Error> {
            match earlier.checked_sub(1) {
                None => Old::deserialize(from).map(Into::into),
                Some(earlier) => Later::read(earlier, from),
            }
        }
    }

    #[derive(Serialize)]
    struct Saved<V> {
        format: u32,
        game: &'static str,
        view: V,
    }

    #[derive(Deserialize)]
    #[serde(field_identifier, rename_all = "lowercase")]
    enum Field {
        Format,
        Game,
        View,
    }

    /// It fails as soon as it is read, before the view of another game is tried.
    struct Name<G>(PhantomData<G>);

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

    /// Reads the view of `G` in one of the formats `F`.
    struct Reader<G, F> {
        format: u32,
        types: PhantomData<(G, F)>,
    }

    impl<'de, G: Game, F: Formats<'de, G::View>> Reader<G, F> {
        fn of<E: Error>(format: u32) -> Result<Self, E> {
            if (1..=F::COUNT).contains(&format) {
                return Ok(Self { format, types: PhantomData });
            }
            let known = crate::text::display(|f| match F::COUNT {
                1 => f.write_str("format 1"),
                count => write!(f, "formats 1 to {count}"),
            });
            Err(E::custom(format_args!(
                "the game is saved in format {format}, and this release reads {known}"
            )))
        }
    }

    impl<'de, G: Game, F: Formats<'de, G::View>> DeserializeSeed<'de> for Reader<G, F> {
        type Value = G::View;

        fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<G::View, D::Error> {
            F::read(self.format - 1, from)
        }
    }

    struct Envelope<G, F>(PhantomData<(G, F)>);

    impl<'de, G: Game, F: Formats<'de, G::View>> Visitor<'de> for Envelope<G, F> {
        type Value = G::View;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a saved game")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<G::View, A::Error> {
            let ends_after = |count| A::Error::invalid_length(count, &self);
            let reader = Reader::<G, F>::of(parts.next_element()?.ok_or_else(|| ends_after(0))?)?;
            parts.next_element::<Name<G>>()?.ok_or_else(|| ends_after(1))?;
            parts.next_element_seed(reader)?.ok_or_else(|| ends_after(2))
        }

        fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<G::View, A::Error> {
            let (mut format, mut name, mut view) = (None, None, None);
            while let Some(field) = fields.next_key()? {
                match field {
                    Field::Format if format.is_none() => {
                        format = Some(Reader::<G, F>::of::<A::Error>(fields.next_value()?)?.format);
                    }
                    Field::Game if name.is_none() => name = Some(fields.next_value::<Name<G>>()?),
                    Field::View if view.is_none() => {
                        let reader = Reader::<G, F>::of::<A::Error>(format.unwrap_or(F::COUNT))?;
                        view = Some(fields.next_value_seed(reader)?);
                    }
                    Field::Format => return Err(Error::duplicate_field("format")),
                    Field::Game => return Err(Error::duplicate_field("game")),
                    Field::View => return Err(Error::duplicate_field("view")),
                }
            }
            format.ok_or_else(|| A::Error::missing_field("format"))?;
            name.ok_or_else(|| A::Error::missing_field("game"))?;
            view.ok_or_else(|| Error::missing_field("view"))
        }
    }

    /// Writes a state in the last of the formats `F`.
    ///
    /// # Errors
    /// The serializer's own.
    pub fn save_game<'de, G: Game<View: Serialize>, F: Formats<'de, G::View>, S: Serializer>(
        game: &G,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        Saved { format: F::COUNT, game: G::NAME, view: game.view(Viewer::All) }.serialize(to)
    }

    /// Reads a state in any of the formats `F`.
    ///
    /// # Errors
    /// The deserializer's own, or why the view is not the whole of a possible state.
    pub fn load_game<'de, G: Game, F: Formats<'de, G::View>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<G, D::Error> {
        let fields = &["format", "game", "view"];
        let view = from.deserialize_struct("Saved", fields, Envelope::<G, F>(PhantomData))?;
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
