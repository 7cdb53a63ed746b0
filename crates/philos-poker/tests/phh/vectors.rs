use std::fs;

use philos_core::{Game, Record, text};
use philos_poker::{Poker, phh};
use philos_testkit::{corpus, read_rows};

use crate::{read, stacks};

/// Checks that a hand ends with these stacks, has its options as they are always written, and comes
/// back from being written.
fn check(record: &Record, final_stacks: &str) {
    let game: Poker = record.replay().unwrap();
    assert!(game.ending().is_some(), "{record}");
    assert_eq!(text::join(stacks(&game), " ").to_string(), final_stacks, "{record}");
    assert_eq!(record.rules(), game.rules().to_string());
    let back = read(&phh::write(record).unwrap()[0]).unwrap();
    assert!(back.replay() == Ok(game), "{record}\n{back}");
    assert_eq!(
        (back.events().count(), back.tags().count()),
        (record.events().count(), record.tags().count())
    );
}

#[test]
fn pokerkits_hands_of_all_eleven_variants_replay_to_their_finishing_stacks() {
    let hands: Vec<_> = phh::Reader::from_bytes(include_bytes!("../data/variants.phhs")).collect();
    assert_eq!(hands.len(), 1100);
    for hand in hands {
        assert_eq!(hand.warnings[..], []);
        let record = hand.game.unwrap();
        check(&record, &record.tag("finishing_stacks").unwrap().replace(['[', ',', ']'], ""));
    }
}

#[test]
#[ignore = "needs PHILOS_CORPUS"]
fn corpus_of_real_files_is_read() {
    for folder in ["phh", "phh-mixed"].map(|name| corpus(name).unwrap()) {
        for row in read_rows(&format!("{folder}/expected.tsv")) {
            let record = read(fs::read(format!("{folder}/{}", row["file"])).unwrap());
            check(&record.unwrap_or_else(|error| panic!("{row:?}: {error}")), &row["final_stacks"]);
        }
    }
}
