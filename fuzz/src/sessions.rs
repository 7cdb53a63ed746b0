//! A session with a clock, driven by the input.

use std::time::Duration;

use philos::{
    AnySession, GAMES, Player, Viewer,
    bots::Kind,
    host::Occupant,
    table::{Dealer, Sender},
};

const CONTROLS: [&str; 5] = ["20+1", "5/move", "*10", "2/10:5d1", "-"];
const PACINGS: [&str; 3] = ["", "round-pause=on", "forced-moves=on await-replies=on"];

/// Three bytes choose the game, the clock and the pacing, and each pair after them does something.
/// Whatever that is, the session saves and loads back the same.
pub fn sessions(input: &[u8]) {
    let Some((&[game, control, pacing], steps)) = input.split_first_chunk() else { return };
    let pick = |names: &[&'static str], byte: u8| names[usize::from(byte) % names.len()];
    let dealer =
        if pacing < 128 { Dealer::Automatic(7.into()) } else { Dealer::OnRequest(7.into()) };
    let mut session = AnySession::new(pick(GAMES, game), "", dealer).unwrap();
    session.set_clock(pick(&CONTROLS, control).parse().ok()).unwrap();
    session.set_pacing(pick(&PACINGS, pacing).parse().unwrap()).unwrap();

    let mut now = Duration::ZERO;
    for &[what, how] in steps.as_chunks().0.iter().take(200) {
        now += Duration::from_millis(u64::from(what / 16) * u64::from(how));
        if what % 16 == 15 {
            let before = (session.save(), session.cursor(), session.clock().cloned());
            let failed = session.atomically(|session| {
                (0..3).for_each(|part| act(session, (how >> (2 * part)) % 8, what, now));
                Err::<(), ()>(())
            });
            assert!(failed.is_err());
            assert_eq!((session.save(), session.cursor(), session.clock().cloned()), before);
        } else {
            act(&mut session, what % 16, how, now);
        }
    }

    let record = session.save().to_string().parse().unwrap();
    let loaded = AnySession::load(&record, dealer).unwrap();
    assert_eq!((loaded.save(), loaded.state()), (record, session.state()));
    assert_eq!((loaded.clock(), loaded.seats()), (session.clock(), session.seats()));
}

/// Only the first eight are what a change that fails calls off.
fn act(session: &mut AnySession, what: u8, how: u8, now: Duration) {
    let seat = Player(how % session.players());
    let one_of = |texts: Vec<String>| {
        texts.get(usize::from(how) % texts.len().max(1)).cloned().unwrap_or_default()
    };
    match what {
        0 => drop(session.undo()),
        1 => drop(session.take_back(&[seat])),
        2 => drop(session.give_time(seat, Duration::from_secs(how.into()))),
        3 => drop(session.send(Sender::Host, &one_of(session.declarations(Viewer::All)))),
        4 => drop(session.roll(Sender::Host)),
        5 => drop(session.tick(now)),
        8 => session.next_round(),
        9 => drop(session.step(1).unwrap()),
        10 => session.skip_reply(seat),
        11 => {
            let occupant = if how < 128 { Occupant::Human } else { Kind::Random.into() };
            session.set_seat(seat, occupant).unwrap();
        }
        _ => {
            session.tick(now);
            drop(session.send(Sender::Host, &one_of(session.moves(Viewer::All))));
        }
    }
}
