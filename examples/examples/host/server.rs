//! The host. It alone holds the table, and it knows no rule of the game.

use std::{
    error::Error,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::Instant,
};

use philos_core::{
    Clock, Event, Game, Player, Table, Turn, Viewer,
    record::Journal,
    table::{Cursor, Sender},
};

use crate::protocol::{Reply, Request};

struct Client<G: Game> {
    seat: Option<Player>,
    /// How far it has been told.
    cursor: Cursor,
    line: mpsc::Sender<Reply<G>>,
}

impl<G: Game> Client<G> {
    /// Sends what this client has not seen yet. False if it has hung up.
    fn tell(&mut self, table: &Table<G>) -> bool {
        let viewer = self.seat.map_or(Viewer::Public, Viewer::Player);
        // A cursor that is not in this game gets the whole history, as the entries' cursors show.
        let history =
            table.history(viewer, self.cursor).or_else(|_| table.history(viewer, Cursor::START));
        let seen = history.into_iter().flatten().collect();
        let to_move = self.seat.is_some_and(|seat| table.turn() == Turn::Player(seat));
        let moves = if to_move { table.game().moves().to_vec() } else { Vec::new() };
        self.cursor = table.cursor();
        self.line.send(Reply::News { seen, view: table.view(viewer), moves }).is_ok()
    }
}

/// Hosts a game with an automatic dealer until it is over and everyone has left. Nobody hears of
/// an event before it is on the disk.
pub(crate) fn serve<G: Game>(
    mut journal: Journal<G>,
    mut clock: Clock,
    requests: Receiver<Request<G>>,
) -> Result<(), Box<dyn Error>> {
    let (mut clients, mut charged_until) = (Vec::<Client<G>>::new(), Instant::now());
    while let Turn::Player(mover) = journal.table().turn() {
        let request = requests.recv_timeout(clock.until_flag(mover).unwrap_or_default());
        let elapsed = charged_until.elapsed();
        charged_until += elapsed;
        if clock.spend(mover, elapsed).is_err() {
            journal.update(|table| table.send(Sender::Host, &format!("flag {mover}")))??;
        }
        match request {
            Ok(Request::Join { seat, since, line }) => {
                let mut client = Client { seat, cursor: since, line };
                client.tell(journal.table());
                clients.push(client);
            }
            Ok(Request::Send { seat, text }) => {
                match journal.update(|table| table.send(seat, &text))? {
                    Ok(Event::Move(_)) => {
                        clock.press(mover)?;
                        charged_until = Instant::now();
                    }
                    Ok(_) => {}
                    Err(refusal) => {
                        for client in clients.iter().filter(|client| client.seat == Some(seat)) {
                            let _ = client.line.send(Reply::Refused(refusal.to_string()));
                        }
                    }
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Err("everyone has left".into()),
        }
        let table = journal.table();
        clients.retain_mut(|client| client.cursor == table.cursor() || client.tell(table));
    }

    drop(clients);
    for request in requests {
        if let Request::Join { seat, since, line } = request {
            Client { seat, cursor: since, line }.tell(journal.table());
        }
    }
    Ok(())
}
