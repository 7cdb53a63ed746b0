use core::{fmt, marker::PhantomData};

use super::{
    Dialect, MainLine, Tags, Tree,
    games::{self, Games, Imported, Read},
    lexer::Pin,
};
use crate::import::Warnings;

/// Reads the games of a file that any program wrote, and says what it passed over or guessed at.
///
/// As an iterator it gives an [`Import`](crate::import::Import) of each game's [`Tree`], with its
/// warnings, and for a game that goes wrong, with the moves before that. Unlike a
/// [`Reader`](super::Reader), it takes null moves in the main line, set-ups among the moves, a
/// variation before its move, and text between the games.
pub struct Importer<'a, D>(Games<'a>, PhantomData<D>);

/// A game whose tags an [`Importer`] has read. Dropping it passes over its moves, unchecked.
pub struct Pending<'r, 'a, D> {
    games: &'r mut Games<'a>,
    /// How things stood before the first of several attempts.
    before: Option<(Pin, Tags, Warnings, Option<usize>)>,
    dialect: PhantomData<D>,
}

impl<'a, D: Dialect> Importer<'a, D> {
    /// Reads from `input`, which need not be buffered. One game is in memory at a time.
    #[cfg(feature = "std")]
    pub fn new(input: impl std::io::Read + Send + 'a) -> Self {
        Self(Games::new::<D>(games::stream(input), true), PhantomData)
    }

    /// Reads from memory.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        Self(Games::new::<D>(games::memory(bytes), true), PhantomData)
    }

    /// This importer, which has read nothing yet, for a part of a file that begins on that `line`.
    #[doc(hidden)]
    #[must_use]
    pub fn starting_on_line(mut self, line: u64) -> Self {
        self.0.lexer.start_on_line(line);
        self
    }

    /// Reads the next game's tags. `None` at the end of the file.
    pub fn next_game(&mut self) -> Option<Read<D, Pending<'_, 'a, D>>> {
        let found = self.0.next_game::<D>();
        found.map(|found| found.then(|| Pending::new(&mut self.0))).transpose()
    }
}

impl<'r, 'a, D: Dialect> Pending<'r, 'a, D> {
    fn new(games: &'r mut Games<'a>) -> Self {
        Self { games, before: None, dialect: PhantomData }
    }

    /// The game's place in the file, from 1.
    pub fn number(&self) -> u64 {
        self.games.count
    }

    /// The line of the file on which it begins, from 1.
    pub fn line(&self) -> u64 {
        self.games.first_line()
    }

    /// The game's tags.
    pub fn tags(&self) -> &Tags {
        &self.games.tags
    }

    /// Checks every move, in the variations too, and keeps only where the main line leads.
    pub fn replay(self) -> Imported<D, MainLine<D>> {
        self.games.replay()
    }

    /// Reads the whole game.
    pub fn read(self) -> Imported<D, Tree<D>> {
        self.games.read()
    }

    /// The game as one of the dialect `E`, with one more `tag` if that is given. It can be asked for
    /// again after it has been read, unless it is past the limit on a game's size.
    #[doc(hidden)]
    pub fn attempt<E: Dialect>(&mut self, tag: Option<(&str, &str)>) -> Option<Pending<'_, 'a, E>> {
        let games = &mut *self.games;
        match &self.before {
            Some((pin, tags, warnings, unread)) => {
                games.lexer.return_to(pin)?;
                games.tags.clone_from(tags);
                (games.lexer.warnings, games.unread) = (warnings.clone(), *unread);
            }
            None => {
                let (tags, warnings) = (games.tags.clone(), games.lexer.warnings.clone());
                self.before = Some((games.lexer.pin(), tags, warnings, games.unread));
            }
        }
        tag.into_iter().for_each(|(name, value)| games.tags.set(name, value));
        Some(Pending::new(games))
    }
}

impl<D: Dialect> Iterator for Importer<'_, D> {
    type Item = Imported<D, Tree<D>>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_game()?.map_or_else(|error| Err(error).into(), Pending::read))
    }
}

impl<D> fmt::Debug for Importer<'_, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Importer").field("games", &self.0.count).field("line", &self.0.lexer.line))
            .finish_non_exhaustive()
    }
}

impl<D> fmt::Debug for Pending<'_, '_, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pending").field("tags", &self.games.tags).finish_non_exhaustive()
    }
}
