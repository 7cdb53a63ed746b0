use core::{fmt, marker::PhantomData};

use super::{
    Dialect, MainLine, Tags, Tree,
    games::{self, Games, Read},
};

/// Reads the games of a file one by one, and goes on after a bad one.
///
/// As an iterator it gives each game's whole [`Tree`]. [`next_game`](Self::next_game) stops after
/// the tags, so that a game can be passed over or only checked. Every ply of a main line that it
/// gives has a move. An [`Importer`](super::Importer) takes more, and gives warnings.
pub struct Reader<'a, D>(Games<'a>, PhantomData<D>);

/// A game whose tags have been read. Dropping it passes over its moves, unchecked.
#[derive(Debug)]
pub struct Tagged<'r, 'a, D>(&'r mut Reader<'a, D>);

impl<'a, D: Dialect> Reader<'a, D> {
    /// Reads from `input`, which need not be buffered. One game is in memory at a time.
    #[cfg(feature = "std")]
    pub fn new(input: impl std::io::Read + Send + 'a) -> Self {
        Self(Games::new::<D>(games::stream(input), false), PhantomData)
    }

    /// Reads from memory.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        Self(Games::new::<D>(games::memory(bytes), false), PhantomData)
    }

    /// Reads the next game's tags. `None` at the end of the file.
    pub fn next_game(&mut self) -> Option<Read<D, Tagged<'_, 'a, D>>> {
        self.0.next_game::<D>().map(|found| found.then_some(Tagged(self))).transpose()
    }
}

impl<D: Dialect> Tagged<'_, '_, D> {
    /// The game's place in the file, from 1.
    pub fn number(&self) -> u64 {
        self.0.0.count
    }

    /// The game's tags.
    pub fn tags(&self) -> &Tags {
        &self.0.0.tags
    }

    /// Checks every move, in the variations too, and keeps only where the main line leads.
    ///
    /// # Errors
    /// The first thing that is wrong with the game.
    pub fn replay(self) -> Read<D, MainLine<D>> {
        self.0.0.replay().game
    }

    /// Reads the whole game.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn read(self) -> Read<D, Tree<D>> {
        self.0.0.read().game
    }
}

impl<D: Dialect> Iterator for Reader<'_, D> {
    type Item = Read<D, Tree<D>>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_game()?.and_then(Tagged::read))
    }
}

impl<D> fmt::Debug for Reader<'_, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Reader").field("games", &self.0.count).field("line", &self.0.lexer.line))
            .finish_non_exhaustive()
    }
}
