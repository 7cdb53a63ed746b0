//! Writing other people's text, so that no terminal obeys it.

use std::{
    fmt::Display,
    io::{self, Write},
};

use philos::text;

/// Writes one line to standard error. If nobody reads that any more, there is nobody to tell.
pub(crate) fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", text::visible(message));
}

/// `json` with escapes for the control characters that JSON itself lets through.
pub(crate) fn inert_json(json: &str) -> impl Display {
    text::display(move |f| {
        if json.is_ascii() && !json.contains('\x7f') {
            return f.write_str(json);
        }
        json.chars().try_for_each(|c| {
            if c.is_control() { write!(f, "\\u{:04x}", u32::from(c)) } else { write!(f, "{c}") }
        })
    })
}
