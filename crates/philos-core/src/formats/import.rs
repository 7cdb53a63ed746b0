//! What comes of reading one game from a file that another program wrote.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, ops::Deref};

/// This many warnings of one game are kept.
const MAX_WARNINGS: usize = 100;

/// Something that a reader passed over or guessed at. The game was read all the same.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Warning {
    /// The line of the file, from 1; `None` if it is about the whole file.
    pub line: Option<u64>,
    /// What was found, and what was made of it.
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        f.write_str(&self.message)
    }
}

/// The warnings of one game, as a slice. After 100, one more says that the rest are left out.
#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
pub struct Warnings(Vec<Warning>);

impl Warnings {
    /// Adds a warning about that `line`.
    #[cold]
    pub fn add(&mut self, line: impl Into<Option<u64>>, message: impl fmt::Display) {
        let message = match self.0.len() {
            ..MAX_WARNINGS => message.to_string(),
            MAX_WARNINGS => "further warnings about this game are left out".into(),
            _ => return,
        };
        self.0.push(Warning { line: line.into(), message });
    }

    /// Adds the `later` ones.
    pub fn append(&mut self, later: Self) {
        later.0.into_iter().for_each(|warning| self.add(warning.line, warning.message));
    }
}

impl Deref for Warnings {
    type Target = [Warning];

    fn deref(&self) -> &[Warning] {
        &self.0
    }
}

/// One game of a file, as a `T` or the error `E`, with all else that reading it brought to light.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Import<T, E> {
    /// The whole game, or the first thing that is wrong with it.
    pub game: Result<T, E>,
    /// After an error, the game as far as it was sound, if it had begun.
    pub partial: Option<T>,
    /// What was passed over or guessed at.
    pub warnings: Warnings,
}

impl<T, E> Import<T, E> {
    /// A game that was read whole.
    pub fn whole(game: T, warnings: Warnings) -> Self {
        Self { game: Ok(game), partial: None, warnings }
    }

    /// A game that went wrong after its `partial` beginning.
    pub fn failed(error: E, partial: Option<T>, warnings: Warnings) -> Self {
        Self { game: Err(error), partial, warnings }
    }

    /// The game, or after an error as much of it as was sound.
    pub fn into_sound_part(self) -> Option<T> {
        self.game.ok().or(self.partial)
    }

    /// This import with `convert` applied to its error.
    pub fn map_err<F>(self, convert: impl FnOnce(E) -> F) -> Import<T, F> {
        Import { game: self.game.map_err(convert), partial: self.partial, warnings: self.warnings }
    }

    /// This import with `convert` applied to its game. A partial one that it refuses is dropped.
    pub fn and_then<U>(self, mut convert: impl FnMut(T) -> Result<U, E>) -> Import<U, E> {
        let partial = self.partial.and_then(|partial| convert(partial).ok());
        Import { game: self.game.and_then(convert), partial, warnings: self.warnings }
    }
}

/// A game or an error, with no warnings and no partial game.
impl<T, E> From<Result<T, E>> for Import<T, E> {
    fn from(game: Result<T, E>) -> Self {
        Self { game, partial: None, warnings: Warnings::default() }
    }
}
