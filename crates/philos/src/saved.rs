//! Reading the saved state of whichever game it names.

use core::{fmt, marker::PhantomData};

use philos_core::__private::deserialize_text;
use serde::{
    Deserialize, Deserializer,
    de::{
        self, DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess,
        value::{MapAccessDeserializer, SeqAccessDeserializer},
    },
};

use crate::{AnyState, Builtin, UnknownGame, Visitor, with_game};

/// The name of one of the games.
struct Name(&'static str);

impl Visitor for PhantomData<Name> {
    type Output = Name;

    fn visit<G: Builtin>(self) -> Name {
        Name(G::NAME)
    }
}

impl core::str::FromStr for Name {
    type Err = UnknownGame;

    fn from_str(name: &str) -> Result<Self, UnknownGame> {
        with_game(name, PhantomData::<Self>)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        deserialize_text(from)
    }
}

/// The parts of a saved state, beginning again with the two that have been read.
struct Resumed<A> {
    format: Option<u32>,
    game: Option<&'static str>,
    rest: A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Resumed<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        key: K,
    ) -> Result<Option<K::Value>, A::Error> {
        match self.format.map(|_| "format").or(self.game.map(|_| "game")) {
            Some(name) => key.deserialize(name.into_deserializer()).map(Some),
            None => self.rest.next_key_seed(key),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, value: V) -> Result<V::Value, A::Error> {
        if let Some(format) = self.format.take() {
            value.deserialize(format.into_deserializer())
        } else if let Some(game) = self.game.take() {
            value.deserialize(game.into_deserializer())
        } else {
            self.rest.next_value_seed(value)
        }
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Resumed<A> {
    type Error = A::Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        part: T,
    ) -> Result<Option<T::Value>, A::Error> {
        if let Some(format) = self.format.take() {
            part.deserialize(format.into_deserializer()).map(Some)
        } else if let Some(game) = self.game.take() {
            part.deserialize(game.into_deserializer()).map(Some)
        } else {
            self.rest.next_element_seed(part)
        }
    }
}

struct Load<'de, D>(D, PhantomData<&'de ()>);

impl<'de, D: Deserializer<'de>> Visitor for Load<'de, D> {
    type Output = Result<AnyState, D::Error>;

    fn visit<G: Builtin>(self) -> Self::Output {
        G::deserialize(self.0).map(AnyState::from)
    }
}

fn load<'de, D: Deserializer<'de>>(game: &str, from: D) -> Result<AnyState, D::Error> {
    with_game(game, Load(from, PhantomData)).map_err(Error::custom)?
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Format,
    Game,
    View,
}

struct Envelope;

impl<'de> de::Visitor<'de> for Envelope {
    type Value = AnyState;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rest: A) -> Result<AnyState, A::Error> {
        let format = rest.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        let Name(game) = rest.next_element()?.ok_or_else(|| Error::invalid_length(1, &self))?;
        load(
            game,
            SeqAccessDeserializer::new(Resumed { format: Some(format), game: Some(game), rest }),
        )
    }

    fn visit_map<A: MapAccess<'de>>(self, mut rest: A) -> Result<AnyState, A::Error> {
        let mut format = None;
        loop {
            match rest.next_key()?.ok_or_else(|| Error::missing_field("game"))? {
                Field::Format if format.is_none() => format = Some(rest.next_value()?),
                Field::Format => return Err(Error::duplicate_field("format")),
                Field::View => return Err(Error::custom("`game` must come before `view`")),
                Field::Game => break,
            }
        }
        let Name(game) = rest.next_value()?;
        load(game, MapAccessDeserializer::new(Resumed { format, game: Some(game), rest }))
    }
}

impl<'de> Deserialize<'de> for AnyState {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_struct("Saved", &["format", "game", "view"], Envelope)
    }
}
