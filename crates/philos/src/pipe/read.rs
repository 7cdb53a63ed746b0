//! Reading a request. No value is kept that its field has no use for, and none is quoted whole, so
//! the memory stays within a few times the request's size.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, str::FromStr, time::Duration};

use philos_core::{Player, Seed, Viewer, record::MOST_TAGS, text::Excerpt};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor},
};

use super::{ExtraTime, MAX_REQUEST_BYTES, Refusal, Request, Texts};

/// A JSON value, as far as any field can use it.
enum Value {
    Null,
    Bool(bool),
    Whole(u64),
    Number(f64),
    Text(String),
    /// A list of texts.
    List(Texts),
    /// An object of few fields, none of which is a list or an object.
    Object(Vec<(String, Value)>),
    Other,
}

/// Reads a [`Value`]. One that is `nested` in another holds no further ones.
#[derive(Clone, Copy)]
struct AnyValue {
    nested: bool,
}

const NESTED: AnyValue = AnyValue { nested: true };

impl<'de> DeserializeSeed<'de> for AnyValue {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Value, D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(Value::Bool(value))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Whole(number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.try_into().map_or(Value::Number(number as f64), Value::Whole))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        if self.nested {
            return IgnoredAny.visit_seq(items).map(|_| Value::Other);
        }
        let mut texts = Texts::default();
        loop {
            match items.next_element_seed(NESTED)? {
                Some(Value::Text(text)) => texts.push(text),
                Some(_) => break,
                None => return Ok(Value::List(texts)),
            }
        }
        IgnoredAny.visit_seq(items).map(|_| Value::Other)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let mut kept = Vec::new();
        while !self.nested && kept.len() <= MOST_TAGS {
            let Some(name) = fields.next_key()? else { return Ok(Value::Object(kept)) };
            kept.push((name, fields.next_value_seed(NESTED)?));
        }
        IgnoredAny.visit_map(fields).map(|_| Value::Other)
    }
}

impl Value {
    fn text(self) -> Option<String> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    fn seconds(&self) -> Option<Duration> {
        match *self {
            Self::Whole(seconds) => Some(Duration::from_secs(seconds)),
            Self::Number(seconds) => Duration::try_from_secs_f64(seconds).ok(),
            _ => None,
        }
    }

    fn seat(&self) -> Option<Player> {
        if let Self::Whole(seat) = *self { seat.try_into().ok().map(Player) } else { None }
    }

    fn extra_time(self) -> Option<ExtraTime> {
        let Self::Object(fields) = self else { return None };
        let field = |name| fields.iter().find(|field| field.0 == name).map(|field| &field.1);
        let extra_time =
            ExtraTime { seat: field("seat")?.seat()?, time: field("seconds")?.seconds()? };
        (fields.len() == 2).then_some(extra_time)
    }

    fn tags(self) -> Option<Vec<(String, String)>> {
        let Self::Object(fields) = self else { return None };
        fields.into_iter().map(|(name, value)| Some((name, value.text()?))).collect()
    }
}

const FIELDS: [&str; 26] = [
    "table", "as", "game", "rules", "position", "load", "seed", "clock", "now", "undo", "give",
    "play", "click", "amount", "bot", "hint", "tags", "since", "news", "scene", "svg", "layout",
    "theme", "lang", "save", "close",
];

impl Request {
    /// Reads one line of JSON.
    ///
    /// # Errors
    /// If it is too long, is no JSON object, or has a field that is unknown or of the wrong kind.
    pub fn read(line: &[u8]) -> Result<Self, Refusal> {
        if line.len() > MAX_REQUEST_BYTES {
            let reason = format_args!("a request may have at most {MAX_REQUEST_BYTES} bytes");
            return Err(Refusal::new("too-large", reason));
        }
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        if !line.trim_ascii_start().starts_with(b"{") {
            return Err(Refusal::bad_request("a request is a JSON object on one line"));
        }
        serde_json::from_slice(line)
            .map_err(|error| Refusal::bad_request(format_args!("bad request: {error}")))
    }

    /// Sets the field with that `name`, or tells what is wrong with the `value`.
    fn set(&mut self, name: &str, value: Value) -> Result<(), String> {
        fn parsed<T: FromStr<Err: fmt::Display>>(
            name: &str,
            text: &str,
        ) -> Result<Option<T>, String> {
            text.parse().map(Some).map_err(|error| alloc::format!("`{name}`: {error}"))
        }
        let must_be = |what: &str| alloc::format!("`{name}` must be {what}");
        match (name, value) {
            // `null` must not pass for a missing field here, as that would make a client the host.
            ("as", value) => {
                let viewer =
                    value.seat().map(Viewer::Player).or_else(|| value.text()?.parse().ok());
                self.viewer =
                    Some(viewer.ok_or_else(|| must_be("a player's number or \"public\""))?);
            }
            (_, Value::Null) => {}
            ("table", Value::Whole(number)) => self.table = Some(number.to_string()),
            ("table", Value::Text(text)) => self.table = Some(text),
            ("game", Value::Text(text)) => self.game = Some(text),
            ("rules", Value::Text(text)) => self.rules = Some(text),
            ("position", Value::Text(text)) => self.position = Some(text),
            ("load", Value::Text(text)) => self.load = Some(text),
            ("seed", Value::Whole(number)) => self.seed = Some(Seed::from(number)),
            ("seed", Value::Text(text)) => self.seed = parsed(name, &text)?,
            ("seed", _) => return Err(must_be("a whole number below 2^64, or 64 hex digits")),
            ("clock", Value::Text(text)) => self.clock = parsed(name, &text)?,
            ("now", value) => {
                self.now = Some(value.seconds().ok_or_else(|| must_be("seconds, from 0"))?)
            }
            ("give", value) => {
                self.give = Some(
                    value
                        .extra_time()
                        .ok_or_else(|| must_be(r#"like {"seat": 1, "seconds": 30}"#))?,
                );
            }
            ("play", Value::Text(event)) => self.play.push(event),
            ("play", Value::List(events)) => self.play = events,
            ("play", _) => return Err(must_be("a list of strings")),
            ("click", Value::Text(text)) => self.click = parsed(name, &text)?,
            ("click", Value::Whole(number)) => self.click = parsed(name, &number.to_string())?,
            ("amount", Value::Whole(amount)) => self.amount = Some(amount),
            ("hint", Value::Whole(count)) => {
                self.hint = Some(count.try_into().unwrap_or(usize::MAX))
            }
            ("amount" | "hint", _) => return Err(must_be("a whole number")),
            ("layout", Value::Text(text)) => self.layout = parsed(name, &text)?,
            ("theme", Value::Text(text)) => self.theme = parsed(name, &text)?,
            ("lang", Value::Text(text)) => self.lang = Some(text),
            ("bot", Value::Text(text)) => self.bot = parsed(name, &text)?,
            ("tags", value) => {
                let what = alloc::format!("an object of at most {MOST_TAGS} strings");
                self.tags = Some(value.tags().ok_or_else(|| must_be(&what))?);
            }
            ("since", Value::Whole(number)) => self.since = parsed(name, &number.to_string())?,
            ("since", Value::Number(number)) => self.since = parsed(name, &number.to_string())?,
            ("since", Value::Text(text)) => self.since = parsed(name, &text)?,
            ("undo", Value::Bool(switch)) => self.undo = switch,
            ("save", Value::Bool(switch)) => self.save = switch,
            ("close", Value::Bool(switch)) => self.close = switch,
            ("news", Value::Bool(switch)) => self.news = switch,
            ("scene", Value::Bool(switch)) => self.scene = switch,
            ("svg", Value::Bool(switch)) => self.svg = switch,
            ("undo" | "save" | "close" | "news" | "scene" | "svg", _) => {
                return Err(must_be("true or false"));
            }
            _ => return Err(must_be("a string")),
        }
        Ok(())
    }
}

/// The `lang` of a line that is refused for its other fields.
pub(super) fn language_of(line: &[u8]) -> Option<String> {
    #[derive(Deserialize)]
    struct Language {
        lang: String,
    }
    let line = Some(line).filter(|line| line.len() <= MAX_REQUEST_BYTES)?;
    serde_json::from_slice(line).ok().map(|Language { lang }| lang)
}

struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = Request;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a request")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Request, A::Error> {
        let (mut request, mut seen) = (Request::default(), [false; FIELDS.len()]);
        while let Some(name) = fields.next_key::<String>()? {
            let index = FIELDS.iter().position(|&known| known == name).ok_or_else(|| {
                A::Error::unknown_field(&Excerpt::<30>::new(&name).to_string(), &FIELDS)
            })?;
            if core::mem::replace(&mut seen[index], true) {
                return Err(Error::duplicate_field(FIELDS[index]));
            }
            let value = fields.next_value_seed(AnyValue { nested: false })?;
            request.set(&name, value).map_err(A::Error::custom)?;
        }
        Ok(request)
    }
}

/// It is read from a format that describes itself, such as JSON.
impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Fields)
    }
}
