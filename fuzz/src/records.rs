use std::io::BufReader;

use philos::{AnyTable, Record, Viewer, table::Sender};

use crate::{
    checks::{reads_back, told},
    input::Trickle,
};

/// A file of records.
pub fn records(input: &[u8]) {
    let all: Vec<_> = Record::read_all(input).collect();
    assert_eq!(all, Record::read_from(BufReader::new(Trickle(input))).collect::<Vec<_>>());
    all.into_iter().filter_map(told).for_each(|record| loads(&record));

    if let Some((record, sound)) = told(Record::recover(input)) {
        // What a host appends after the cut is one more event, and no more than that.
        let (longer, _) = Record::recover(&[&input[..sound], b"pass\n"].concat()).unwrap();
        assert!(longer.events().eq(record.events().chain(["pass"])));
    }
}

/// A record reads back. If it can be played, so can the game after it, and that is saved and loaded.
fn loads(record: &Record) {
    reads_back(record);
    let json = serde_json::to_string(record).unwrap();
    assert_eq!(&serde_json::from_str::<Record>(&json).unwrap(), record);

    let Some(mut table) = told(AnyTable::load(record, record.seed())) else { return };
    if let Some(mv) = table.moves().pop() {
        let before = table.view(Viewer::All);
        table.send(Sender::Host, &mv).unwrap();
        let mut undone = table.clone();
        assert_eq!((undone.undo(), undone.view(Viewer::All)), (Some(mv), before));
    }
    let saved: Record = table.record_with_seed().to_string().parse().unwrap();
    let again = AnyTable::load(&saved, saved.seed()).unwrap();
    assert_eq!(again.view(Viewer::All), table.view(Viewer::All));
}
