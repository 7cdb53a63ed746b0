use philos::{
    Event, Player, Rng, Table, explore,
    table::{Dealer, Sender},
};
use philos_subjects::{Subject, for_each_game};

use crate::{
    checks::{is_parsed, reads, reads_back, told},
    input,
};

/// Lines that skip ahead do nothing after so many events.
const MAX_SKIPPED: usize = 1000;

/// A game's number, a line of options, and then events as typed, one on each line. `@2 ` before
/// one sends it from that seat, and the line `+40` plays so many at random.
pub fn moves(input: &[u8]) {
    input::dispatch(&for_each_game!(typed), input);
}

fn typed<G: Subject>(input: &[u8]) {
    let (rules, rest) = input::rules(input);
    let (mut table, mut rng) = (Table::<G>::new(rules, Dealer::Manual).unwrap(), Rng::new(0));
    for line in String::from_utf8_lossy(rest).split('\n') {
        if let Some(count) = line.strip_prefix('+').and_then(|count| count.parse::<usize>().ok()) {
            for _ in 0..count.min(MAX_SKIPPED.saturating_sub(table.cursor().events())) {
                let Some(event) = explore::random_event(table.game(), &mut rng) else { break };
                table.submit(Sender::Host, event).unwrap();
            }
        } else if let [b'@', seat @ b'0'..=b'9', b' ', ..] = line.as_bytes() {
            send(&mut table, Sender::Seat(Player(seat - b'0')), &line[3..]);
        } else {
            send(&mut table, Sender::Host, line);
        }
    }
}

fn send<G: Subject>(table: &mut Table<G>, from: Sender, text: &str) {
    let kinds = [
        reads::<G::Move>(text).is_some(),
        reads::<G::Chance>(text).is_some(),
        reads::<G::Declaration>(text).is_some(),
    ];
    assert!(kinds.iter().filter(|&&reads| reads).count() <= 1, "`{text}` is two kinds of event");

    let (before, cursor) = (table.game().clone(), table.cursor());
    let Some(event) = told(table.send(from, text)) else {
        return assert_eq!(
            (table.game(), table.cursor()),
            (&before, cursor),
            "`{text}` is refused"
        );
    };
    reads_back(&event);
    is_parsed(&before, event);
    assert_eq!(before.apply(event).as_ref(), Ok(table.game()));
    if let Sender::Seat(seat) = from {
        let author = match event {
            Event::Move(_) => before.turn().player(),
            Event::Chance(_) => None,
            Event::Declaration(said) => G::declarer(said),
        };
        assert_eq!(author, Some(seat), "`{text}` is taken from another seat");
    }
}
