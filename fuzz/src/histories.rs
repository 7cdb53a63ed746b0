//! Backgammon matches and poker hands, which are read as records.

use std::fmt::Debug;

use philos::{
    Game, Record, Scores,
    backgammon::{Backgammon, mat},
    poker::{Poker, phh},
};

use crate::checks::{plays_on, reads_back, told};

/// A file of backgammon matches.
pub fn mat(input: &[u8]) {
    for record in mat::read_all(input).filter_map(told) {
        // What GNU Backgammon would misread is refused.
        let text = match mat::write(&record) {
            Err(mat::WriteError::Tag { .. } | mat::WriteError::AutoDoubles { .. }) => continue,
            text => text.unwrap(),
        };
        let again = only(mat::read_all(text.as_bytes()), &text);
        assert_eq!(outcome::<Backgammon>(&again), outcome::<Backgammon>(&record), "{text}");
        assert_eq!(again.rules(), record.rules(), "{text}");
        assert_eq!(games(&mat::write(&again).unwrap()), games(&text));
    }
}

/// The rows of a match file, without the lines that hold names, whose blanks may change.
fn games(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.starts_with(';') && !line.contains(" : ")).collect()
}

/// A file of poker hands.
pub fn phh(input: &[u8]) {
    for record in phh::read_all(input).filter_map(told) {
        // What PokerKit would play or pay otherwise is refused.
        let [text] = match phh::write(&record) {
            Err(phh::WriteError::Differs { .. }) => continue,
            hands => hands.unwrap().try_into().unwrap(),
        };
        let again = only(phh::read_all(text.as_bytes()), &text);
        assert_eq!(outcome::<Poker>(&again), outcome::<Poker>(&record), "{text}");
    }
}

/// The one game that `text` must hold.
fn only<E: Debug>(read: impl IntoIterator<Item = Result<Record, E>>, text: &str) -> Record {
    match read.into_iter().collect::<Result<Vec<_>, _>>().map(<[_; 1]>::try_from) {
        Ok(Ok([record])) => record,
        other => panic!("{text}\nreads as {other:?}"),
    }
}

/// The scores and the rounds of a record, which must read back and be legal.
fn outcome<G: Game>(record: &Record) -> (Scores, u32) {
    reads_back(record);
    let game: G = record.replay().unwrap();
    plays_on(&game);
    (game.scores(), game.round())
}
