//! Hosting a game.

use philos::{
    AnyTable, ChanceStream, Game, Player, Rng, Seed, Table, Turn, Viewer,
    chess::{self, Chess},
    declarations::Forfeit,
    maumau::MauMau,
    table::{Actor, Cursor, Dealer, Sender, TableError},
};

const FIRST: Player = Player(0);
const SECOND: Player = Player(1);

fn maumau(dealer: impl Into<Dealer>) -> Table<MauMau> {
    Table::new("players=2 target=1000".parse().unwrap(), dealer).unwrap()
}

fn play_on<G: Game>(table: &mut Table<G>, moves: usize, rng: &mut Rng) {
    for _ in 0..moves {
        table
            .play(table.turn().player().unwrap(), *rng.choose(&table.game().moves()).unwrap())
            .unwrap();
    }
}

/// The values come from a second implementation of ChaCha20.
#[test]
fn frozen_seed_7_rolls_these_dice() {
    let mut stream = ChanceStream::new(7);
    assert_eq!([(); 10].map(|()| stream.pick(6)), [0, 0, 2, 5, 5, 0, 1, 1, 5, 5]);
    stream.seek(2);
    assert_eq!([stream.pick(6), stream.pick(6)], [2, 5]);
}

#[test]
fn chance_comes_at_once_on_request_or_from_the_host() {
    let automatic = maumau(7);
    assert_eq!(automatic.turn(), Turn::Player(FIRST));

    let (mut on_request, mut manual) =
        (maumau(Dealer::OnRequest(7.into())), maumau(Dealer::Manual));
    assert_eq!((manual.roll(), on_request.cursor()), (Err(TableError::NoSeed), Cursor::START));
    while let Ok(dealt) = on_request.roll() {
        manual.send(Sender::Host, &dealt.to_string()).unwrap();
    }
    assert_eq!(on_request.roll(), Err(TableError::NoChanceDue));
    assert_eq!([on_request.game(), manual.game()], [automatic.game(); 2]);
}

#[test]
fn a_seat_that_is_not_to_move_gets_one_error_whatever_it_sends() {
    let mut table = maumau(7);
    let legal = table.game().moves()[0];
    let texts = [
        &legal.to_string(),
        "play 2c",
        "nonsense",
        "",
        "deal 1 7c",
        "resign 0",
        "flag 0",
        &"x".repeat(100_000),
    ];
    for text in texts {
        assert_eq!(table.send(SECOND, text), Err(TableError::NotYourTurn), "{text}");
        assert_eq!(table.send(Player(9), text), Err(TableError::NotYourTurn), "{text}");
    }
    assert_eq!(table.play(SECOND, legal), Err(TableError::NotYourTurn));
    assert_eq!(table.record(), maumau(7).record());
    table.send(SECOND, "resign 1").unwrap();
}

#[test]
fn no_seat_plays_chance_or_speaks_for_another_or_for_the_host() {
    let mut table = maumau(7);
    for text in ["deal 0 7c", "upcard 7c", "resign 1", "catch 1", "flag 1"] {
        assert_eq!(table.send(FIRST, text), Err(TableError::NotYours), "{text}");
    }
    assert_eq!(table.declare(FIRST, Forfeit::Flag(SECOND).into()), Err(TableError::NotYours));
    assert_eq!(table.send(FIRST, &" ".repeat(100_000)), Err(TableError::TooLong));
    assert_eq!(maumau(Dealer::Manual).send(FIRST, "deal 0 7c"), Err(TableError::NotYourTurn));
    table.declare(Sender::Host, Forfeit::Flag(SECOND).into()).unwrap();
}

#[test]
fn the_history_tells_who_acted_and_what_the_viewer_saw() {
    let mut table = maumau(7);
    let dealt = table.cursor();
    for (sender, text) in [(FIRST.into(), "draw"), (Sender::Host, "flag 0")] {
        table.send(sender, text).unwrap();
    }
    let told = |viewer: Viewer| -> Vec<_> {
        table
            .history(viewer, dealt)
            .unwrap()
            .map(|entry| (entry.actor, entry.seen.to_string()))
            .collect()
    };
    let public =
        [(Actor::Player(FIRST), "draw"), (Actor::Chance, "deal 0 ??"), (Actor::Host, "flag 0")];
    assert_eq!(told(Viewer::Public), public.map(|(actor, text)| (actor, text.to_owned())));
    assert_eq!(
        (told(SECOND.into()), told(FIRST.into())),
        (told(Viewer::Public), told(Viewer::All))
    );
    assert_eq!(told(FIRST.into())[1].1, table.events_since(dealt).unwrap()[1].to_string());
}

#[test]
fn every_earlier_view_can_be_had_again() {
    let (mut table, mut rng, mut earlier) = (maumau(7), Rng::new(1), Vec::new());
    for _ in 0..400 {
        earlier.push((table.cursor(), table.view(SECOND)));
        play_on(&mut table, 1, &mut rng);
    }
    for (cursor, view) in earlier.into_iter().rev() {
        assert_eq!(table.view_at(SECOND, cursor).as_ref(), Ok(&view));
        assert_eq!(table.history(SECOND, cursor).unwrap().last().unwrap().cursor, table.cursor());
        table.undo().unwrap();
        assert_eq!((table.cursor(), table.view(SECOND)), (cursor, view));
    }
    assert_eq!(table.undo(), None);
}

#[test]
fn neither_undo_nor_reloading_changes_the_cards() {
    let (mut straight, mut crooked) = (maumau(7), maumau(7));
    let (mut rng, mut detours) = (Rng::new(1), Rng::new(2));
    for _ in 0..150 {
        let before = crooked.cursor();
        play_on(&mut crooked, 3, &mut detours);
        crooked.rewind(before).unwrap();
        let saved: philos::Record = crooked.record_with_seed().to_string().parse().unwrap();
        if detours.below(4) == 0 {
            crooked = Table::load(&saved, saved.seed()).unwrap();
        }
        play_on(&mut straight, 1, &mut rng.clone());
        play_on(&mut crooked, 1, &mut rng);
    }
    assert_eq!(crooked.record(), straight.record());
}

#[test]
fn a_cursor_notices_an_undo_before_it_and_no_other() {
    let mut table = Table::<Chess>::new(Default::default(), Dealer::Manual).unwrap();
    let send = |table: &mut Table<Chess>, text| {
        table.send(Sender::Host, text).map(|_| table.cursor()).unwrap()
    };
    let [first, second] = ["e4", "e5"].map(|text| send(&mut table, text));
    table.undo();
    assert!(table.events_since(second).is_err());
    let again = send(&mut table, "e5");
    send(&mut table, "Nf3");
    table.undo();
    let known = |cursor: Cursor| table.events_since(cursor.to_string().parse().unwrap()).is_ok();
    assert_eq!([Cursor::START, first, second, again].map(known), [true, true, false, true]);
    assert!(table.rewind(second).is_err() && table.view_at(FIRST, "99".parse().unwrap()).is_err());
}

#[test]
fn the_seed_is_shown_only_on_request() {
    let seed = Seed::from_bytes([0xab; 32]);
    let table = maumau(seed);
    let shown =
        format!("{table:?} {:?} {} {:?}", table.dealer(), table.record(), table.record_with_seed());
    assert!(!shown.contains("abab") && !shown.contains("171"), "{shown}");
    assert!(table.record_with_seed().to_string().contains(&format!("\nseed {seed}\n")));
}

#[test]
fn a_game_chosen_by_name_is_the_same_game() {
    let mut any = AnyTable::new(" Mau-Mau", "players=2 target=1000", 7).unwrap();
    assert_eq!((any.name(), any.record()), ("maumau", maumau(7).record()));
    assert_eq!(any.view(FIRST).to_string(), maumau(7).view(FIRST).to_string());
    assert!(any.of::<Chess>().is_none() && any.of_mut::<MauMau>().is_some());

    let mut any = AnyTable::from_position("chess", "", "4k3/8/8/8/1b6/2N5/8/4K3 w", None).unwrap();
    let Err(TableError::Illegal(illegal)) = any.send(FIRST, "Ne4") else { panic!() };
    assert!(matches!(illegal.of::<Chess>(), Some(chess::Illegal::Pinned { .. })));
    assert!(
        AnyTable::new("go", "", 1)
            .unwrap_err()
            .to_string()
            .starts_with("there is no game called `go`; there are ")
    );
}
