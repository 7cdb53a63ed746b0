use philos::{Player, Seed, Viewer, bots::Kind, table::Cursor, text::Excerpt};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use crate::Outcome;

pub(super) struct Request {
    pub(super) start: Option<Start>,
    pub(super) seed: Option<Seed>,
    pub(super) play: Vec<String>,
    /// `All` is the host.
    pub(super) viewer: Viewer,
    pub(super) since: Option<Cursor>,
    pub(super) undo: bool,
    pub(super) bot: Option<Kind>,
    pub(super) save: bool,
}

pub(super) enum Start {
    New { game: String, rules: String, position: Option<String> },
    Load(String),
}

/// The fields as they come. Each is given its type afterwards, so that an error can name it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Fields {
    game: Value,
    rules: Value,
    position: Value,
    seed: Value,
    load: Value,
    play: Value,
    /// `null` here must not pass for a missing field, which would make a client the host.
    #[serde(rename = "as", deserialize_with = "present")]
    viewer: Option<Value>,
    since: Value,
    undo: Value,
    bot: Value,
    save: Value,
}

fn present<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

fn typed<T: DeserializeOwned>(value: Value, name: &str, what: &str) -> Outcome<Option<T>> {
    serde_json::from_value(value).map_err(|_| format!("`{name}` must be {what}").into())
}

impl Request {
    pub(super) fn read(line: &[u8]) -> Outcome<Self> {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        if !line.trim_ascii_start().starts_with(b"{") {
            return Err("a request is a JSON object on one line".into());
        }
        let fields: Fields = serde_json::from_slice(line)
            .map_err(|error| format!("bad request: {}", Excerpt::<250>::new(error)))?;
        let text = |value, name| typed::<String>(value, name, "a string");
        let switch =
            |value, name| Outcome::Ok(typed(value, name, "true or false")?.unwrap_or(false));

        let start = match [
            (fields.game, "game"),
            (fields.load, "load"),
            (fields.rules, "rules"),
            (fields.position, "position"),
        ]
        .map(|(value, name)| text(value, name))
        {
            [Err(error), ..] | [_, Err(error), ..] | [.., Err(error), _] | [.., Err(error)] => {
                return Err(error);
            }
            [Ok(Some(game)), Ok(None), Ok(rules), Ok(position)] => {
                Some(Start::New { game, rules: rules.unwrap_or_default(), position })
            }
            [Ok(None), Ok(load), Ok(None), Ok(None)] => load.map(Start::Load),
            [Ok(Some(_)), ..] => return Err("`game` and `load` cannot go together".into()),
            _ => return Err("`rules` and `position` go with `game`".into()),
        };
        let seed = match fields.seed {
            Value::Null => None,
            _ if start.is_none() => return Err("`seed` goes with `game` or `load`".into()),
            Value::String(digits) => Some(digits.parse()?),
            other => typed::<u64>(other, "seed", "a whole number below 2^64, or 64 hex digits")?
                .map(Seed::from),
        };
        let play = match fields.play {
            Value::String(event) => vec![event],
            list => typed(list, "play", "a list of strings")?.unwrap_or_default(),
        };
        let viewer = match fields.viewer {
            None => Some(Viewer::All),
            Some(Value::String(name)) => name.parse().ok().filter(|&viewer| viewer != Viewer::All),
            Some(other) => serde_json::from_value(other).ok().map(|seat: Player| seat.into()),
        };
        let viewer = viewer.ok_or("`as` must be a player's number or \"public\"")?;
        let bot = text(fields.bot, "bot")?
            .map(|name| name.parse().map_err(|error| format!("`bot`: {error}")))
            .transpose()?;

        let (undo, save) = (switch(fields.undo, "undo")?, switch(fields.save, "save")?);
        if viewer != Viewer::All && (undo || save || bot.is_some()) {
            return Err(
                "`undo`, `bot` and `save` are for the host: they cannot go with `as`".into()
            );
        }
        let since = match fields.since {
            Value::Number(number) => Some(number.to_string()),
            other => text(other, "since")?,
        };
        let since = since.map(|cursor| cursor.parse()).transpose()?;
        if since.is_some() && (undo || start.is_some()) {
            return Err("`since` cannot go with `game`, `load` or `undo`".into());
        }
        Ok(Self { start, seed, play, viewer, since, undo, bot, save })
    }
}
