//! Hosting games: tables, records, sessions, and their files.

mod by_name;
mod clock;
mod description;
mod journal;
mod options;
mod playback;
mod presenter;
mod record;
mod screen;
mod seeded_bots;
mod session;
mod set_up;
mod signed;
mod storage;
mod table;

use std::time::Duration;

use philos::{Builtin, Session, Table, table::Dealer};

fn session<G: Builtin>(rules: &str, dealer: impl Into<Dealer>, seats: &str) -> Session<G> {
    let mut session = Session::new(Table::new(rules.parse().unwrap(), dealer).unwrap());
    let occupants: Vec<_> = seats.split(',').map(|name| name.parse().unwrap()).collect();
    session.set_seats(&occupants).unwrap();
    session
}

/// The session as it comes back from the text of its record.
fn reloaded<G: Builtin>(session: &Session<G>) -> Session<G> {
    Session::load(&session.save().to_string().parse().unwrap(), session.dealer()).unwrap()
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}
