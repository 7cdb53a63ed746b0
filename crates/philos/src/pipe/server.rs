use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::fmt;

use philos_core::{
    Record, Seed, Viewer,
    table::{Actor, Cursor, Sender},
    text::Excerpt,
};
use philos_host::SessionError;

use super::{Refusal, Reply, Request, Texts};
use crate::{AnySession, AnyTable};

/// The most games that one server holds.
pub const MOST_TABLES: usize = 1 << 20;

/// Holds games by the names of their tables, and answers requests about them. It keeps nothing of a
/// bot between requests.
pub struct Server {
    tables: BTreeMap<String, AnySession>,
    seed: Seed,
    /// How many games have been started.
    started: u64,
}

impl Server {
    /// A server with no game yet. In a game that has no seed, the bots' choices follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        Self { tables: BTreeMap::new(), seed, started: 0 }
    }

    /// The game at the table of that `name`. The table without a name has the empty one.
    pub fn session(&self, name: &str) -> Option<&AnySession> {
        self.tables.get(name)
    }

    /// Answers one line of JSON with another, which is a [`Reply`] or a [`Refusal`].
    pub fn answer_line(&mut self, line: &[u8]) -> String {
        let json = match Request::read(line).and_then(|request| self.answer(request)) {
            Ok(reply) => serde_json::to_string(&reply),
            Err(refusal) => serde_json::to_string(&refusal),
        };
        // Only a map whose keys are no texts could fail, and a reply has none.
        json.unwrap_or_default()
    }

    /// Carries out all of `request`, or none of it.
    ///
    /// # Errors
    /// Why it is refused.
    pub fn answer(&mut self, mut request: Request) -> Result<Reply, Refusal> {
        request.check()?;
        let name = request.table.take().unwrap_or_default();
        let reply = if let Some((mut session, first)) = self.start(&name, &mut request)? {
            let reply = go_on(&mut session, &request, Some(first))?;
            self.tables.insert(name.clone(), session);
            self.started += 1;
            reply
        } else {
            let session = self.tables.get_mut(&name).ok_or_else(|| no_game(&name))?;
            session.atomically(|session| go_on(session, &request, None))?
        };
        if request.close {
            self.tables.remove(&name);
        }
        Ok(reply)
    }

    /// The game that `request` starts, if any, and the point after the events that it was loaded with.
    fn start(
        &self,
        name: &str,
        request: &mut Request,
    ) -> Result<Option<(AnySession, Cursor)>, Refusal> {
        let replaces = self.tables.contains_key(name);
        let (mut session, loaded) = match (&request.game, request.load.take()) {
            (None, None) => return Ok(None),
            _ if !replaces && self.tables.len() >= MOST_TABLES => {
                let reason = format_args!("there may be at most {MOST_TABLES} tables; `close` one");
                return Err(Refusal::new("too-many-tables", reason));
            }
            (Some(game), _) => {
                let rules = request.rules.as_deref().unwrap_or_default();
                let table = match &request.position {
                    Some(position) => AnyTable::from_position(game, rules, position, request.seed),
                    None => AnyTable::new(game, rules, request.seed),
                };
                (AnySession::from(table?), 0)
            }
            // A record holds chance and every seat's moves.
            (None, Some(_)) if replaces && request.viewer.is_some() => {
                let reason = "only the host may replace a game with `load`: it cannot go with `as`";
                return Err(Refusal::new("host-only", reason));
            }
            (None, Some(text)) => {
                let record: Record = text.parse()?;
                drop(text);
                (
                    AnySession::load(&record, request.seed.or(record.seed()))?,
                    record.events().count(),
                )
            }
        };
        if session.dealer().seed().is_none() {
            session.set_bot_seed(self.seed.child(self.started));
        }
        request.clock.map_or(Ok(()), |control| session.set_clock(control))?;
        let first = session.cursor_at(loaded).unwrap_or_default();
        Ok(Some((session, first)))
    }
}

fn no_game(table: &str) -> Refusal {
    let place = philos_core::text::display(|f| match table {
        "" => f.write_str("yet"),
        name => write!(f, "at the table `{}`", Excerpt::<60>::new(name)),
    });
    Refusal::new(
        "no-game",
        format_args!("there is no game {place}: start one with `game` or `load`"),
    )
}

/// In a game that this request has started, what is played is told from `first`.
fn go_on(
    session: &mut AnySession,
    request: &Request,
    first: Option<Cursor>,
) -> Result<Reply, Refusal> {
    let viewer = request.viewer.unwrap_or(Viewer::All);
    if let Viewer::Player(seat) = viewer {
        seat.among(session.players()).map_err(|_| SessionError::NoSuchPlayer(seat))?;
    }
    // A cursor must be of the game as it is, whatever the request goes on to play.
    request.since.map(|since| session.view_at(viewer, since)).transpose()?;
    let mut first = first.or(request.since).unwrap_or_else(|| session.cursor());
    // The protocol has no pause between rounds, though a loaded game may ask for one.
    session.go_on();
    if request.undo {
        session.undo()?;
        first = session.cursor_at(first.events()).unwrap_or_else(|| session.cursor());
    }
    if let Some(now) = request.now {
        session.tick(now);
    }
    request.give.map_or(Ok(()), |gift| session.give_time(gift.seat, gift.time))?;
    play(session, viewer, &request.play)?;
    request.bot.map_or(Ok(()), |kind| session.play_by_bot(kind))?;
    session.go_on();

    let mut played = Texts::default();
    session.each_news(viewer, first, &mut |_, seen| played.push(seen))?;
    let mut reply = Reply::new(session, viewer, played);
    // Tags cannot be called off, so nothing may fail after them.
    if let Some(tags) = &request.tags {
        session
            .set_tags(&tags.iter().map(|(name, value)| (&**name, &**value)).collect::<Vec<_>>())?;
        reply.tags =
            Some(session.tags().iter().map(|&(name, value)| (name.into(), value.into())).collect());
    }
    reply.cursor = request.since.map(|_| session.cursor());
    reply.record = request.save.then(|| session.save());
    Ok(reply)
}

fn play(session: &mut AnySession, viewer: Viewer, events: &Texts) -> Result<(), Refusal> {
    let sender = match viewer {
        Viewer::All => Sender::Host,
        Viewer::Player(seat) => Sender::Seat(seat),
        Viewer::Public if events.is_empty() => return Ok(()),
        Viewer::Public => return Err(Refusal::new("spectator", "a spectator cannot play")),
    };
    let mut after_chance = false;
    for (index, text) in events.iter().enumerate() {
        let (before, quoted) = (session.cursor(), Excerpt::<30>::new(text));
        match (sender, index) {
            (Sender::Host, _) => drop(session.send(sender, text).map_err(|error| {
                Refusal::new(error.code(), format_args!("`{quoted}`: {error}"))
            })?),
            (_, 0) => drop(session.send(sender, text)?),
            // A refused list is taken back whole. If the refusal could depend on what its earlier
            // events brought to light, a seat could look at the next card without drawing it.
            _ if after_chance || session.send(sender, text).is_err() => {
                let reason = format_args!(
                    "`{quoted}` cannot follow in the same request: it is illegal or not your turn by \
                     then, or chance comes before it; send it by itself"
                );
                return Err(Refusal::new("cannot-follow", reason));
            }
            _ => {}
        }
        session.go_on();
        if sender != Sender::Host {
            session.each_news(Viewer::Public, before, &mut |by, _| {
                after_chance |= by == Actor::Chance
            })?;
        }
    }
    Ok(())
}

/// It prints no seed and no card.
impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("tables", &self.tables.len()).finish_non_exhaustive()
    }
}
