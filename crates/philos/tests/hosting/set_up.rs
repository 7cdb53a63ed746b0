//! Tables that begin from a state.

use philos::{
    Game, Player, Record, Rng, Table, Viewer,
    chess::Chess,
    maumau::MauMau,
    record::Cause,
    table::{Cursor, Dealer, Sender},
};

/// A dealt game in which player 1 has 50 penalty points.
fn handicap(rules: &str) -> MauMau {
    let mut view = Table::<MauMau>::new(rules.parse().unwrap(), 7).unwrap().view(Viewer::All);
    (view.tally.rounds, view.tally.totals[1]) = (0, -50);
    MauMau::imagine(&view, &mut Rng::new(0)).unwrap()
}

#[test]
fn a_record_without_its_start_loads_only_with_that_state() {
    let start = handicap("players=2");
    let mut table = Table::from_state(start.clone(), 8);
    assert_eq!((table.undo(), table.game(), table.cursor()), (None, &start, Cursor::START));
    table.send(Player(0), "draw").unwrap();

    let text = table.record_with_seed().to_string();
    assert!(text.contains("\nposition ?\n"), "{text}");
    let record: Record = text.parse().unwrap();
    assert_eq!(
        Table::<MauMau>::load(&record, None).unwrap_err().to_string(),
        "line 4: the game began from a state that the record does not hold"
    );
    let other = Table::load_from(handicap("players=3"), &record, None).unwrap_err();
    assert_eq!((other.line(), other.cause()), (Some(3), &Cause::OtherStart));

    let loaded = Table::load_from(start, &record, record.seed()).unwrap();
    assert_eq!((loaded.game(), loaded.record_with_seed()), (table.game(), record));
}

#[test]
fn a_start_is_recorded_if_its_text_tells_all_of_it() {
    let fen = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";
    let mut table = Table::<Chess>::from_position(Default::default(), fen, Dealer::Manual).unwrap();
    let record = Table::from_state(table.game().clone(), None).record();
    assert!(record.has_start() && record == table.record());
    assert!(Table::load_from(table.game().clone(), &record, None).is_ok());

    // A FEN does not tell which positions have stood before.
    table.send(Sender::Host, "Ra2").unwrap();
    assert!(!Table::from_state(table.game().clone(), None).record().has_start());
    let other = Table::load_from(table.game().clone(), &record, None).unwrap_err();
    assert_eq!(other.cause(), &Cause::OtherStart);
}
