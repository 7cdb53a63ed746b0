//! Python's arguments as the library's types. A wrong type is a `TypeError`, as anywhere in Python,
//! and a wrong value is an `ArgumentError`.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr, time::Duration};

use philos::{
    AnyTable, Player, Seed, Viewer,
    host::Occupant,
    table::{Cursor, Dealer, Sender},
    text::Excerpt,
};
use pyo3::{
    exceptions::{PyOverflowError, PyTypeError},
    prelude::*,
    types::{PyBool, PyMapping, PyString},
};

use crate::error::{Error, Result};

/// Reads the text of the argument with that `name`.
pub(crate) fn parse<T: FromStr<Err: Display>>(name: &str, text: &str) -> Result<T> {
    text.parse().map_err(|error| Error::bad_argument(format_args!("`{name}`: {error}")))
}

pub(crate) fn parse_optional<T: FromStr<Err: Display>>(
    name: &str,
    text: Option<&str>,
) -> Result<Option<T>> {
    text.map(|text| parse(name, text)).transpose()
}

pub(crate) fn cursor(since: Option<&str>) -> Result<Cursor> {
    Ok(parse_optional("since", since)?.unwrap_or(Cursor::START))
}

pub(crate) fn seconds(name: &str, seconds: f64) -> Result<Duration> {
    Duration::try_from_secs_f64(seconds)
        .map_err(|_| Error::bad_argument(format_args!("`{name}` must be seconds, from 0")))
}

/// Any of Python's or NumPy's integers. One past 128 bits is kept as a value that no range holds.
#[derive(Clone, Copy)]
pub(crate) struct Whole(pub(crate) i128);

impl FromPyObject<'_, '_> for Whole {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let is_large = |error: &PyErr| error.is_instance_of::<PyOverflowError>(value.py());
        match value.extract::<i64>().map(i128::from).or_else(|_| value.extract()) {
            Err(error) if is_large(&error) => Ok(Self(i128::MAX)),
            number => number.map(Self),
        }
    }
}

impl Whole {
    /// The value of the argument with that `name`, if it is in the `range`.
    pub(crate) fn within<T>(self, name: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        T::try_from(self.0).ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            Error::bad_argument(format_args!("`{name}` must be from {least} to {most}"))
        })
    }

    /// The seat with this number, in a game of so many `players`.
    pub(crate) fn seat(self, players: u8) -> Result<Player> {
        u8::try_from(self.0).ok().filter(|&seat| seat < players).map(Player).ok_or_else(|| {
            let last = players - 1;
            let message = format_args!("there is no such player: the seats are 0 to {last}");
            Error::new("no-such-player", message)
        })
    }
}

/// That seat, or without one the host.
pub(crate) fn sender(seat: Option<Whole>, players: u8) -> Result<Sender> {
    seat.map_or(Ok(Sender::Host), |seat| seat.seat(players).map(Sender::Seat))
}

/// A seat's number, `"public"` or `"all"`.
pub(crate) enum Who {
    Seat(Whole),
    Named(Viewer),
}

impl FromPyObject<'_, '_> for Who {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let Ok(text) = value.cast::<PyString>() else { return value.extract().map(Self::Seat) };
        Ok(match parse("viewer", text.to_str()?)? {
            Viewer::Player(seat) => Self::Seat(Whole(seat.0.into())),
            viewer => Self::Named(viewer),
        })
    }
}

impl Who {
    pub(crate) const ALL: Self = Self::Named(Viewer::All);
    pub(crate) const PUBLIC: Self = Self::Named(Viewer::Public);

    pub(crate) fn among(self, players: u8) -> Result<Viewer> {
        match self {
            Self::Seat(seat) => seat.seat(players).map(Viewer::Player),
            Self::Named(viewer) => Ok(viewer),
        }
    }
}

/// A whole number, or 64 hex digits.
pub(crate) struct GivenSeed(pub(crate) Seed);

impl FromPyObject<'_, '_> for GivenSeed {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(match value.cast::<PyString>() {
            Ok(text) => parse("seed", text.to_str()?)?,
            Err(_) => value.extract::<Whole>()?.within("seed", 0..=u64::MAX)?.into(),
        }))
    }
}

/// The seed that is given, or else one from the system.
pub(crate) fn seed_or_random(seed: Option<GivenSeed>) -> Result<Seed> {
    match seed {
        Some(given) => Ok(given.0),
        None => Seed::from_os().map_err(|error| Error::new("no-seed", error)),
    }
}

/// The dealer with that `name`.
pub(crate) fn dealer(name: &str, seed: Seed) -> Result<Dealer> {
    let dealers = [Dealer::Automatic(seed), Dealer::OnRequest(seed), Dealer::Manual];
    dealers.into_iter().find(|&dealer| dealer_name(dealer) == name).ok_or_else(|| {
        Error::bad_argument(format_args!(
            "`dealer` must be `automatic`, `on-request` or `manual`, and not `{}`",
            Excerpt::<30>::new(name)
        ))
    })
}

pub(crate) fn dealer_name(dealer: Dealer) -> &'static str {
    match dealer {
        Dealer::Automatic(_) => "automatic",
        Dealer::OnRequest(_) => "on-request",
        _ => "manual",
    }
}

/// Options as text, from text or from a mapping.
#[derive(Default)]
pub(crate) struct Options(pub(crate) String);

impl FromPyObject<'_, '_> for Options {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if value.is_instance_of::<PyString>() {
            return value.extract().map(Self);
        }
        let wrong = |_| PyTypeError::new_err("options are text, such as \"players=3\", or a dict");
        let pair = |item: Bound<'_, PyAny>| -> PyResult<String> {
            let (name, value): (String, Bound<'_, PyAny>) = item.extract()?;
            let value = match value.cast::<PyBool>() {
                Ok(switch) => if switch.is_true() { "on" } else { "off" }.into(),
                Err(_) => value.str()?.to_string(),
            };
            let pair = format!("{}={value}", name.replace('_', "-"));
            if pair.contains(char::is_whitespace) {
                let message = format_args!("`{}` is not one option", Excerpt::<60>::new(&pair));
                return Err(Error::of_argument("bad-rules", message).into());
            }
            Ok(pair)
        };
        let pairs = value.cast::<PyMapping>().map_err(wrong)?.items()?.iter().map(pair);
        Ok(Self(pairs.collect::<PyResult<Vec<_>>>()?.join(" ")))
    }
}

/// One occupant for all seats or one for each, as a list or as text with commas.
pub(crate) struct Seats(pub(crate) Vec<Occupant>);

impl FromPyObject<'_, '_> for Seats {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let names: Vec<String> = match value.cast::<PyString>() {
            Ok(text) => text.to_str()?.split(',').map(String::from).collect(),
            Err(_) => value.extract()?,
        };
        Ok(Self(names.iter().map(|name| parse("seats", name)).collect::<Result<_>>()?))
    }
}

/// A table for the `game` or the preset of that name.
pub(crate) fn table(
    game: &str,
    rules: &Options,
    position: Option<&str>,
    dealer: Dealer,
) -> Result<AnyTable> {
    Ok(match position {
        Some(position) => AnyTable::from_position(game, &rules.0, position, dealer)?,
        None => AnyTable::new(game, &rules.0, dealer)?,
    })
}
