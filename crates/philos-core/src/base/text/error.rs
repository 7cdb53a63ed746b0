use core::fmt;

use super::Excerpt;

/// Text that is not what was expected.
///
/// ```
/// use philos_core::cards::CardSet;
///
/// let error = "Kh 1x".parse::<CardSet>().unwrap_err();
/// assert_eq!(error.to_string(), "expected a card, such as Kh or 10♥, but found `1x`");
/// assert_eq!(error.offset(), 3);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct SyntaxError {
    expected: &'static str,
    found: Excerpt,
    offset: usize,
}

impl SyntaxError {
    /// `expected` completes the phrase "expected …"; `found` is what stood there instead.
    #[cold]
    pub fn new(expected: &'static str, found: &str) -> Self {
        Self { expected, found: Excerpt::new(super::trim(found)), offset: 0 }
    }

    /// This error, for a text with `bytes` more in front of it.
    #[must_use]
    pub fn after(self, bytes: usize) -> Self {
        Self { offset: self.offset.saturating_add(bytes), ..self }
    }

    /// Of this error and `other`, from two ways of reading one text, the one that got further;
    /// this one if neither did.
    #[must_use]
    pub fn or_further(self, other: Self) -> Self {
        if other.offset > self.offset { other } else { self }
    }

    /// What should have stood there, in words.
    pub fn expected(&self) -> &'static str {
        self.expected
    }

    /// The beginning of what stood there. Empty if the text ended too soon.
    pub fn found(&self) -> &str {
        self.found.as_str()
    }

    /// How many bytes of the text come before the word at fault.
    pub fn offset(&self) -> usize {
        self.offset
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.found().is_empty() {
            write!(f, "expected {}, but found nothing", self.expected)
        } else {
            write!(f, "expected {}, but found `{}`", self.expected, self.found)
        }
    }
}

impl core::error::Error for SyntaxError {}

/// Why a text gives no event that can be played. `I` is the game's list of broken rules.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
pub enum ParseError<I> {
    /// The text is no event of this game.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// The text can be read, but what it says is not legal here.
    #[error(transparent)]
    Illegal(I),
}
