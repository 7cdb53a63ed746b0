//! A session's journal, and save files.

use std::fs;

use philos::{
    AnySession, Player, Record,
    chess::Chess,
    clock::TimeControl,
    host::storage::{SaveFiles, SessionJournal, StorageError},
    poker::Poker,
    record::Journal,
    table::Sender,
};

use crate::{seconds, session};

fn chess(seed: u64, moves: &str) -> Record {
    let mut game = session::<Chess>("", seed, "human");
    moves.split_whitespace().for_each(|mv| assert!(game.send(Sender::Host, mv).is_ok()));
    game.save()
}

#[test]
fn a_journal_by_name_keeps_seats_tags_and_the_clock_through_every_change() {
    let folder = tempfile::tempdir().unwrap();
    let (path, new) = (folder.path().join("game"), |game| AnySession::new(game, "", 7).unwrap());
    let mut journal = SessionJournal::open(&path, new("chess")).unwrap();
    let changes: [fn(&mut AnySession); 9] = [
        |game| game.set_clock("60+1".parse::<TimeControl>().unwrap()).unwrap(),
        |game| assert_eq!((game.tick(seconds(0)), game.tick(seconds(3))), (None, None)),
        |game| assert_eq!(game.tick(seconds(5)), None),
        |game| drop(game.send(Player(0), "e4").unwrap()),
        |game| game.set_name(Player(1), "Anna").unwrap(),
        |game| game.give_time(Player(1), seconds(9)).unwrap(),
        |game| drop(game.undo().unwrap()),
        |game| game.set_seat(Player(0), philos::bots::Kind::Random).unwrap(),
        |game| assert!(game.run().is_ok()),
    ];
    for change in changes {
        journal.update(change).unwrap();
        let record = fs::read_to_string(&path).unwrap().parse().unwrap();
        let (stored, live) = (AnySession::load(&record, 7).unwrap(), journal.session());
        assert_eq!((stored.save(), stored.clock()), (live.save(), live.clock()));
        assert_eq!(SessionJournal::open(&path, new("chess")).unwrap_err().code(), "in-use");
    }
    let last = journal.session().save();
    drop(journal);
    assert_eq!(SessionJournal::open(&path, new("ludo")).unwrap_err().code(), "bad-record");
    assert_eq!(SessionJournal::open(&path, new("chess")).unwrap().session().save(), last);
}

#[test]
fn a_journal_that_is_cut_off_anywhere_opens_at_an_earlier_point() {
    let folder = tempfile::tempdir().unwrap();
    let (path, new) = (folder.path().join("game"), || session::<Chess>("", 7, "human"));
    let mut game = new();
    game.set_clock("60".parse::<TimeControl>().unwrap()).unwrap();
    for (now, mv) in [(0, "e4"), (15, "e5"), (27, "Nf3")] {
        game.tick(seconds(now));
        game.send(Sender::Host, mv).unwrap();
    }
    let whole = game.save().to_string();
    for cut in (0..whole.len()).step_by(3) {
        fs::write(&path, &whole[..cut]).unwrap();
        let opened = SessionJournal::open(&path, new()).unwrap().session().save().to_string();
        let whole_lines = whole[..cut].rfind('\n').unwrap_or(0);
        assert!(whole.starts_with(&opened) && opened.len() >= whole_lines, "{cut}: {opened}");
    }
}

#[test]
fn a_save_replaces_only_an_earlier_point_of_its_own_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let save =
        |record: &Record| SaveFiles::default().save(&path, record).map_err(|error| error.code());
    assert_eq!((save(&chess(1, "e4")), save(&chess(1, "e4 e5"))), (Ok(()), Ok(())));
    for other in [chess(2, "e4 e5"), chess(1, "e4 c5"), chess(1, "e4")] {
        assert_eq!(save(&other), Err("other-game"));
    }
    assert_eq!(SaveFiles::default().load(&path).unwrap().record, chess(1, "e4 e5"));
    SaveFiles::default().overwrite(&path, &chess(2, "d4")).unwrap();
    assert_eq!(SaveFiles::default().load(&path).unwrap().record, chess(2, "d4"));
}

#[test]
fn a_save_does_not_replace_what_another_has_written_since() {
    let folder = tempfile::tempdir().unwrap();
    let (path, [mut ours, mut theirs]) =
        (folder.path().join("game"), [(); 2].map(|()| SaveFiles::default()));
    ours.save(&path, &chess(1, "e4 e5")).unwrap();
    ours.save(folder.path().join("./game"), &chess(1, "d4")).unwrap();
    theirs.load(&path).unwrap();
    theirs.save(&path, &chess(1, "d4 d5")).unwrap();
    assert!(matches!(ours.save(&path, &chess(1, "d4 d5 c4")), Err(StorageError::Changed)));
}

#[test]
fn a_save_never_replaces_an_open_journal() {
    let folder = tempfile::tempdir().unwrap();
    let (path, game) = (folder.path().join("game"), session::<Chess>("", 1, "human"));
    let overwrite =
        || SaveFiles::default().overwrite(&path, &chess(1, "e4")).map_err(|error| error.code());
    let journal = Journal::open(&path, game.table().clone()).unwrap();
    assert_eq!(overwrite(), Err("in-use"));
    drop(journal);
    let journal = SessionJournal::open(&path, game).unwrap();
    assert_eq!(overwrite(), Err("in-use"));
    drop(journal);
    assert_eq!((overwrite(), fs::read_dir(&folder).unwrap().count()), (Ok(()), 1));
}

#[test]
fn a_save_that_is_cut_off_is_noticed_and_never_loads_as_another_game() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut game) =
        (folder.path().join("game"), session::<Poker>("variant=holdem stacks=500", 1, "human"));
    game.send(Sender::Host, "raise 100").unwrap();
    SaveFiles::default().save(&path, &game.save()).unwrap();
    let whole = fs::read_to_string(&path).unwrap();
    let load =
        |text: &str| fs::write(&path, text).map(|()| SaveFiles::default().load(&path)).unwrap();

    for cut in whole.find("tag ").unwrap() + "tag".len()..whole.len() - 1 {
        let Ok(loaded) = load(&whole[..cut]) else { continue };
        assert_eq!(loaded.warnings.len(), 1, "{cut}");
        assert!(loaded.record.events().zip(game.save().events()).all(|(a, b)| a == b), "{cut}");
    }
    for same in [whole.clone(), whole.replace('\n', "\r\n"), whole.trim_end().into()] {
        let loaded = load(&same).unwrap();
        assert!(loaded.warnings.is_empty() && loaded.record == game.save());
    }
    // A save of the first release does not say how long it is.
    let old = game.save().to_string();
    assert_eq!(
        [&old, &old[..old.len() - 2]].map(|text| load(text).unwrap().warnings.len()),
        [0, 1]
    );
}
