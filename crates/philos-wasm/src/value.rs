//! JavaScript values into Rust ones, and back.

use std::{fmt::Display, str::FromStr, time::Duration};

use philos::{
    AnyIllegal, Player, Record, Turn, Viewer,
    host::SessionError,
    table::{Cursor, Sender},
};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

use crate::{
    failure::{Failure, Outcome},
    glue,
};

pub(crate) fn write(value: &impl Serialize) -> JsValue {
    glue::parse(&serde_json::to_string(value).expect("our data has only strings for keys"))
}

pub(crate) fn read<T: DeserializeOwned>(name: &str, value: &JsValue) -> Outcome<T> {
    let json =
        glue::stringify(value).map_err(|_| Failure::argument(name, &"expected plain data"))?;
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&json))
        .map_err(|error| refusal(name, &error))
}

/// The place in the JSON would mean nothing to the caller, who never saw it.
fn refusal(name: &str, error: &serde_path_to_error::Error<serde_json::Error>) -> Failure {
    let (path, why) = (error.path().to_string(), error.inner().to_string());
    let place = if path == "." { name.into() } else { format!("{name}.{path}").replace(".[", "[") };
    let why = why.rsplit_once(" at line ").map_or(&*why, |(cause, _)| cause);
    Failure::argument(&place, &philos::text::Excerpt::<255>::new(why))
}

/// An object of options, which may be left out.
pub(crate) fn options<T: DeserializeOwned + Default>(value: &JsValue) -> Outcome<T> {
    Ok(optional(value, |value| read("options", value))?.unwrap_or_default())
}

pub(crate) fn optional<T>(
    value: &JsValue,
    read: impl FnOnce(&JsValue) -> Outcome<T>,
) -> Outcome<Option<T>> {
    (!value.is_null_or_undefined()).then(|| read(value)).transpose()
}

pub(crate) fn text(name: &str, value: &JsValue) -> Outcome<String> {
    value.as_string().ok_or_else(|| Failure::argument(name, &"expected a string"))
}

pub(crate) fn parse<T: FromStr<Err: Display>>(name: &str, text: &str) -> Outcome<T> {
    text.parse().map_err(|error| Failure::argument(name, &error))
}

pub(crate) fn parse_some<T: FromStr<Err: Display>>(
    name: &str,
    text: Option<&str>,
) -> Outcome<Option<T>> {
    text.map(|text| parse(name, text)).transpose()
}

pub(crate) fn parsed<T: FromStr<Err: Display>>(name: &str, value: &JsValue) -> Outcome<T> {
    parse(name, &text(name, value)?)
}

pub(crate) fn number(name: &str, value: &JsValue) -> Outcome<f64> {
    (value.as_f64().filter(|number| number.is_finite()))
        .ok_or_else(|| Failure::argument(name, &"expected a finite number"))
}

/// The greatest whole number that JavaScript holds exactly.
pub(crate) const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

pub(crate) fn whole(name: &str, value: &JsValue, most: u64) -> Outcome<u64> {
    let fits = |number: &f64| number.fract() == 0.0 && (0.0..=most as f64).contains(number);
    (value.as_f64().filter(fits).map(|number| number as u64)).ok_or_else(|| {
        Failure::argument(name, &format_args!("expected a whole number from 0 to {most}"))
    })
}

pub(crate) fn seconds(name: &str, value: &JsValue) -> Outcome<Duration> {
    Duration::try_from_secs_f64(number(name, value)?)
        .map_err(|_| Failure::argument(name, &"expected a time in seconds, from 0"))
}

pub(crate) fn among(player: Player, players: u8) -> Outcome<Player> {
    player.among(players).map_err(|_| SessionError::<AnyIllegal>::NoSuchPlayer(player).into())
}

pub(crate) fn seat(value: &JsValue, players: u8) -> Outcome<Player> {
    among(Player(whole("seat", value, u8::MAX.into())? as u8), players)
}

/// A seat, or the host if none is named.
pub(crate) fn sender(value: &JsValue, players: u8) -> Outcome<Sender> {
    Ok(optional(value, |value| seat(value, players))?.map_or(Sender::Host, Sender::Seat))
}

pub(crate) fn seated(viewer: Viewer, players: u8) -> Outcome<Viewer> {
    if let Viewer::Player(player) = viewer {
        among(player, players).map(Viewer::Player)
    } else {
        Ok(viewer)
    }
}

pub(crate) fn viewer(value: &JsValue, players: u8) -> Outcome<Viewer> {
    seated(read("viewer", value)?, players)
}

/// The start, if none is named.
pub(crate) fn cursor(value: &JsValue) -> Outcome<Cursor> {
    Ok(optional(value, |value| parsed("since", value))?.unwrap_or(Cursor::START))
}

pub(crate) fn record(value: &JsValue) -> Outcome<Record> {
    whole_record(&text("record", value)?)
}

pub(crate) fn whole_record(text: &str) -> Outcome<Record> {
    let record: Record = text.parse()?;
    if record.is_whole() == Some(false) {
        let why = "the record is shorter than when it was saved, so its end is missing";
        return Err(Failure::new("bad-record", &why));
    }
    Ok(record)
}

pub(crate) fn turn(turn: Turn) -> JsValue {
    match turn {
        Turn::Player(player) => player.0.into(),
        Turn::Chance { .. } => "chance".into(),
        Turn::Over => "over".into(),
    }
}
