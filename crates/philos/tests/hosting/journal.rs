//! A table that is kept in a file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use philos::{
    Game, Player, Table,
    chess::Chess,
    maumau::MauMau,
    record::{Journal, JournalError},
    table::{Cursor, Dealer, Sender},
};

fn scratch(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("journal-{name}.txt"));
    let _ = fs::remove_file(&path);
    path
}

fn maumau(dealer: impl Into<Dealer>) -> Table<MauMau> {
    Table::new("players=2".parse().unwrap(), dealer).unwrap()
}

fn chess() -> Table<Chess> {
    Table::new(Default::default(), None).unwrap()
}

fn first_move<G: Game>(table: &mut Table<G>) {
    table.play(Sender::Host, table.game().moves()[0]).unwrap();
}

#[test]
fn the_file_is_the_record_after_every_move_undo_and_restart() {
    let (path, mut plain) = (scratch("changes"), maumau(7));
    let mut journal = Journal::open(&path, maumau(7)).unwrap();
    for step in 0..60 {
        let change = |table: &mut Table<MauMau>| match step % 6 {
            2 => drop(table.undo()),
            3 => drop((table.undo(), table.send(Sender::Host, "draw"))),
            _ if step == 40 => table.rewind(Cursor::START).unwrap(),
            _ => first_move(table),
        };
        change(&mut plain);
        journal.update(change).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), plain.record_with_seed().to_string());
        if step % 7 == 0 {
            drop(journal);
            journal = Journal::open(&path, maumau(99)).unwrap();
        }
    }
}

#[test]
fn a_file_from_elsewhere_keeps_its_tags_and_its_spelling() {
    let (path, head) = (scratch("typed"), "Philos 1\r\ngame chess\rtag White Anna\r\n\r\ne4\r\n");
    fs::write(&path, format!("{head}e5\r\nNf")).unwrap();
    let mut journal = Journal::open(&path, chess()).unwrap();
    journal.update(|table| table.undo().map(|_| table.send(Player(1), "c5"))).unwrap();
    drop(journal);
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{head}c7c5\n"));

    fs::write(&path, "philos 1\rgame chess\re4\r").unwrap();
    assert_eq!(Journal::open(&path, chess()).unwrap().table().cursor().events(), 1);
}

#[test]
fn the_kind_of_dealer_and_a_start_without_text_come_from_the_new_table() {
    let (path, start) = (scratch("set-up"), maumau(7).game().clone());
    let new = |seed: u64| Table::from_state(start.clone(), Dealer::OnRequest(seed.into()));
    Journal::open(&path, new(1)).unwrap().update(|t| t.send(Player(0), "draw")).unwrap().unwrap();
    let journal = Journal::open(&path, new(2)).unwrap();
    assert_eq!(journal.table().dealer(), new(1).dealer());
    assert_eq!(journal.table().game(), &start.play("draw".parse().unwrap()).unwrap());
}

#[test]
fn a_file_that_holds_something_else_is_left_as_it_is() {
    let path = scratch("other");
    for (text, reason) in [
        ("buy milk", "line 1: a record begins with `philos 1`, not `buy milk`"),
        ("philos 2", "line 1: the record is in format `2`"),
        ("philos 1\ngame ludo\n\nent", "line 2: the record is of ludo, not of chess"),
        ("philos 1\ngame chess\n\ne5\ne4\ne", "line 4: `e5`"),
    ] {
        fs::write(&path, text).unwrap();
        let error = Journal::open(&path, chess()).unwrap_err().to_string();
        assert!(error.starts_with(reason), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn the_file_is_for_one_host_alone() {
    let path = scratch("alone");
    let _first = Journal::open(&path, chess()).unwrap();
    assert!(matches!(Journal::open(&path, chess()), Err(JournalError::InUse)));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o077, 0);
}

#[test]
fn the_bare_header_of_another_game_is_left_as_it_is() {
    let (path, header) = (scratch("other"), "philos 1\ngame chess\n");
    fs::write(&path, header).unwrap();
    assert!(matches!(Journal::open(&path, maumau(7)), Err(JournalError::Record(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), header);
}

#[test]
fn debug_prints_no_more_than_the_table_does() {
    let journal = Journal::open(scratch("debug"), maumau(7)).unwrap();
    assert_eq!(format!("{journal:?}"), format!("Journal {{ table: {:?}, .. }}", journal.table()));
}

#[test]
fn the_lock_ends_with_the_journal_while_processes_are_being_started() {
    let path = scratch("children");
    let start = || {
        let mut child = std::process::Command::new(std::env::current_exe().unwrap());
        (0..40).for_each(|_| drop(child.arg("--list").output().unwrap()));
    };
    std::thread::scope(|scope| {
        let starter = scope.spawn(start);
        while !starter.is_finished() {
            Journal::open(&path, chess()).unwrap();
        }
    });
}
