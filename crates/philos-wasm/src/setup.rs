//! How a game is begun.

use philos::{AnyTable, Record, Seed, table::Dealer};
use serde::Deserialize;
use serde_json::Value;

use crate::{failure::Outcome, glue, value};

/// How chance is played: at once, when it is asked for, or by the host, who sends what was rolled or dealt.
#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema), schemars(rename = "Dealer"))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Dealing {
    #[default]
    Automatic,
    OnRequest,
    Manual,
}

impl Dealing {
    fn with(self, seed: Option<Seed>) -> Dealer {
        match self {
            Self::Automatic => Dealer::Automatic(seed.unwrap_or_else(random_seed)),
            Self::OnRequest => Dealer::OnRequest(seed.unwrap_or_else(random_seed)),
            Self::Manual => Dealer::Manual,
        }
    }
}

fn random_seed() -> Seed {
    let mut bytes = [0; 32];
    glue::fill_randomly(&mut bytes);
    Seed::from_bytes(bytes)
}

/// A whole number, or 64 hex digits. The same seed gives the same game as in Rust.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(
    feature = "bindgen",
    derive(schemars::JsonSchema),
    schemars(rename = "Seed", !try_from, extend("tsType" = "number | bigint | string"))
)]
#[serde(try_from = "Value")]
pub(crate) struct GivenSeed(pub(crate) Seed);

impl TryFrom<Value> for GivenSeed {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        match (value.as_u64(), value.as_str()) {
            (Some(number @ ..=value::MAX_SAFE_INTEGER), _) => Ok(Self(number.into())),
            (_, Some(text)) => text.parse().map(Self).map_err(|error| format!("{error}")),
            _ => {
                Err("expected a whole number from 0 to 2^53 - 1, a bigint, or 64 hex digits".into())
            }
        }
    }
}

/// Options as text, such as `"players=3 rounds=1"`, or as an object, such as `{ players: 3 }`.
#[derive(Default, Deserialize)]
#[cfg_attr(
    feature = "bindgen",
    derive(schemars::JsonSchema),
    schemars(!try_from, extend("tsType" = "string | { [option: string]: string | number | boolean }"))
)]
#[serde(try_from = "Value")]
pub(crate) struct Rules(pub(crate) String);

impl TryFrom<Value> for Rules {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let pair = |(name, value): (String, Value)| match value {
            Value::Bool(is_on) => Ok(format!("{name}={} ", if is_on { "on" } else { "off" })),
            Value::Number(number) => Ok(format!("{name}={number} ")),
            Value::String(word) if !word.trim().contains(char::is_whitespace) => {
                Ok(format!("{name}={} ", word.trim()))
            }
            _ => Err(format!("option `{name}`: expected one word, a number or a boolean")),
        };
        match value {
            Value::String(text) => Ok(Self(text)),
            Value::Object(pairs) => pairs.into_iter().map(pair).collect::<Result<_, _>>().map(Self),
            _ => Err("expected a string or an object".into()),
        }
    }
}

/// Defines the options of a new game: those of a table, and any more.
macro_rules! start_options {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$meta])*
        #[derive(Default, Deserialize)]
        #[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields, expecting = "an object of options")]
        pub(crate) struct $name {
            /// The house rules.
            rules: Option<Rules>,
            /// The position to begin from, in the games that have a text for one.
            position: Option<String>,
            /// It fixes the dice, the cards and the bots. Without it, a random one is taken.
            seed: Option<GivenSeed>,
            /// How chance is played. The default is `automatic`.
            dealer: Option<Dealing>,
            $($(#[$doc])* pub(crate) $field: $type,)*
        }

        impl $name {
            pub(crate) fn table(&self, game: &str) -> Outcome<AnyTable> {
                let rules = self.rules.as_ref().map_or("", |rules| &rules.0);
                let dealer = self.dealer.unwrap_or_default().with(self.seed.map(|seed| seed.0));
                Ok(match &self.position {
                    Some(position) => AnyTable::from_position(game, rules, position, dealer)?,
                    None => AnyTable::new(game, rules, dealer)?,
                })
            }
        }
    };
}

start_options! {
    /// How a table is set up.
    TableOptions {}
}

start_options! {
    /// How a session is set up.
    SessionOptions {
        /// Who sits in each seat: `human`, or a bot such as `beginner`, `casual`, `strong` or `expert`.
        /// The default is a person in each.
        seats: Option<Vec<String>>,
        /// What the players are called, from the first seat on.
        names: Option<Vec<Option<String>>>,
        /// A time control, such as `300+5`.
        clock: Option<String>,
        /// When the session waits for people: `forced-moves`, `round-pause` and `await-replies`.
        pacing: Option<Rules>,
    }
}

/// How a record goes on.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object of options")]
pub(crate) struct LoadOptions {
    /// The seed of the chance that is still to come. The default is the record's, or else a random one.
    seed: Option<GivenSeed>,
    /// How chance is played. The default is `automatic`.
    dealer: Option<Dealing>,
}

impl LoadOptions {
    pub(crate) fn dealer(&self, record: &Record) -> Dealer {
        self.dealer.unwrap_or_default().with(self.seed.map(|seed| seed.0).or(record.seed()))
    }
}
