//! What a game comes to.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{Event, Record, Scores, record::RecordError};

use crate::{Builtin, Visitor, with_game};

/// What a game comes to, once it has been played through.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Replay {
    /// How many moves it has. Chance and declarations do not count.
    pub moves: u64,
    /// The last position, in the games that have a text for one.
    pub position: Option<String>,
    /// Each player's score.
    pub scores: Scores,
}

struct Play<'a>(&'a Record);

impl Visitor for Play<'_> {
    type Output = Result<Replay, RecordError>;

    fn visit<G: Builtin>(self) -> Self::Output {
        let mut moves = 0;
        let game: G =
            self.0.replay_with(|_, event| moves += u64::from(matches!(event, Event::Move(_))))?;
        Ok(Replay {
            moves,
            position: game.position().map(|text| text.to_string()),
            scores: game.scores(),
        })
    }
}

pub(super) fn of_record(record: &Record) -> Result<Replay, RecordError> {
    with_game(record.game(), Play(record)).map_err(|_| record.unknown_game())?
}

struct Cut<'a>(&'a Record);

impl Visitor for Cut<'_> {
    type Output = Option<Record>;

    fn visit<G: Builtin>(self) -> Option<Record> {
        let mut events = Vec::new();
        let _ = self.0.replay_with::<G>(|_, event| events.push(event));
        let mut sound = Record::new(&self.0.start::<G>().ok()?, events).ok()?;
        sound.set_seed(self.0.seed());
        self.0.tags().try_for_each(|(name, value)| sound.set_tag(name, value)).ok()?;
        Some(sound)
    }
}

/// The record up to its first wrong event, if its start is right.
pub(super) fn sound_part(record: &Record) -> Option<Record> {
    with_game(record.game(), Cut(record)).ok()?
}
