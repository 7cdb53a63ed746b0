//! Serde by way of text, so that `FromStr` is the one gate through which values come in.

/// Implements `Serialize` and `Deserialize` for types by their `Display` and `FromStr`.
///
/// It expands to nothing unless this crate's `serde` feature is on. With `schema`, it implements
/// `JsonSchema` too.
#[cfg(feature = "serde")]
#[macro_export]
macro_rules! serde_as_text {
    ($($name:ty),+ $(,)?) => {$(
        const _: () = {
            use $crate::__private::serde::{Deserialize, Deserializer, Serialize, Serializer};

            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, to: S) -> ::core::result::Result<S::Ok, S::Error> {
                    to.collect_str(self)
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(from: D) -> ::core::result::Result<Self, D::Error> {
                    $crate::__private::deserialize_text(from)
                }
            }
        };

        $crate::__schema_as!($name => str);
    )+};
}

/// Implements `Serialize` and `Deserialize` for types by their `Display` and `FromStr`.
///
/// It expands to nothing unless this crate's `serde` feature is on. With `schema`, it implements
/// `JsonSchema` too.
#[cfg(not(feature = "serde"))]
#[macro_export]
macro_rules! serde_as_text {
    ($($name:ty),+ $(,)?) => {};
}

/// Gives a type whose `Serialize` is written by hand the JSON Schema of the form that it writes.
#[cfg(feature = "schema")]
#[doc(hidden)]
#[macro_export]
macro_rules! __schema_as {
    ($name:ty => $form:ty $(, where $($generics:tt)+)?) => {
        const _: () = {
            use $crate::__private::{
                Cow,
                schemars::{JsonSchema, Schema, SchemaGenerator},
            };

            impl$(<$($generics)+>)? JsonSchema for $name {
                fn inline_schema() -> bool {
                    <$form>::inline_schema()
                }

                fn schema_name() -> Cow<'static, str> {
                    <$form>::schema_name()
                }

                fn schema_id() -> Cow<'static, str> {
                    <$form>::schema_id()
                }

                fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                    <$form>::json_schema(generator)
                }
            }
        };
    };
}

/// Gives a type whose `Serialize` is written by hand the JSON Schema of the form that it writes.
#[cfg(not(feature = "schema"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __schema_as {
    ($($any:tt)+) => {};
}

/// Reads a string and parses it.
///
/// # Errors
/// The format's error, or `T`'s.
#[cfg(feature = "serde")]
pub fn deserialize_text<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: core::str::FromStr<Err: core::fmt::Display>,
    D: serde::Deserializer<'de>,
{
    use core::{fmt, marker::PhantomData, str::FromStr};

    struct Parse<T>(PhantomData<T>);

    impl<T: FromStr<Err: fmt::Display>> serde::de::Visitor<'_> for Parse<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Parse(PhantomData))
}
