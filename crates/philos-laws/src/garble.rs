//! Damaging texts and serde forms at random.

use philos_core::Rng;
use serde_json::Value;

const TYPOS: [&str; 24] = [
    "",
    " ",
    "0",
    "1",
    "2",
    "7",
    "9",
    "-",
    "/",
    "=",
    ",",
    ":",
    "x",
    "K",
    "h",
    "é",
    "♥",
    "\0",
    "255",
    "256",
    "65535",
    "4294967296",
    "18446744073709551615",
    "99999999999999999999999",
];

/// `text` with one or two pieces replaced by a typo or by a piece of `other`.
pub(crate) fn text(text: &str, other: &str, rng: &mut Rng) -> String {
    let piece = |len: usize, rng: &mut Rng| {
        let start = rng.below(len as u64 + 1) as usize;
        start..len.min(start + *rng.choose(&[0, 1, 1, 1, 2, 4, len]).unwrap_or(&0))
    };
    let (mut chars, other): (Vec<_>, Vec<_>) = (text.chars().collect(), other.chars().collect());
    for _ in 0..=rng.below(2) {
        let new: Vec<_> = match rng.choose(&TYPOS).copied().filter(|_| rng.below(3) > 0) {
            Some(typo) => typo.chars().collect(),
            None => other[piece(other.len(), rng)].to_vec(),
        };
        chars.splice(piece(chars.len(), rng), new);
    }
    chars.into_iter().collect()
}

/// Changes one place in `value`, often to what `other` has in the same place.
pub(crate) fn json(value: &mut Value, other: &Value, rng: &mut Rng) {
    let roll = rng.below(8);
    match value {
        Value::Object(fields) if roll > 0 && !fields.is_empty() => {
            let index = rng.below(fields.len() as u64) as usize;
            if let Some((name, field)) = fields.iter_mut().nth(index) {
                json(field, &other[name], rng);
            }
        }
        Value::Array(items) if roll > 0 && !items.is_empty() => {
            let (index, second) =
                (rng.below(items.len() as u64) as usize, rng.below(items.len() as u64) as usize);
            match roll {
                1 => drop(items.remove(index)),
                2 => items.push(items[index].clone()),
                3 => items.swap(index, second),
                _ => json(&mut items[index], &other[index], rng),
            }
        }
        Value::String(string) if roll > 2 => {
            *string = text(string, other.as_str().unwrap_or_default(), rng)
        }
        Value::Bool(flag) if roll > 0 => *flag = !*flag,
        Value::Number(number) if roll > 3 => {
            *value = number.as_i64().unwrap_or(0).wrapping_add(rng.below(7) as i64 - 3).into();
        }
        Value::Number(_) | Value::Null if roll > 1 && value == other || roll == 1 => {
            let edges = [0, 1, 2, 127, 255, 65_535, u32::MAX.into(), i64::MAX, i64::MIN];
            *value = rng
                .choose(&edges)
                .copied()
                .filter(|_| rng.below(9) > 0)
                .map_or(u64::MAX.into(), Value::from);
        }
        _ => *value = other.clone(),
    }
}
