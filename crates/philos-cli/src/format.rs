//! The kinds of file that hold games, told apart by their content.

use std::io::{BufReader, Read};

use philos::{
    Builtin, Event, Record, Scores, Visitor,
    chess::pgn::Pgn,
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
}

impl Format {
    /// The format of a file that begins with `head`.
    pub(crate) fn of(head: &[u8]) -> Outcome<Self> {
        if text::is_utf16(head) {
            return Err("the text is in UTF-16; save it as UTF-8".into());
        }
        let head = String::from_utf8_lossy(head);
        let lines = || head.split(['\n', '\r']).map(text::trim).filter(|line| !line.is_empty());
        let first = lines().next().ok_or("there is no game: the file is empty")?;
        if text::Words::new(first).accept("philos") {
            Ok(Self::Record)
        } else if lines().any(|line| line.starts_with(['[', '{']) || line.starts_with("1.")) {
            Ok(Self::Pgn)
        } else {
            Err(format!(
                "this is no record, and no PGN: it begins with `{}`",
                text::Excerpt::<30>::new(first)
            )
            .into())
        }
    }

    pub(crate) fn records<'a>(self, input: impl Read + 'a) -> Games<'a, Record> {
        fn trees<'a, D: Dialect>(input: impl Read + 'a) -> Games<'a, Record> {
            Box::new(Reader::<D>::new(input).map(|tree| Ok(tree?.to_record()?)))
        }
        match self {
            Self::Record => {
                Box::new(Record::read_from(BufReader::new(input)).map(|record| Ok(record?)))
            }
            Self::Pgn => trees::<Pgn>(input),
        }
    }

    pub(crate) fn replay<'a>(self, input: impl Read + 'a) -> Games<'a, Replayed> {
        match self {
            Self::Pgn => main_lines::<Pgn>(input),
            _ => Box::new(self.records(input).map(|record| replay(&record?))),
        }
    }
}

/// A record in the format that its game's players use.
pub(crate) fn export(record: &Record) -> Outcome<String> {
    match record.game() {
        "chess" => Ok(Tree::<Pgn>::from_record(record)?.to_text()?),
        other => {
            replay(record).and_then(|_| Err(format!("{other} has no format but the record").into()))
        }
    }
}

/// Checks the games without building their trees.
fn main_lines<'a, D: Dialect>(input: impl Read + 'a) -> Games<'a, Replayed> {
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
