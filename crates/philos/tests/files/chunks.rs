//! A file that is read in chunks gives what it gives when it is read in one go.

use std::{
    fmt::Debug,
    fs,
    io::{self, Cursor, Read},
};

use philos::{
    Rng,
    files::{Chunk, FileError, Format, GameFile, Hints},
    import::Import,
};

use crate::said;

fn all_about<T: Debug>(read: Import<T, FileError>) -> String {
    format!("{} {:?} {:?}", said(&read), read.game.as_ref().ok(), read.partial)
}

fn gathered<T: Debug>(chunks: impl Iterator<Item = Chunk<T>>) -> Vec<String> {
    chunks.flat_map(|chunk| chunk()).map(all_about).collect()
}

/// Compares the two ways to read, and tells how many chunks there were at the most.
fn compare<R: Read + Send + 'static>(input: impl Fn() -> R, hints: &Hints, about: &str) -> usize {
    let open = || GameFile::open(input(), hints).unwrap();
    let replays: Vec<_> = open().replays().map(all_about).collect();
    for bytes in [1, 300] {
        assert_eq!(gathered(open().replay_chunks(bytes)), replays, "{about}");
    }
    let records: Vec<_> = open().records().map(all_about).collect();
    assert_eq!(gathered(open().record_chunks(1)), records, "{about}");
    open().replay_chunks(1).count()
}

fn named(format: Format) -> Hints {
    let mut hints = Hints::default();
    hints.format = Some(format);
    hints
}

#[test]
fn each_small_file_reads_alike_when_it_is_repeated() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/files/data")).unwrap() {
        let path = entry.unwrap().path();
        let (name, bytes) = (path.to_string_lossy(), fs::read(&path).unwrap().repeat(3));
        if !name.ends_with(".jsonl") {
            compare(|| Cursor::new(bytes.clone()), &Hints::default().with_name(&name), &name);
        }
    }
}

#[test]
fn a_jumble_of_sound_and_broken_lines_reads_alike() {
    const LINES: [&str; 24] = [
        "[Event \"a\"]",
        "[Event \"a\"]",
        "[Site \"b\"]",
        "[Result \"1-0\"]",
        "[Event \"open",
        "[Bad",
        "",
        "1. e4 e5 1-0",
        "1. e4 {[%clk 1]} *",
        "1. 11-15 23-19 *",
        "2. Nf3 (2. Ke3",
        "1-0",
        "*",
        "1. e4 [Site \"c\"]",
        "1. d4 {open",
        "closed} 0-1",
        "{ a { b }",
        "some prose 1-0",
        "; 1. e4 *",
        "% 1. e4 *",
        "1. e4 <a",
        "b> *",
        "1. 11-15 /FEN",
        "1. x\"] /",
    ];
    let (mut rng, mut chunks) = (Rng::new(1), 0);
    for round in 0..300 {
        let end = ["\n", "\r\n", "\r\r\n"][round % 3];
        let lines = (0..40).flat_map(|_| [*rng.choose(&LINES).unwrap(), end]);
        let text = String::from_iter(lines);
        for format in [Format::Pgn, Format::Pdn] {
            chunks += compare(|| Cursor::new(text.clone()), &named(format), &text);
        }
    }
    assert!(chunks > 2000, "only {chunks} chunks");
}

#[test]
fn records_read_alike() {
    let text = "philos 1\ngame chess\n\ne2e4\n\nphilos 1\ngame chess\n\ne2e4\ne2e4\n".repeat(4);
    assert_eq!(compare(|| Cursor::new(text.clone()), &Hints::default(), "records"), 8);
}

#[test]
fn an_input_that_fails_is_reported_after_the_games_before_it() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let game = format!("[Event \"{}\"]\n\n1. e4 e5 1-0\n\n", "a".repeat(900));
    let input = || Cursor::new(game.repeat(80)).chain(Broken);
    assert!(compare(input, &named(Format::Pgn), "a failing input") > 20);
    let last =
        gathered(GameFile::open(input(), &named(Format::Pgn)).unwrap().replay_chunks(1)).pop();
    assert!(last.unwrap().contains("the disk is gone"));
}
