//! The host. It alone holds the session, and it knows no rule of the game.

use std::{
    error::Error,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use philos::{
    Game, Player, Session, Viewer,
    host::{Hostable, Waiting, storage::SessionJournal},
    table::Cursor,
};

use crate::protocol::{Reply, Request};

struct Client<G: Game> {
    seat: Option<Player>,
    /// How far it has been told.
    cursor: Cursor,
    line: mpsc::Sender<Reply<G>>,
}

impl<G: Hostable> Client<G> {
    /// Sends what this client has not seen yet. False if it has hung up.
    fn tell(&mut self, session: &Session<G>) -> bool {
        let viewer = self.seat.map_or(Viewer::Public, Viewer::Player);
        // A cursor that is not in this game gets the whole history, as the entries' cursors show.
        let news = session
            .history(viewer, self.cursor)
            .or_else(|_| session.history(viewer, Cursor::START));
        let seen = news.into_iter().flatten().collect();
        self.cursor = session.cursor();
        self.line
            .send(Reply::News { seen, view: session.view(viewer), moves: session.moves(viewer) })
            .is_ok()
    }
}

/// Hosts a game with an automatic dealer until it is over and everyone has left. Nobody hears of
/// an event before it is on the disk.
pub(crate) fn serve<G: Hostable>(
    mut journal: SessionJournal<Session<G>>,
    requests: Receiver<Request<G>>,
) -> Result<(), Box<dyn Error>> {
    let (mut clients, began) = (Vec::<Client<G>>::new(), Instant::now());
    loop {
        // The session declares a flag that has fallen, and lets any bots play.
        let waiting = journal.update(|session| {
            session.tick(began.elapsed());
            session.run()
        })??;
        let session = journal.session();
        clients.retain_mut(|client| client.cursor == session.cursor() || client.tell(session));
        if waiting == Waiting::Over {
            break;
        }
        match requests.recv_timeout(session.until_flag().unwrap_or(Duration::MAX)) {
            Ok(Request::Join { seat, since, line }) => {
                let mut client = Client { seat, cursor: since, line };
                client.tell(session);
                clients.push(client);
            }
            Ok(Request::Send { seat, text }) => {
                let sent = journal.update(|session| {
                    session.tick(began.elapsed());
                    session.send(seat, &text)
                })?;
                let senders = clients.iter().filter(|client| client.seat == Some(seat));
                for (client, refusal) in senders.zip(sent.err().iter().cycle()) {
                    let _ = client.line.send(Reply::Refused(refusal.to_string()));
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Err("everyone has left".into()),
        }
    }

    drop(clients);
    for request in requests {
        if let Request::Join { seat, since, line } = request {
            Client { seat, cursor: since, line }.tell(journal.session());
        }
    }
    Ok(())
}
