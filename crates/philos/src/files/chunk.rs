//! A file's games in chunks that threads can read side by side. It is for our own programs.

use alloc::{boxed::Box, vec::Vec};
use core::{iter, mem};

use philos_core::{Record, import::Import};

use super::{
    FileError, Format, GameFile, PdnVariant, Replay,
    file::Notices,
    read,
    split::Splitter,
    stream::{Games, Text},
};

/// The work of reading some games that follow one another.
pub type Chunk<T> = Box<dyn FnOnce() -> Vec<Import<T, FileError>> + Send>;

type Chunks<T> = Box<dyn Iterator<Item = Chunk<T>>>;
type Reader<T> = fn(Format, Text<'static>, Option<PdnVariant>) -> Games<'static, T>;

/// A guess at the text of a game beside its events, and at that of an event, in bytes.
const GAME_BYTES: usize = 1024;
const EVENT_BYTES: usize = 8;

impl GameFile<'static> {
    /// The games of [`records`](Self::records), in chunks for about so many `bytes` of text each.
    #[doc(hidden)]
    pub fn record_chunks(self, bytes: usize) -> impl Iterator<Item = Chunk<Record>> {
        let check = if self.format == Format::Record { read::check_record } else { |read| read };
        self.chunks(bytes, read::records, check)
    }

    /// The games of [`replays`](Self::replays), in chunks for about so many `bytes` of text each.
    #[doc(hidden)]
    pub fn replay_chunks(self, bytes: usize) -> impl Iterator<Item = Chunk<Replay>> {
        self.chunks(bytes, read::replays, read::replay_record)
    }

    /// PGN and PDN are cut as text. The other formats are read here, and only played in a chunk.
    fn chunks<T: Send + 'static>(
        self,
        bytes: usize,
        read: Reader<T>,
        check: fn(Import<Record, FileError>) -> Import<T, FileError>,
    ) -> impl Iterator<Item = Chunk<T>> {
        let Self { format, input, variant, notices } = self;
        let chunks: Chunks<T> = if matches!(format, Format::Pgn | Format::Pdn) {
            let (mut splitter, mut rest) = (Some(Splitter::new(input, format)), None);
            Box::new(iter::from_fn(move || -> Option<Chunk<T>> {
                if let Some(part) = splitter.as_mut().and_then(|splitter| splitter.part(bytes)) {
                    return Some(Box::new(move || read(format, part, variant).collect()));
                }
                if let Some(splitter) = splitter.take() {
                    rest = Some(grouped(
                        read(format, splitter.rest(), variant),
                        bytes,
                        |_| 0,
                        |game| game,
                    ));
                }
                rest.as_mut()?.next()
            }))
        } else {
            let records = read::unchecked(format, Text { input, line: 1 }, variant);
            grouped(records, bytes, |record| record.events().count(), check)
        };
        with_notices(chunks, notices)
    }
}

/// Chunks of `games` that have been read already, and of which it only remains to `finish` each.
fn grouped<U: Send + 'static, T: 'static>(
    games: Games<'static, U>,
    bytes: usize,
    events: fn(&U) -> usize,
    finish: fn(Import<U, FileError>) -> Import<T, FileError>,
) -> Chunks<T> {
    let mut games = games.fuse();
    Box::new(iter::from_fn(move || -> Option<Chunk<T>> {
        let (mut group, mut size) = (Vec::new(), 0);
        for game in &mut games {
            size += GAME_BYTES + EVENT_BYTES * game.game.as_ref().map_or(0, events);
            group.push(game);
            if size >= bytes {
                break;
            }
        }
        (!group.is_empty()).then(|| Box::new(move || group.into_iter().map(finish).collect()) as _)
    }))
}

/// Gives the warnings about the whole file to the first game of the chunk in which they come up.
fn with_notices<T: 'static>(
    chunks: Chunks<T>,
    mut notices: Notices,
) -> impl Iterator<Item = Chunk<T>> {
    let (mut chunks, mut is_first) = (chunks.fuse(), true);
    iter::from_fn(move || -> Option<Chunk<T>> {
        let is_first = mem::take(&mut is_first);
        let nothing: Chunk<T> = Box::new(|| [Err(FileError::Empty).into()].into());
        let chunk = chunks.next().or(is_first.then_some(nothing))?;
        let early = notices.take();
        Some(Box::new(move || {
            let mut games = chunk();
            if let Some(first) = games.first_mut() {
                Notices::put_before(early, first);
            }
            games
        }))
    })
}
