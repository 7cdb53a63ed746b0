use core::str::FromStr;

use super::{SyntaxError, is_blank};

/// Reads a text word by word. Words are separated by white space or commas.
///
/// ```
/// use philos_core::{SyntaxError, cards::Card, text::Words};
///
/// fn lay_off(text: &str) -> Result<(Card, u8), SyntaxError> {
///     let mut words = Words::new(text);
///     words.require("layoff", "`layoff`")?;
///     let what = (words.parse()?, words.number("a meld's number")?);
///     words.finish(what)
/// }
///
/// assert_eq!(lay_off("Layoff  3♥ 0")?, ("3h".parse()?, 0));
/// assert_eq!(lay_off("layoff 3h").unwrap_err().expected(), "a meld's number");
/// # Ok::<(), SyntaxError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Words<'a> {
    /// Begins with a word, or is empty.
    rest: &'a str,
    offset: usize,
}

fn separates(c: char) -> bool {
    is_blank(c) || c == ','
}

impl<'a> Words<'a> {
    /// Starts at the first word of `text`.
    pub fn new(text: &'a str) -> Self {
        let rest = text.trim_start_matches(separates);
        Self { rest, offset: text.len() - rest.len() }
    }

    /// Whether no word is left.
    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// The text from the next word on.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// The next word, which stays unread. Empty at the end.
    pub fn peek(&self) -> &'a str {
        &self.rest[..self.rest.find(separates).unwrap_or(self.rest.len())]
    }

    /// Reads the next word. Empty at the end.
    pub fn word(&mut self) -> &'a str {
        let word = self.peek();
        let after = Self::new(&self.rest[word.len()..]);
        *self = Self { rest: after.rest, offset: self.offset + word.len() + after.offset };
        word
    }

    /// Reads the next word if it is `keyword`, in any letter case.
    pub fn accept(&mut self, keyword: &str) -> bool {
        let found = self.peek().eq_ignore_ascii_case(keyword);
        if found {
            self.word();
        }
        found
    }

    /// Reads `keyword`, in any letter case.
    ///
    /// # Errors
    /// Says that `expected` was expected, if the next word is another.
    pub fn require(&mut self, keyword: &str, expected: &'static str) -> Result<(), SyntaxError> {
        if self.accept(keyword) { Ok(()) } else { Err(self.expected(expected)) }
    }

    /// Reads the next word as a `T`.
    ///
    /// # Errors
    /// `T`'s own error, placed at that word.
    pub fn parse<T: FromStr<Err = SyntaxError>>(&mut self) -> Result<T, SyntaxError> {
        let offset = self.offset;
        self.word().parse().map_err(|error: SyntaxError| error.after(offset))
    }

    /// Reads all that is left as one `T`.
    ///
    /// # Errors
    /// `T`'s own error, placed in the whole text.
    pub fn parse_rest<T: FromStr<Err = SyntaxError>>(self) -> Result<T, SyntaxError> {
        self.rest.parse().map_err(|error: SyntaxError| error.after(self.offset))
    }

    /// Reads the next word as a number.
    ///
    /// # Errors
    /// Says that `expected` was expected, if the word is no number that fits a `T`.
    pub fn number<T: FromStr>(&mut self, expected: &'static str) -> Result<T, SyntaxError> {
        let at_word = *self;
        self.word().parse().map_err(|_| at_word.expected(expected))
    }

    /// Gives `value` back if no word is left.
    ///
    /// # Errors
    /// Quotes the word that is left.
    pub fn finish<T>(self, value: T) -> Result<T, SyntaxError> {
        if self.is_empty() { Ok(value) } else { Err(self.expected("nothing more")) }
    }

    /// The error that `what` should have stood in place of the next word.
    pub fn expected(&self, what: &'static str) -> SyntaxError {
        SyntaxError::new(what, self.peek()).after(self.offset)
    }
}
