//! A file of any format and encoding, and an opening book.

use philos::{
    chess::{Position, polyglot::Book},
    files::{GameFile, Hints, Writer},
};

use crate::checks::told;

/// A file without a name. Checking and converting agree on it, and what is exported reads back.
pub fn files(input: &[u8]) {
    if let Some(book) = told(Book::new(input)) {
        assert!(book.entries(&Position::START).all(|entry| Position::START.is_legal(entry.mv)));
    }
    let open = |bytes| GameFile::open(bytes, &Hints::default());
    let Some(file) = told(open(input)) else { return };
    let mut records = open(input).unwrap().records();
    for checked in file.replays() {
        match (checked.game, records.next().unwrap().game) {
            (Ok(replay), Ok(record)) => {
                let mut writer = Writer::new(Vec::new());
                if told(writer.export(&record)).is_some() {
                    let text = writer.finish().unwrap();
                    let back =
                        GameFile::open(&text[..], &Hints::default()).ok().map(GameFile::replays);
                    let shown = String::from_utf8_lossy(&text);
                    assert!(back.is_some() || text.is_empty(), "{shown}");
                    assert!(
                        back.into_iter().flatten().all(|read| read.game.is_ok()),
                        "{replay:?} {shown}"
                    );
                }
            }
            (Ok(_), Err(error)) => assert!(error.to_string().contains("null move"), "{error}"),
            (Err(error), other) => assert_eq!(error.to_string(), other.unwrap_err().to_string()),
        }
    }
    assert!(records.next().is_none());
}
