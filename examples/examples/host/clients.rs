//! Stand-ins for people. They know only what the host sends them.

use std::{
    io::{self, Write},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use philos::{
    Game, Player,
    table::{Actor, Cursor},
};

use crate::protocol::{Reply, Request};

/// Dropping the receiver hangs up. It ends at once if the host has gone.
fn join<G: Game>(
    host: &Sender<Request<G>>,
    seat: Option<Player>,
    since: Cursor,
) -> Receiver<Reply<G>> {
    let (line, replies) = mpsc::channel();
    let _ = host.send(Request::Join { seat, since, line });
    replies
}

/// Always plays the first move, after a `pause`. It loses its line after every fourth.
pub(crate) fn play<G: Game>(host: Sender<Request<G>>, seat: Player, pause: Duration) {
    let (mut cursor, mut played) = (Cursor::START, 0);
    let mut replies = join(&host, Some(seat), cursor);
    while let Ok(reply) = replies.recv() {
        match reply {
            Reply::News { seen, moves, .. } => {
                cursor = seen.last().map_or(cursor, |entry| entry.cursor);
                let Some(mv) = moves.first() else { continue };
                thread::sleep(pause);
                let _ = host.send(Request::Send { seat, text: mv.to_string() });
                played += 1;
                if played % 4 == 0 {
                    eprintln!("(player {seat} reconnects from cursor {cursor})");
                    replies = join(&host, Some(seat), cursor);
                }
            }
            Reply::Refused(reason) => eprintln!("(player {seat} is refused: {reason})"),
        }
    }
}

/// Prints the game as the public sees it, and the table at the end.
pub(crate) fn watch<G: Game>(host: Sender<Request<G>>) -> io::Result<()> {
    let (mut out, mut last_view) = (io::stdout(), None);
    for reply in join(&host, None, Cursor::START) {
        let Reply::News { seen, view, .. } = reply else { continue };
        for entry in seen {
            match entry.actor {
                Actor::Player(player) => writeln!(out, "player {player}: {}", entry.seen),
                Actor::Chance => writeln!(out, "  dealer: {}", entry.seen),
                _ => writeln!(out, "    host: {}", entry.seen),
            }?;
        }
        last_view = Some(view);
    }
    last_view.map_or(Ok(()), |view| writeln!(out, "\n{view}"))
}
