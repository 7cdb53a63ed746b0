//! A session's seats, bots, pacing and undo.

use std::sync::{Arc, Mutex};

use philos::{
    EventOf, Game, Invalid, Player, Session, Turn, Viewer,
    backgammon::Backgammon,
    bots::{Bot, Kind},
    checkers::Checkers,
    chess::Chess,
    dominoes::Dominoes,
    host::{Occupant, SessionError, Step, Waiting},
    ludo::Ludo,
    maumau::MauMau,
    table::{Actor, Cursor, Dealer, Sender, TableError},
};

use crate::{reloaded, session};

const P0: Player = Player(0);
const P1: Player = Player(1);

#[test]
fn how_the_work_is_sliced_does_not_change_the_game() {
    let new =
        || session::<MauMau>("players=3 rounds=1 call=second-last", 3, "search:30,random,search:9");
    let (mut whole, mut sliced, mut slices) = (new(), new(), 0);
    assert_eq!(whole.run(), Ok(Waiting::Over));
    while sliced.waiting() != Waiting::Over {
        slices += u32::from(sliced.step(4).unwrap() == Step::Thinking);
    }
    assert!(slices > 20 && sliced.save() == whole.save(), "{slices}");
}

#[test]
fn a_session_goes_on_alike_after_a_load_or_an_undo() {
    let mut game = session::<Dominoes>("rounds=1", 5, "search:20");
    (0..5).for_each(|_| drop(game.step(u32::MAX)));
    let (mut loaded, at) = (reloaded(&game), game.cursor());
    game.run().unwrap();
    loaded.run().unwrap();
    assert_eq!(loaded.save(), game.save());
    game.rewind(at).unwrap();
    game.run().unwrap();
    assert_eq!(loaded.save(), game.save());
}

#[test]
fn seats_names_tags_and_pacing_are_saved() {
    let mut game = session::<Chess>("", 1, "human,search:7");
    game.set_name(P0, "Győző\n\u{1b}[2J!").unwrap();
    game.set_tag("Event", "Club").unwrap();
    game.set_pacing("forced-moves=on".parse().unwrap()).unwrap();
    assert!(!game.save().to_string().contains('\u{1b}'));

    let back = reloaded(&game);
    assert_eq!(back.seats(), [Occupant::Human, "search:7".parse().unwrap()]);
    assert_eq!((back.name(P0), back.name(P1)), (Some("Győző\n\u{1b}[2J!"), None));
    assert_eq!((back.tag("event"), back.pacing()), (Some("Club"), game.pacing()));
    assert_eq!(back.save(), game.save());
}

#[test]
fn another_programs_tag_called_seats_is_only_a_tag() {
    let record = "philos 1\ngame chess\ntag seats [3, 5]\n\ne2e4\n".parse().unwrap();
    let game = Session::<Chess>::load(&record, None).unwrap();
    assert_eq!((game.seats(), game.save()), (&[Occupant::Human; 2][..], record));
}

#[test]
fn a_seat_can_be_handed_to_a_bot_and_back() {
    let mut game = session::<Chess>("", 1, "human");
    assert_eq!(game.run(), Ok(Waiting::Move(P0)));
    game.set_seat(P0, Kind::Random).unwrap();
    assert_eq!(game.run(), Ok(Waiting::Move(P1)));
    game.set_seat(P0, Occupant::Human).unwrap();
    game.send(P1, "e5").unwrap();
    assert_eq!((game.run(), game.cursor().events()), (Ok(Waiting::Move(P0)), 2));
    assert_eq!(game.set_seat(Player(2), Kind::Random).unwrap_err().code(), "no-such-player");
}

/// Notes what it is told, and plays its first move or one that it is given.
struct Listener(Arc<Mutex<Vec<String>>>, Option<EventOf<MauMau>>);

impl Bot<MauMau> for Listener {
    fn choose(
        &mut self,
        view: &philos::maumau::View,
        seat: Player,
    ) -> Result<Option<EventOf<MauMau>>, Invalid> {
        let game = MauMau::imagine(view, &mut philos::Rng::new(0))?;
        let first =
            (game.turn() == Turn::Player(seat)).then(|| philos::Event::Move(game.moves()[0]));
        Ok(self.1.or(first))
    }

    fn begin(&mut self, _: &philos::maumau::View, _: Player) {
        self.0.lock().unwrap().clear();
    }

    fn observe(&mut self, _: Actor, seen: &philos::maumau::Seen) {
        self.0.lock().unwrap().push(seen.to_string());
    }
}

#[test]
fn a_bot_is_told_what_its_seat_saw_and_told_again_after_an_undo() {
    let (mut game, heard) = (session::<MauMau>("players=2", 7, "human"), Arc::default());
    game.send(P0, "draw").unwrap();
    game.set_bot(P1, Box::new(Listener(Arc::clone(&heard), None))).unwrap();
    for _ in 0..2 {
        game.run().unwrap();
        let seen: Vec<_> =
            game.history(P1, Cursor::START).unwrap().map(|entry| entry.seen.to_string()).collect();
        assert_eq!(*heard.lock().unwrap(), seen);
        assert!(seen.contains(&"deal 0 ??".into()));
        game.undo().ok();
    }
    let loaded = reloaded(&game);
    assert!(loaded.seats()[1] == Occupant::Custom && !loaded.is_bot(P1));
}

#[test]
fn a_bot_cannot_play_what_is_not_its_own() {
    for cheat in ["resign 0", "draw"] {
        let mut game = session::<MauMau>("players=2", 7, "human");
        game.set_bot(P1, Box::new(Listener(Arc::default(), cheat.parse().ok()))).unwrap();
        let before = game.cursor();
        assert!(matches!(game.run(), Err(SessionError::Bot { seat: P1, .. })), "{cheat}");
        assert_eq!(game.cursor(), before);
    }
}

#[test]
fn a_session_says_whose_roll_it_is() {
    let mut game = session::<Ludo>("players=2", Dealer::OnRequest(1.into()), "human,random");
    assert_eq!((game.run(), game.roller()), (Ok(Waiting::Roll(P0)), Some(P0)));
    assert_eq!(game.roll(P1), Err(TableError::NotYourTurn.into()));
    game.roll(P0).unwrap();
    assert_eq!((game.waiting(), game.roller()), (Waiting::Step, Some(P1)));

    let mut game = session::<Backgammon>("cube=off", Dealer::Manual, "random");
    assert_eq!(game.run(), Ok(Waiting::Deal));
    let three_and_one = game.game().chance(12).unwrap();
    game.submit(Sender::Host, philos::Event::Chance(three_and_one)).unwrap();
    assert_eq!(game.run(), Ok(Waiting::Roll(P1)));
}

#[test]
fn a_seat_resigns_without_its_number_and_declines_a_draw() {
    fn check<G: philos::Builtin>() {
        let mut game = session::<G>("", 1, "human");
        assert_eq!(game.send(P1, "decline").unwrap_err().code(), "illegal");
        game.send(P0, "offer").unwrap();
        assert_eq!(game.send(P0, "decline").unwrap_err().code(), "illegal");
        assert_eq!(game.send(P1, "decline").unwrap().to_string(), "decline 1");
        assert_eq!(game.send(P1, "accept").unwrap_err().code(), "illegal");
        game.send(P1, "resign").unwrap();
        assert_eq!(reloaded(&game).game().places().unwrap()[..], [1, 2]);
    }
    check::<Chess>();
    check::<Checkers>();
}

#[test]
fn a_person_who_may_reply_is_waited_for_only_if_the_pacing_says_so() {
    let offered = |pacing: &str| {
        let mut game = session::<Chess>("", 1, "random,human");
        game.set_pacing(pacing.parse().unwrap()).unwrap();
        game.send(Sender::Host, "offer 0").unwrap();
        game
    };
    assert_eq!(offered("").run(), Ok(Waiting::Move(P1)));
    let mut game = offered("await-replies=on");
    assert_eq!(game.run(), Ok(Waiting::Reply(P1)));
    game.skip_reply(P1);
    assert_eq!(game.run(), Ok(Waiting::Move(P1)));
}

#[test]
fn forced_moves_are_made_for_a_person_and_are_not_taken_back_alone() {
    let mut game = session::<Checkers>("", 1, "human");
    game.set_pacing("forced-moves=on".parse().unwrap()).unwrap();
    game.send(P0, "11-15").unwrap();
    game.send(P1, "22-18").unwrap();
    assert_eq!((game.run(), game.cursor().events()), (Ok(Waiting::Move(P1)), 3));
    assert_eq!(game.take_back(&[P0]), Ok((P0, "11-15".parse().unwrap())));
    assert_eq!(game.take_back(&[P0, P1]), Err(SessionError::NothingToUndo));
}

#[test]
fn it_pauses_after_a_round_until_it_is_told_to_go_on() {
    let mut game = session::<MauMau>("players=2 rounds=2", 7, "random");
    let mut unpaused = reloaded(&game);
    game.set_pacing("round-pause=on".parse().unwrap()).unwrap();
    assert_eq!((game.run(), game.game().round()), (Ok(Waiting::NextRound), 1));
    assert!(game.view(Viewer::All).hands.iter().all(|hand| hand.is_empty()));
    assert_eq!(game.roll(Sender::Host), Err(SessionError::Paused));
    assert_eq!(reloaded(&game).waiting(), Waiting::NextRound);
    assert!(game.context(Default::default()).paused);

    game.next_round();
    assert_eq!((game.run(), unpaused.run()), (Ok(Waiting::Over), Ok(Waiting::Over)));
    assert_eq!(game.game(), unpaused.game());
}

#[test]
fn a_change_that_fails_is_called_off_with_its_cursors() {
    let mut game = session::<Ludo>("players=2", 2, "random");
    (0..200).for_each(|_| drop(game.step(1)));
    game.undo().unwrap();
    let (before, cursor, mut untouched) = (game.save(), game.cursor(), reloaded(&game));
    let failed = game.atomically(|game| {
        (0..90).try_for_each(|_| game.undo().map(drop))?;
        game.run()?;
        game.send(P0, "enter")
    });
    assert!(failed.is_err() && game.save() == before && game.cursor() == cursor);
    assert_eq!((game.run(), untouched.run()), (Ok(Waiting::Over), Ok(Waiting::Over)));
    assert_eq!(game.save(), untouched.save());
}

#[test]
fn a_game_that_is_played_out_is_dealt_as_a_table_with_that_seed_would() {
    let game = session::<MauMau>("players=2", Dealer::Manual, "random");
    let dealt = session::<MauMau>("players=2", 9, "random");
    let playout = game.play_out(9.into(), dealt.cursor().events() as u64).unwrap();
    assert_eq!(playout.game, *dealt.game());
    assert!(game.play_out(9.into(), u64::MAX).unwrap().game.places().is_some());
    assert_eq!(
        session::<Chess>("", 1, "human").play_out(9.into(), 1),
        Err(SessionError::NotABot(P0))
    );
}
