use std::fs;

use philos_core::{Game, Record, Rng, text};
use philos_poker::{Poker, phh};
use philos_testkit::{corpus, read_rows};

use crate::{import, read, scores, stacks};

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

#[test]
fn a_damaged_hand_of_any_variant_gives_a_record_that_replays_and_is_written_alike_or_refused() {
    let hands: Vec<_> = include_str!("../data/variants.phhs").split("\n\n").collect();
    let words = [
        "??", "????", "sm", "sd", "pb", "f", "cc", "p1", "p2", "p9", "dh", "db", "As", "Jk", "0",
        "1.5", "-120", "inf", "1e12", "true", "",
    ];
    let (mut rng, mut written) = (Rng::new(1), 0);
    for _ in 0..6000 {
        let hand = rng.choose(&hands).unwrap().split("finishing").next().unwrap();
        let mut parts: Vec<_> =
            hand.split_inclusive([' ', '\'', ',', '[', ']']).map(String::from).collect();
        for _ in 0..=rng.below(2) {
            let (at, word) = (rng.below(parts.len() as u64) as usize, rng.choose(&words).unwrap());
            let len = parts[at].len().saturating_sub(1);
            let start = if word.starts_with('?') { len.saturating_sub(word.len()) } else { 0 };
            parts[at].replace_range(start..len, word);
        }
        let text = parts.concat();
        for record in
            phh::Reader::from_bytes(text.as_bytes()).filter_map(|hand| hand.into_sound_part())
        {
            let before = scores(&record);
            if let Ok(hands) = phh::write(&record) {
                assert_eq!(scores(&import(&hands[0]).game.unwrap()), before, "{text}");
                written += 1;
            }
        }
    }
    assert!(written > 1500, "{written}");
}
