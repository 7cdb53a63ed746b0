//! What passes between a host and its clients. Channels stand in for a network.

use std::sync::mpsc::Sender;

use philos::{
    Game, Player,
    table::{Cursor, Entry},
};

/// A real server takes the seat from the client's login, never from its message.
pub(crate) enum Request<G: Game> {
    /// A player, or with no seat a spectator, asks for all news since the cursor.
    Join { seat: Option<Player>, since: Cursor, line: Sender<Reply<G>> },
    /// A move or a declaration, as typed.
    Send { seat: Player, text: String },
}

/// The host hangs up after the news of the game's end.
pub(crate) enum Reply<G: Game> {
    /// What this client saw happen, and what it knows now. It has moves only on its own turn.
    News { seen: Vec<Entry<G::Seen>>, view: G::View, moves: Vec<G::Move> },
    /// Why the seat's text was not played.
    Refused(String),
}
