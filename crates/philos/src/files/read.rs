//! The reader of each format.

use alloc::{boxed::Box, vec::Vec};
use std::io::{BufReader, Read};

use philos_core::{
    Record,
    import::{Import, Warnings},
};

use super::{
    FileError, Format, PdnVariant, Replay,
    portable::{self, Checking, Converting},
    replay,
    stream::{Games, Input, Text},
};
use crate::{backgammon::mat, poker::phh};

pub(super) fn records(
    format: Format,
    text: Text<'_>,
    variant: Option<PdnVariant>,
) -> Games<'_, Record> {
    let records = unchecked(format, text, variant);
    if format == Format::Record { Box::new(records.map(check_record)) } else { records }
}

pub(super) fn replays(
    format: Format,
    text: Text<'_>,
    variant: Option<PdnVariant>,
) -> Games<'_, Replay> {
    match format {
        Format::Pgn => portable::pgn::<Checking>(text),
        Format::Pdn => portable::pdn::<Checking>(text, variant),
        _ => Box::new(unchecked(format, text, variant).map(replay_record)),
    }
}

/// Each game as a record. One that was stored as a record has not been played through.
pub(super) fn unchecked(
    format: Format,
    text: Text<'_>,
    variant: Option<PdnVariant>,
) -> Games<'_, Record> {
    match format {
        Format::Record => Box::new(stored(text.input)),
        Format::Pgn => portable::pgn::<Converting>(text),
        Format::Pdn => portable::pdn::<Converting>(text, variant),
        Format::Mat => matches(text.input),
        Format::Phh => {
            Box::new(phh::Reader::new(text.input).map(|hand| hand.map_err(FileError::of_game)))
        }
    }
}

pub(super) fn check_record(read: Import<Record, FileError>) -> Import<Record, FileError> {
    checked(read, |record, _| record)
}

pub(super) fn replay_record(read: Import<Record, FileError>) -> Import<Replay, FileError> {
    checked(read, |_, replay| replay)
}

fn stored(input: Input<'_>) -> impl Iterator<Item = Import<Record, FileError>> {
    Record::read_from(BufReader::new(input)).map(|record| {
        let mut warnings = Warnings::default();
        if record.as_ref().is_ok_and(|record| record.is_whole() == Some(false)) {
            warnings
                .add(None, "the record is shorter than when it was saved, so its end is missing");
        }
        let mut read = Import::from(record.map_err(FileError::of_game));
        read.warnings = warnings;
        read
    })
}

/// Plays the record through, and keeps what `choose` takes of it.
fn checked<T>(
    read: Import<Record, FileError>,
    choose: fn(Record, Replay) -> T,
) -> Import<T, FileError> {
    let played =
        |record: Record| replay::of_record(&record).ok().map(|replay| choose(record, replay));
    match read.game {
        Ok(record) => match replay::of_record(&record) {
            Ok(replay) => Import::whole(choose(record, replay), read.warnings),
            Err(error) => {
                let partial = replay::sound_part(&record).and_then(played);
                Import::failed(FileError::of_game(error), partial, read.warnings)
            }
        },
        Err(error) => Import::failed(error, read.partial.and_then(played), read.warnings),
    }
}

/// This format is read from memory. Its reader refuses what is past the limit.
fn matches<'a>(input: impl Read) -> Games<'a, Record> {
    let mut bytes = Vec::new();
    let read: Vec<_> = match input.take(mat::MOST_BYTES as u64 + 1).read_to_end(&mut bytes) {
        Ok(_) => mat::import_all(&bytes).map(|read| read.map_err(FileError::of_game)).collect(),
        Err(error) => [Err(FileError::Read(error)).into()].into(),
    };
    Box::new(read.into_iter())
}
