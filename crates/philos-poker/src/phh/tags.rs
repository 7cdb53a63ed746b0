//! The fields that are not played, as a record's tags and back.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use philos_core::Record;
use toml::{Spanned, Value, de::DeValue};

use super::{UNKNOWN_TAG, fields::Fields};

/// The fields that a record tells by its options and events.
const PLAYED: [&str; 9] = [
    "variant",
    "ante_trimming_status",
    "antes",
    "blinds_or_straddles",
    "min_bet",
    "small_bet",
    "big_bet",
    "starting_stacks",
    "actions",
];

/// The optional fields that hold a string. A field that PHH does not define begins with `_`.
const STRINGS: [&str; 13] = [
    "author",
    "event",
    "url",
    "venue",
    "address",
    "city",
    "region",
    "postal_code",
    "country",
    "time_zone",
    "time_zone_abbreviation",
    "currency",
    "currency_symbol",
];
const OTHERS: [&str; 9] =
    ["time", "day", "month", "year", "hand", "level", "seat_count", "table", "time_limit"];
/// These go with one hand's seats, and are written only where there is one hand.
const BY_SEAT: [&str; 5] = ["players", "seats", "finishing_stacks", "winnings", "time_banks"];

fn is_in(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether `name` means something, so that a user's field `_name` must keep its `_`.
fn is_taken(name: &str) -> bool {
    [&PLAYED[..], &STRINGS, &OTHERS, &BY_SEAT, &[UNKNOWN_TAG]]
        .iter()
        .any(|names| is_in(names, name))
}

fn is_toml(text: &str) -> bool {
    text.parse::<Value>().is_ok()
}

/// The tags in the order of their fields. A string is as it reads, unless it could then be taken for
/// something else. Anything else is as it is written.
pub(super) fn read(fields: &Fields<'_>) -> Vec<(String, String)> {
    let mut others: Vec<_> =
        fields.table.iter().filter(|(key, _)| !PLAYED.contains(&key.get_ref().as_ref())).collect();
    others.sort_by_key(|(key, _)| key.span().start);
    let tag = |name: &str, value: &Spanned<DeValue<'_>>| {
        let plain = value.get_ref().as_str().filter(|text| is_in(&STRINGS, name) || !is_toml(text));
        let bare = name.strip_prefix('_').filter(|bare| !bare.is_empty() && !is_taken(bare));
        (
            bare.unwrap_or(name).replace(char::is_whitespace, "_"),
            plain.map_or_else(|| inline(fields.source, value), String::from),
        )
    };
    others.into_iter().map(|(key, value)| tag(key.get_ref(), value)).collect()
}

/// A value as it is written; or if it stands under headings, on one line.
fn inline(source: &str, value: &Spanned<DeValue<'_>>) -> String {
    match value.get_ref() {
        DeValue::Table(table) => {
            let entries = table.iter().map(|(key, value)| {
                format!("{} = {}", Value::from(key.get_ref().as_ref()), inline(source, value))
            });
            format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
        DeValue::Array(items) if items.iter().any(|item| item.get_ref().is_table()) => {
            let items: Vec<_> = items.iter().map(|item| inline(source, item)).collect();
            format!("[{}]", items.join(", "))
        }
        _ => source[value.span()].to_string(),
    }
}

/// The tags as lines of fields.
pub(super) fn write(record: &Record, with_seats: bool) -> String {
    let field = |(name, value): (&str, &str)| {
        let is_in = |names: &[&str]| is_in(names, name);
        let typed = (value.parse().ok())
            .filter(|value: &Value| value.as_str().is_none_or(is_toml) && !is_in(&STRINGS));
        let key = if is_in(&STRINGS) || typed.is_some() && (is_in(&OTHERS) || is_in(&BY_SEAT)) {
            name.to_ascii_lowercase()
        } else if name.strip_prefix('_').is_some_and(is_taken) {
            name.into()
        } else if name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
            // `hand` with a word for its value would meet a tag `_hand`.
            if is_taken(name) && record.tag(&format!("_{name}")).is_some() {
                return None;
            }
            format!("_{name}")
        } else {
            format!("\"_{}\"", name.replace('\\', r"\\").replace('"', "\\\""))
        };
        let left_out = is_in(&[UNKNOWN_TAG]) || is_in(&PLAYED) || is_in(&BY_SEAT) && !with_seats;
        (!left_out).then(|| format!("{key} = {}\n", typed.unwrap_or_else(|| value.into())))
    };
    record.tags().filter_map(field).collect()
}
