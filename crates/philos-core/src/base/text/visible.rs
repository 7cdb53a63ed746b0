//! Showing other people's text, so that it stays text.

use core::fmt::{self, Write};

/// Whether `c` takes no room on a screen, and is not a control character: Unicode's default
/// ignorable code points, such as the zero-width space, the soft hyphen and the marks of direction.
pub(crate) const fn is_ignorable(c: char) -> bool {
    matches!(
        c,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffb}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

/// `text` on one line, with an escape such as `\n` or `\u{200b}` for each character that a terminal
/// would obey or a reader could not see. Print a name from a file through this.
///
/// ```
/// use philos_core::text::visible;
///
/// assert_eq!(visible("Győző\u{1b}[2J").to_string(), r"Győző\u{1b}[2J");
/// assert_eq!(visible("N\u{200b}f3\u{a0}!").to_string(), r"N\u{200b}f3\u{a0}!");
/// ```
pub fn visible(text: impl fmt::Display) -> impl fmt::Display {
    struct Visible<T>(T);
    struct Escaping<'a, 'b>(&'a mut fmt::Formatter<'b>);

    impl Write for Escaping<'_, '_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().try_for_each(|c| {
                if c.is_control() || is_ignorable(c) || (c.is_whitespace() && c != ' ') {
                    write!(self.0, "{}", c.escape_default())
                } else {
                    self.0.write_char(c)
                }
            })
        }
    }

    impl<T: fmt::Display> fmt::Display for Visible<T> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(Escaping(f), "{}", self.0)
        }
    }

    Visible(text)
}
