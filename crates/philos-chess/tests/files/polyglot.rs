//! `book.tsv` is what python-chess finds in `book.bin`, which has castling, promotions, en passant
//! and an illegal move in each position.

use philos_chess::{
    Position,
    polyglot::{Book, BookError, Entry},
};
use philos_core::Rng;
use philos_testkit::rows;

const BYTES: &[u8] = include_bytes!("../data/book.bin");

#[test]
fn a_book_gives_the_entries_that_python_chess_finds_and_they_are_written_back() {
    let book = Book::new(BYTES).unwrap();
    for row in rows!("book") {
        let position: Position = row["fen"].parse().unwrap();
        let told = book
            .entries(&position)
            .map(|Entry { mv, weight, learn, .. }| format!("{mv}:{weight}:{learn}"));
        assert_eq!(told.collect::<Vec<_>>().join(" "), row["entries"], "{row:?}");
        assert_eq!(book.best(&position).map(|best| best.mv), row["best"].parse().ok(), "{row:?}");
        assert!(
            book.entries(&position)
                .all(|entry| BYTES.chunks(16).any(|own| own == entry.to_bytes(&position)))
        );
    }
}

#[test]
fn a_move_is_chosen_as_often_as_its_weight_says() {
    let entries = [("e2e4", 3), ("a2a3", 0), ("d2d4", 1)]
        .map(|(mv, weight)| Entry::new(mv.parse().unwrap(), weight));
    let bytes = entries.map(|entry| entry.to_bytes(&Position::START));
    let (book, mut rng) = (Book::new(bytes.as_flattened()).unwrap(), Rng::new(1));
    let chosen: Vec<_> =
        (0..4000).filter_map(|_| book.choose(&Position::START, &mut rng)).collect();
    let [often, never, seldom] =
        entries.map(|entry| chosen.iter().filter(|&&one| one == entry).count());
    assert!((2900..3100).contains(&often) && never == 0 && often + seldom == 4000, "{often}");
}

#[test]
fn a_book_that_is_cut_off_or_unsorted_is_refused() {
    assert_eq!(Book::new(&BYTES[..17]).unwrap_err(), BookError::Length(17));
    assert_eq!(
        Book::new(&[BYTES, BYTES].concat()).unwrap_err(),
        BookError::Order(BYTES.len() / 16 + 1)
    );
}
