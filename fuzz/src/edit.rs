//! Editing a view through its JSON, as an input says.

use std::mem;

use serde_json::Value;

use crate::input::{line, number};

/// Makes one change: two bytes give the place, and a third the kind.
pub(crate) fn edit(json: &mut Value, input: &mut &[u8]) {
    let mut places = Vec::new();
    list_places(json, "", &mut places);
    let place = |input: &mut &[u8]| &places[number(input, 2) as usize % places.len()];
    let (own, kind) = (place(input), number(input, 1));
    let Some(old) = json.pointer_mut(own).map(mem::take) else { return };
    let new = match (kind % 8, old) {
        (0, _) => Value::Null,
        (1, _) => json.pointer(place(input)).cloned().unwrap_or_default(),
        (2, old) => {
            json.pointer_mut(place(input)).map_or(Value::Null, |other| mem::replace(other, old))
        }
        (3, _) => serde_json::from_str(&line(input)).unwrap_or_default(),
        (_, Value::Bool(flag)) => (!flag).into(),
        (4, Value::Number(_) | Value::Null) => (u64::MAX >> (number(input, 1) % 64)).into(),
        (5, Value::Number(_)) => (number(input, 8) as i64).into(),
        (_, Value::Number(old)) => {
            old.as_i64().unwrap_or(0).wrapping_add((kind / 8) as i64 - 16).into()
        }
        (_, Value::Null) => (kind / 8).into(),
        // A word moves to another text, as a card does from one hand to another.
        (4 | 5, Value::String(old)) => {
            let mut words: Vec<_> = old.split(' ').collect();
            let word = words.remove((kind / 8) as usize % words.len());
            if let Some(Value::String(other)) = json.pointer_mut(place(input)) {
                *other = format!("{other} {word}");
            }
            words.join(" ").into()
        }
        (_, Value::String(_)) => line(input).into(),
        (way, Value::Array(mut items)) => {
            if let Some(index) = ((kind / 8) as usize).checked_rem(items.len()) {
                if way < 6 { drop(items.remove(index)) } else { items.push(items[index].clone()) }
            }
            items.into()
        }
        (_, object) => object,
    };
    if let Some(place) = json.pointer_mut(own) {
        *place = new;
    }
}

/// The JSON pointer of `value` and of everything in it.
fn list_places(value: &Value, pointer: &str, places: &mut Vec<String>) {
    places.push(pointer.into());
    for (name, field) in value.as_object().into_iter().flatten() {
        list_places(field, &format!("{pointer}/{name}"), places);
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        list_places(item, &format!("{pointer}/{index}"), places);
    }
}
