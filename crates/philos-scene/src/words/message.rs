use alloc::{
    borrow::Cow,
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use philos_core::{
    Player,
    board::Square,
    cards::{Card, Rank, Suit},
    dice::Die,
    text,
    tiles::Tile,
};

/// Something to be said in any language: a stable key and its arguments. It may instead be
/// [plain](Self::plain) text, which is the same in every language.
///
/// In JSON a message is `{"key": …, "args": {…}}`, and plain text is a string.
///
/// ```
/// use philos_core::Player;
/// use philos_scene::{Message, message};
///
/// let message = message!("passed", player = Player(1));
/// assert_eq!(message.key(), Some("passed"));
/// assert_eq!(Message::plain(42).to_string(), "42");
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Message(pub(crate) Form);

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Form {
    Plain(String),
    Keyed(Name, Vec<(Name, Arg)>),
}

type Name = Cow<'static, str>;

/// Makes a [`Message`] from its key and its arguments: `message!("passed", player = seat)`. An
/// argument without a value is the variable of its name.
#[macro_export]
macro_rules! message {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($key)
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

impl Message {
    /// The message with this `key`, and no arguments yet.
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self(Form::Keyed(key.into(), Vec::new()))
    }

    /// Text that needs no catalogue: a number, a square, or a person's name.
    pub fn plain(text: impl fmt::Display) -> Self {
        Self(Form::Plain(text.to_string()))
    }

    /// This message with one more argument. Plain text takes none.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        if let Form::Keyed(_, args) = &mut self.0 {
            // In the order of their names, so that equal messages compare equal.
            let at = args.partition_point(|(other, _)| **other < *name);
            args.insert(at, (name.into(), value.into()));
        }
        self
    }

    /// The message's key; `None` for plain text.
    pub fn key(&self) -> Option<&str> {
        if let Form::Keyed(key, _) = &self.0 { Some(key) } else { None }
    }

    /// The message's arguments, in the order of their names.
    pub fn args(&self) -> impl Iterator<Item = (&str, &Arg)> + Clone {
        let args = if let Form::Keyed(_, args) = &self.0 { &args[..] } else { &[] };
        args.iter().map(|(name, value)| (&**name, value))
    }

    /// Joins the lists of `other` to this message's, and adds up their `count`.
    pub(crate) fn absorb(&mut self, other: Self) {
        let (Form::Keyed(_, own), Form::Keyed(_, other)) = (&mut self.0, other.0) else { return };
        for ((name, own), (_, other)) in own.iter_mut().zip(other) {
            match (own, other) {
                (Arg::List(own), Arg::List(other)) => own.extend(other),
                (Arg::Number(own), Arg::Number(other)) if name == "count" => {
                    *own = own.saturating_add(other);
                }
                _ => {}
            }
        }
    }
}

/// Plain text.
impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self(Form::Plain(text.into()))
    }
}

/// Plain text.
impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(Form::Plain(text))
    }
}

/// Plain text as it is; else the key and the arguments, as in `passed(player 1)`.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::Plain(text) => f.write_str(text),
            Form::Keyed(key, args) if args.is_empty() => f.write_str(key),
            Form::Keyed(key, args) => {
                write!(f, "{key}({})", text::join(args.iter().map(|(_, value)| value), ", "))
            }
        }
    }
}

/// One argument of a [`Message`].
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Arg {
    /// A number, by which a sentence may choose its plural.
    Number(i64),
    /// Text such as a square, or a word by which a sentence chooses its form.
    Text(Cow<'static, str>),
    /// A player, who is called by their name.
    Player(Player),
    /// A card, which is written as `10♥`.
    Card(Card),
    /// Another message.
    Message(Box<Message>),
    /// Several things, which are written with commas between them; cards, with spaces.
    List(Vec<Arg>),
}

impl Arg {
    /// The text of `value`.
    pub fn text(value: impl fmt::Display) -> Self {
        Self::Text(value.to_string().into())
    }

    /// A list of these `items`.
    pub fn list(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl fmt::Display for Arg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Player(player) => write!(f, "player {player}"),
            Self::Card(card) => card.fmt(f),
            Self::Message(message) => message.fmt(f),
            Self::List(items) => items.iter().enumerate().try_for_each(|(index, item)| {
                f.write_str(if index == 0 { "" } else { " " }).and_then(|()| item.fmt(f))
            }),
        }
    }
}

macro_rules! conversions {
    ($($($source:ty),+ => $convert:expr;)+) => {$($(
        impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                let convert: fn($source) -> Self = $convert;
                convert(value)
            }
        }
    )+)+};
}

conversions! {
    u8, u16, u32, i8, i16, i32 => |number| Arg::Number(number.into());
    i64 => Arg::Number;
    u64, usize => |number| number.try_into().map_or_else(|_| Arg::text(number), Arg::Number);
    &'static str, String => |text| Arg::Text(text.into());
    bool => |holds| Arg::from(if holds { "yes" } else { "no" });
    Player => Arg::Player;
    Card => Arg::Card;
    Die => |die| die.pips().into();
    Square, Tile => Arg::text;
    Suit => |suit| message!("suit", suit = suit.name()).into();
    Rank => |rank| message!("rank", rank = rank.name()).into();
    Message => |message| Arg::Message(Box::new(message));
}

#[cfg(feature = "serde")]
mod serde_form {
    use alloc::{collections::BTreeMap, string::String};

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Arg, Form, Message, Name};

    /// Something to be said in any language: plain text, or a stable key and its arguments.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Message"))]
    #[serde(untagged)]
    enum Readable<S, A> {
        Plain(S),
        Keyed { key: S, args: A },
    }

    #[cfg(feature = "schema")]
    philos_core::__schema_as!(Message => Readable<String, BTreeMap<String, Arg>>);

    impl Serialize for Message {
        fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
            let args: BTreeMap<_, _> = self.args().collect();
            match &self.0 {
                form if !to.is_human_readable() => form.serialize(to),
                Form::Plain(text) => to.serialize_str(text),
                Form::Keyed(key, _) => Readable::Keyed { key, args }.serialize(to),
            }
        }
    }

    impl<'de> Deserialize<'de> for Message {
        fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
            if !from.is_human_readable() {
                return Form::deserialize(from).map(Self);
            }
            Ok(Self(match Readable::<String, BTreeMap<Name, Arg>>::deserialize(from)? {
                Readable::Plain(text) => Form::Plain(text),
                Readable::Keyed { key, args } => {
                    Form::Keyed(key.into(), args.into_iter().collect())
                }
            }))
        }
    }
}
