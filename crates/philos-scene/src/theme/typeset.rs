//! Fitting text into its room, with no font at hand.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use crate::words::printable::printable;

/// From one baseline to the next, in font sizes.
pub(super) const LEADING: f32 = 1.25;

/// No label shows more characters.
const MAX_CHARACTERS: usize = 2000;

/// Text shrinks to this share of its size before it is cut.
const SMALLEST: f32 = 0.62;

/// Text that is smaller than this is not drawn.
const TINY: f32 = 0.01;

/// The width of `text` in font sizes. It errs on the wide side for DejaVu Sans.
pub(super) fn width(text: &str, bold: bool) -> f32 {
    let of = |c: char| match c {
        ' ' | 'i' | 'í' | 'l' | 'j' | 'I' | 'J' | '.' | ',' | ':' | ';' | '\'' | '|' => 0.32,
        'f' | 't' | 'r' | '(' | ')' | '-' | '/' | '!' => 0.41,
        's' | 'z' | 'c' | '?' => 0.55,
        'm' | 'M' | 'W' | '@' | '%' | '…' | '—' => 1.0,
        'w' | '+' | '−' | '×' | '#' | '&' | '<' | '>' | '=' => 0.84,
        _ if c.is_uppercase() => 0.75,
        '\u{2190}'.. => 1.0,
        _ => 0.63,
    };
    text.chars().map(of).sum::<f32>() * if bold { 1.14 } else { 1.0 }
}

/// The lines of `text` in a room of `wide` by `high`, and the size of their font, up to `size`.
pub(super) fn fit(text: &str, size: f32, bold: bool, wide: f32, high: f32) -> (Vec<String>, f32) {
    let shown: String = text.chars().take(MAX_CHARACTERS).collect();
    let paragraphs: Vec<_> = shown.lines().map(|line| printable(line).to_string()).collect();
    let largest = size.min(high);
    if largest.is_nan() || largest < TINY || largest.is_infinite() {
        return (Vec::new(), 0.0);
    }
    let mut size = largest;
    loop {
        let (room, most) =
            (wide / size, (((high / size - 1.0) / LEADING) as usize).saturating_add(1));
        let mut lines: Vec<_> = paragraphs.iter().flat_map(|text| wrap(text, room, bold)).collect();
        if lines.len() <= most && lines.iter().all(|line| width(line, bold) <= room) {
            return (lines, size);
        } else if size > largest * SMALLEST {
            size *= 0.94;
            continue;
        }
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(rest);
        }
        return (lines.iter().map(|line| cut(line, room, bold)).collect(), size);
    }
}

fn wrap(paragraph: &str, room: f32, bold: bool) -> Vec<String> {
    let (mut lines, mut used): (Vec<String>, _) = (Vec::new(), 0.0);
    for word in paragraph.split(' ') {
        let (gap, wide) = (width(" ", bold), width(word, bold));
        match lines.last_mut().filter(|_| used + gap + wide <= room) {
            Some(line) => {
                line.extend([" ", word]);
                used += gap + wide;
            }
            None => {
                lines.push(word.into());
                used = wide;
            }
        }
    }
    lines
}

fn cut(line: &str, room: f32, bold: bool) -> String {
    if width(line, bold) <= room {
        return line.into();
    }
    let mut left = room - width("…", bold);
    let fits = |c: &char| {
        left -= width(c.encode_utf8(&mut [0; 4]), bold);
        left >= 0.0
    };
    line.chars().take_while(fits).chain(['…']).collect()
}
