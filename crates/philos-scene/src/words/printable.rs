use core::fmt::{self, Write};

use philos_core::text;

/// One line of a sentence, with escapes such as `\u{1b}` for the characters that would command a
/// terminal, break the line or turn the text around. No-break spaces and joiners stay.
///
/// ```
/// assert_eq!(philos_scene::printable("Oui\u{a0}!\n").to_string(), "Oui\u{a0}!\\n");
/// ```
pub fn printable(line: &str) -> impl fmt::Display {
    let commands = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text::display(move |f| {
        line.chars().try_for_each(|c| {
            if commands(c) { write!(f, "{}", c.escape_default()) } else { f.write_char(c) }
        })
    })
}
