//! The kinds of file that hold games.

use std::{
    error::Error,
    io::{BufReader, Read},
};

use philos::{
    Builtin, Event, Record, Scores, Visitor,
    backgammon::mat,
    checkers::pdn::Pdn,
    chess::pgn::Pgn,
    poker::phh,
    portable::{Dialect, Reader, Tree},
    record::RecordError,
    text,
};

use crate::Outcome;

/// The games of one file. An error is of one game, or ends the file.
pub(crate) type Games<'a, T> = Box<dyn Iterator<Item = Outcome<T>> + 'a>;

/// What a game comes to.
#[derive(serde::Serialize)]
pub(crate) struct Replayed {
    pub(crate) moves: u64,
    position: Option<String>,
    scores: Scores,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Record,
    Pgn,
    Pdn,
    Mat,
    Phh,
}

impl Format {
    pub(crate) fn records<'a>(self, input: impl Read + Send + 'a) -> Games<'a, Record> {
        fn trees<'a, D: Dialect>(input: impl Read + Send + 'a) -> Games<'a, Record> {
            Box::new(Reader::<D>::new(input).map(|tree| Ok(tree?.to_record()?)))
        }
        match self {
            Self::Record => {
                Box::new(Record::read_from(BufReader::new(input)).map(|record| Ok(record?)))
            }
            Self::Pgn => trees::<Pgn>(input),
            Self::Pdn => trees::<Pdn>(input),
            Self::Mat => whole(input, mat::MOST_BYTES, |bytes| mat::read_all(bytes).collect()),
            Self::Phh => whole(input, phh::MOST_BYTES, |bytes| phh::read_all(bytes).collect()),
        }
    }

    pub(crate) fn replay<'a>(self, input: impl Read + Send + 'a) -> Games<'a, Replayed> {
        match self {
            Self::Pgn => main_lines::<Pgn>(input),
            Self::Pdn => main_lines::<Pdn>(input),
            _ => Box::new(self.records(input).map(|record| replay(&record?))),
        }
    }
}

/// For a format that is read from memory. `read` refuses what is past its `limit`.
fn whole<'a, E: Error + 'static>(
    input: impl Read,
    limit: usize,
    read: impl Fn(&[u8]) -> Vec<Result<Record, E>>,
) -> Games<'a, Record> {
    let mut bytes = Vec::new();
    match input.take(limit as u64 + 1).read_to_end(&mut bytes) {
        Ok(_) => Box::new(read(&bytes).into_iter().map(|record| Ok(record?))),
        Err(error) => Box::new([Err(format!("cannot read it: {error}").into())].into_iter()),
    }
}

/// A record in the format that its game's players use: one text, or one for each hand of poker.
pub(crate) fn export(record: &Record) -> Outcome<(Format, Vec<String>)> {
    Ok(match philos::GAMES.iter().copied().find(|name| text::is_game_name(record.game(), name)) {
        Some("chess") => (Format::Pgn, vec![Tree::<Pgn>::from_record(record)?.to_text()?]),
        Some("checkers") => (Format::Pdn, vec![Tree::<Pdn>::from_record(record)?.to_text()?]),
        Some("backgammon") => (Format::Mat, vec![mat::write(record)?]),
        Some("poker") => (Format::Phh, phh::write(record)?),
        Some(other) => return Err(format!("{other} has no format but the record").into()),
        None => return Err(record.unknown_game().into()),
    })
}

/// Checks the games without building their trees.
fn main_lines<'a, D: Dialect>(input: impl Read + Send + 'a) -> Games<'a, Replayed> {
    let mut reader = Reader::<D>::new(input);
    Box::new(std::iter::from_fn(move || {
        let line = reader.next_game()?.and_then(|game| game.replay()).map_err(Into::into);
        Some(line.map(|line| Replayed {
            moves: line.plies.into(),
            position: Some(line.position.to_string()),
            scores: line.scores(),
        }))
    }))
}

fn replay(record: &Record) -> Outcome<Replayed> {
    struct Replay<'a>(&'a Record);

    impl Visitor for Replay<'_> {
        type Output = Result<Replayed, RecordError>;

        fn visit<G: Builtin>(self) -> Self::Output {
            let mut moves = 0;
            let game: G = self
                .0
                .replay_with(|_, event| moves += u64::from(matches!(event, Event::Move(_))))?;
            Ok(Replayed {
                moves,
                position: game.position().map(|text| text.to_string()),
                scores: game.scores(),
            })
        }
    }

    Ok(philos::with_game(record.game(), Replay(record)).map_err(|_| record.unknown_game())??)
}
