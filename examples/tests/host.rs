//! The `host` example: the program, its server, and its file.

#[path = "../examples/host/protocol.rs"]
mod protocol;
#[path = "../examples/host/server.rs"]
mod server;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::mpsc,
    thread,
};

use philos::{
    Game, Player, Session, Table, Turn, Viewer,
    host::storage::SessionJournal,
    maumau::MauMau,
    record::Journal,
    table::{Cursor, Sender},
};

use crate::protocol::{Reply, Request};

fn scratch(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("host-{name}.txt"));
    let _ = fs::remove_file(&path);
    path
}

/// The exit status, the output and the errors.
fn run(file: &Path, args: &str) -> (i32, String, String) {
    let output = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--profile", "test", "--example", "host", "--", "--pause", "0"])
        .arg(file)
        .args(args.split(' '))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn table(seed: u64) -> Table<MauMau> {
    Table::new("players=3 rounds=1".parse().unwrap(), seed).unwrap()
}

/// The file's text without the lines of the clock, whose times differ from run to run.
fn untimed(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    text.split_inclusive('\n').filter(|line| !line.starts_with("tag philos.clock ")).collect()
}

/// As the example's players do.
fn play_out(table: &mut Table<MauMau>) {
    while let Turn::Player(seat) = table.turn() {
        table.play(seat, table.game().moves()[0]).unwrap();
    }
}

#[test]
fn the_spectator_sees_the_whole_game_and_no_hidden_card() {
    let (file, mut expected) = (scratch("whole"), table(7));
    play_out(&mut expected);
    let (status, out, log) = run(&file, "--seed 7 --clock 1h");
    assert!(status == 0 && log.contains("reconnects") && !log.contains("refused"), "{log}");
    assert_eq!(untimed(&file), expected.record_with_seed().to_string());
    assert!(fs::read_to_string(&file).unwrap().contains("\ntag philos.clock control 3600\n"));

    let (events, end) = out.split_once("\n\n").unwrap();
    assert_eq!(events.lines().count(), expected.cursor().events());
    assert!(events.starts_with("  dealer: deal 0 ??\n"));
    assert!(events.lines().all(|line| !line.contains(" deal ") || line.ends_with("??")), "{out}");
    assert_eq!(end.trim_end(), expected.view(Viewer::Public).to_string());
}

#[test]
fn a_seat_that_does_not_answer_loses_on_time() {
    let file = scratch("flag");
    let (status, out, _) = run(&file, "--absent 0 --clock 0.01");
    assert!(status == 0 && out.contains("host: flag 0\n\ngame over: player 0 ran out"), "{out}");
    assert!(fs::read_to_string(file).unwrap().ends_with("\nflag 0\n"));
}

#[test]
fn a_file_cut_off_at_any_byte_goes_on_to_the_same_game() {
    let file = scratch("cuts");
    let (_, told, _) = run(&file, "--seed 7 --clock 1h");
    let whole = untimed(&file);
    let header = whole.find("\n\n").unwrap() + 2;

    let recover = |file: &Path, cut: usize| {
        fs::write(file, &whole[..cut]).unwrap();
        // Once the header is there, its seed must count and not the new one.
        let mut journal = Journal::open(file, table(if cut < header { 7 } else { 8 })).unwrap();
        let mended = fs::read_to_string(file).unwrap();
        assert_eq!(mended, journal.table().record_with_seed().to_string(), "{cut}");
        assert!(mended.len() >= whole[..cut].rfind('\n').unwrap_or(0), "{cut}: a line is lost");
        journal.update(play_out).unwrap();
        assert_eq!(fs::read_to_string(file).unwrap(), whole, "{cut}");
    };
    // Most of the time goes in waiting for the disk, which threads can do together.
    thread::scope(|threads| {
        for first in 0..16 {
            let (file, cuts) =
                (scratch(&format!("cut-{first}")), (first..=whole.len()).step_by(16));
            threads.spawn(move || cuts.for_each(|cut| recover(&file, cut)));
        }
    });
    for cut in [header - 9, header + 30, whole.len() / 2, whole.len() - 1, whole.len()] {
        fs::write(&file, &whole[..cut]).unwrap();
        assert_eq!(run(&file, "--seed 7 --clock 1h").1, told, "{cut}");
        assert_eq!(untimed(&file), whole, "{cut}");
    }
}

#[test]
fn another_file_is_refused_by_name() {
    let file = scratch("other");
    fs::write(&file, "buy milk").unwrap();
    let (status, _, error) = run(&file, "--seed 7");
    assert!(status == 1 && error.contains("host-other.txt: line 1: "), "{error}");
}

#[test]
fn a_client_that_comes_back_gets_what_it_missed_and_no_more() {
    let journal = SessionJournal::open(scratch("back"), Session::new(table(7))).unwrap();
    let (mut mirror, (host, requests)) = (table(7), mpsc::channel());
    let server = thread::spawn(|| server::serve(journal, requests).is_ok());
    let send = |seat, text: &str| host.send(Request::Send { seat, text: text.into() }).unwrap();
    let join = |seat, since| {
        let (line, replies) = mpsc::channel();
        host.send(Request::Join { seat: Some(seat), since, line }).unwrap();
        let Ok(Reply::News { seen, view, moves }) = replies.recv() else { panic!("no news") };
        (seen, view, moves, replies)
    };

    let (seen, _, moves, replies) = join(Player(1), Cursor::START);
    let left_at = seen.last().unwrap().cursor;
    send(Player(1), "draw");
    assert!(matches!(replies.recv(), Ok(Reply::Refused(why)) if why == "it is not your turn"));
    assert!(moves.is_empty());
    drop(replies);

    send(Player(0), "draw");
    mirror.send(Sender::Host, "draw").unwrap();
    for seat in [Player(0), Player(1)] {
        for (given, since) in [(left_at, left_at), ("999".parse().unwrap(), Cursor::START)] {
            let (seen, view, ..) = join(seat, given);
            assert_eq!(seen, mirror.history(seat, since).unwrap().collect::<Vec<_>>());
            assert_eq!(view, mirror.view(seat));
        }
    }

    send(Player(2), "resign");
    assert!(join(Player(1), left_at).1.ending.is_some());
    drop(host);
    assert!(server.join().unwrap());
}
