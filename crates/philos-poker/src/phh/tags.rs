//! The fields that are not played, as a record's tags and back.

use alloc::{borrow::Cow, collections::BTreeSet, format, string::String, vec::Vec};

use philos_core::{Record, text::Excerpt};
use toml::Value;

use super::{fields::Fields, literal, notes::Notes};

/// The tag that lists the cards which stand in for unknown ones.
pub const UNKNOWN_TAG: &str = "stand_ins";

/// The tag that lists the players whose stacks are `inf` in the file, and 10¹² chips in the game.
pub const UNKNOWN_STACKS_TAG: &str = "unknown_stacks";

/// The tag whose value is `0.01` where a hand has fractions, and so a chip is a hundredth.
pub const CHIP_UNIT_TAG: &str = "chip_unit";
pub(super) const HUNDREDTH: &str = "0.01";

/// The tag that lists the players who mucked, in a record without `muck=on`.
pub const MUCKED_TAG: &str = "mucked";

const OWN: [&str; 4] = [UNKNOWN_TAG, MUCKED_TAG, UNKNOWN_STACKS_TAG, CHIP_UNIT_TAG];

/// The fields that a record tells by its options and events.
pub(super) const PLAYED: [&str; 10] = [
    "variant",
    "ante_trimming_status",
    "antes",
    "blinds_or_straddles",
    "bring_in",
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
/// The fields that go with one hand's seats. They are written only where there is one hand.
const BY_SEAT: [&str; 5] = ["players", "seats", "finishing_stacks", "winnings", "time_banks"];

/// The names in the tag `players` of a record that was read from a hand history, by seat.
#[doc(hidden)]
pub fn player_names(record: &Record) -> Vec<String> {
    let listed = record.tag("players").and_then(|list| list.parse::<Value>().ok());
    let names = listed.iter().filter_map(Value::as_array).flatten();
    names.map(|name| name.as_str().unwrap_or_default().into()).collect()
}

fn among(names: &[&'static str], name: &str) -> Option<&'static str> {
    names.iter().copied().find(|known| known.eq_ignore_ascii_case(name))
}

/// Whether `name` means something, so that a user's field `_name` must keep its `_`.
fn is_taken(name: &str) -> bool {
    [&PLAYED[..], &STRINGS, &OTHERS, &BY_SEAT, &OWN]
        .iter()
        .any(|names| among(names, name).is_some())
}

fn is_toml(text: &str) -> bool {
    let may_be = |first: char| {
        !first.is_alphabetic()
            || ["true", "false", "inf", "nan"].iter().any(|word| text.starts_with(word))
    };
    text.starts_with(may_be) && text.parse::<Value>().is_ok()
}

/// Sets a tag for each field that is not played. A string is as it reads, unless it could then be
/// taken for something else. Anything else is as it is written.
pub(super) fn read(fields: &Fields<'_>, record: &mut Record, notes: &mut Notes) {
    for field in fields.all.iter().filter(|field| !PLAYED.contains(&field.name)) {
        let (name, value) = (field.name, &field.value);
        let plain = value.string.filter(|text| among(&STRINGS, name).is_some() || !is_toml(text));
        let bare = name.strip_prefix('_').filter(|bare| !bare.is_empty() && !is_taken(bare));
        let tag: Cow<'_, str> = match bare.unwrap_or(name) {
            own if among(&OWN, own).is_some() => format!("_{own}").into(),
            spaced if spaced.contains(char::is_whitespace) => {
                spaced.replace(char::is_whitespace, "_").into()
            }
            usual => usual.into(),
        };
        let mut left_out = |reason: &dyn core::fmt::Display| {
            let name: Excerpt = Excerpt::new(name);
            notes.add(value.at, format_args!("the field `{name}` is left out: {reason}"));
        };
        if record.tags().count() + OWN.len() >= philos_core::record::MOST_TAGS {
            left_out(&"the hand has too many");
        } else if record.tag(&tag).is_some() {
            left_out(&"an earlier one gives the same tag");
        } else if let Err(error) = record.set_tag(&tag, plain.unwrap_or(&value.written)) {
            left_out(error.cause());
        }
    }
}

/// The tags as lines of fields. `by_seat` is asked what becomes of each that goes with the seats.
pub(super) fn write(record: &Record, by_seat: impl Fn(&str, &str) -> Option<String>) -> String {
    let (mut keys, mut lines) = (BTreeSet::new(), String::new());
    for (name, value) in record.tags().filter(|tag| among(&OWN, tag.0).is_none()) {
        let value = match among(&BY_SEAT, name).map(|name| by_seat(name, value)) {
            Some(None) => continue,
            Some(Some(changed)) => changed,
            None => value.into(),
        };
        let typed = (value.parse().ok())
            .filter(|value: &Value| {
                value.as_str().is_none_or(is_toml) && among(&STRINGS, name).is_none()
            })
            .and_then(|value| literal::value(&value));
        let defined = among(&OTHERS, name).or(among(&BY_SEAT, name));
        let takes_words = among(&["hand", "table"], name).is_some();
        let mut key =
            match among(&STRINGS, name).or(defined.filter(|_| typed.is_some() || takes_words)) {
                Some(defined) => defined.into(),
                None if name.strip_prefix('_').is_some_and(is_taken) => name.into(),
                None => format!("_{name}"),
            };
        while !keys.insert(key.clone()) {
            key.insert(0, '_');
        }
        let value = typed.unwrap_or_else(|| literal::string(&value));
        lines += &format!("{} = {value}\n", literal::key(&key));
    }
    lines
}
