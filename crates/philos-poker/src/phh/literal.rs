//! Writing values on one line and in TOML 1.0, which is what Python reads.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use toml::Value;

pub(super) fn string(text: &str) -> String {
    let mut written = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => written.extend(['\\', c]),
            '\n' => written.push_str("\\n"),
            // Readers take byte order marks out of a file.
            _ if c.is_control() || c == '\u{feff}' => {
                written += &format!("\\u{:04X}", u32::from(c))
            }
            _ => written.push(c),
        }
    }
    written + "\""
}

pub(super) fn key(name: &str) -> String {
    let is_bare = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if is_bare && !name.is_empty() { name.into() } else { string(name) }
}

/// `None` if it holds a date or a time that Python has no value for.
pub(super) fn value(value: &Value) -> Option<String> {
    let joined = |parts: Option<Vec<String>>| Some(parts?.join(", "));
    Some(match value {
        Value::String(text) => string(text),
        Value::Array(items) => format!("[{}]", joined(items.iter().map(self::value).collect())?),
        Value::Table(table) if table.is_empty() => "{}".into(),
        Value::Table(table) => {
            let entry = |(name, item): (&String, _)| {
                Some(format!("{} = {}", key(name), self::value(item)?))
            };
            format!("{{ {} }}", joined(table.iter().map(entry).collect())?)
        }
        Value::Datetime(moment) => {
            let has_seconds =
                moment.time.is_none_or(|time| time.second.is_some_and(|second| second < 60));
            (has_seconds && moment.date.is_none_or(|date| date.year > 0))
                .then(|| moment.to_string())?
        }
        other => other.to_string(),
    })
}
