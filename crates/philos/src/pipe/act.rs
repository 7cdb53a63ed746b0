//! What a request does to its game.

use alloc::{format, vec::Vec};
use core::fmt::Display;

use philos_bots::Level;
use philos_core::{
    Viewer,
    table::{Actor, Cursor, Sender, TableError},
    text::Excerpt,
};
use philos_host::SessionError;
use philos_scene::{Catalogue, Click, Theme};

use super::{News, Ranked, Refusal, Reply, Request, Texts};
use crate::{AnyIllegal, AnySession};

/// In a game that this request has started, what is played is told from `first`. There is a
/// `catalogue` if the request asks for any words.
pub(super) fn carry_out(
    session: &mut AnySession,
    request: &Request,
    first: Option<Cursor>,
    catalogue: Option<&Catalogue>,
) -> Result<Reply, Refusal> {
    let viewer = request.viewer.unwrap_or(Viewer::All);
    let first = prepare(session, request, first).map_err(|error| Refusal::of(session, error))?;
    play(session, viewer, &request.play)?;
    if let Some(id) = request.click {
        let Viewer::Player(seat) = viewer else { return Err(spectator()) };
        let clicked = session.click(seat, Click::with_amount(id, request.amount));
        clicked.map_err(|error| Refusal::of(session, error))?;
    }
    let mut reply = finish(session, request, first).map_err(|error| Refusal::of(session, error))?;
    if let Some(catalogue) = catalogue {
        show(session, request, first, catalogue, &mut reply);
    }
    Ok(reply)
}

type Done<T> = Result<T, SessionError<AnyIllegal>>;

/// Does what comes before the events, and returns the point from which they are told.
fn prepare(session: &mut AnySession, request: &Request, first: Option<Cursor>) -> Done<Cursor> {
    let viewer = request.viewer.unwrap_or(Viewer::All);
    if let Viewer::Player(seat) = viewer {
        seat.among(session.players()).map_err(|_| SessionError::NoSuchPlayer(seat))?;
    }
    // A cursor must be of the game as it is, whatever the request goes on to play.
    request.since.map(|since| session.view_at(viewer, since)).transpose()?;
    let mut first = first.or(request.since).unwrap_or_else(|| session.cursor());
    // The protocol has no pause between rounds, though a loaded game may ask for one.
    session.next_round();
    if request.undo {
        session.undo()?;
        first = session.cursor_at(first.events()).unwrap_or_else(|| session.cursor());
    }
    if let Some(now) = request.now {
        session.tick(now);
    }
    request
        .give
        .map_or(Ok(()), |extra_time| session.give_time(extra_time.seat, extra_time.time))?;
    Ok(first)
}

/// Does what comes after the events.
fn finish(session: &mut AnySession, request: &Request, first: Cursor) -> Done<Reply> {
    let viewer = request.viewer.unwrap_or(Viewer::All);
    request.bot.map_or(Ok(()), |kind| session.play_by_bot(kind))?;
    session.next_round();

    let mut played = Texts::default();
    session.each_entry(viewer, first, &mut |_, seen| played.push(seen))?;
    let mut reply = Reply::new(session, viewer, played);
    reply.hint = request.hint.map(|count| hints(session, viewer, count)).transpose()?;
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

fn hints(session: &AnySession, viewer: Viewer, count: usize) -> Done<Vec<Ranked>> {
    let ranking = match session.turn().player() {
        Some(mover) if viewer.sees(mover) => session.rank(mover, Level::Strong)?,
        None if viewer == Viewer::All => Vec::new(),
        _ => return Err(TableError::NotYourTurn.into()),
    };
    Ok(ranking.into_iter().take(count).map(Ranked::from).collect())
}

/// Adds the news, the scene and the picture to `reply`, as far as they are asked for.
fn show(
    session: &mut AnySession,
    request: &Request,
    first: Cursor,
    catalogue: &Catalogue,
    reply: &mut Reply,
) {
    let (viewer, names) = (request.viewer.unwrap_or(Viewer::All), session.names());
    let news = |happening| News::new(happening, catalogue, &names);
    reply.news = request
        .news
        .then(|| session.happenings(viewer, first).into_iter().flatten().map(news).collect());

    let wants_scene = request.scene || request.click.is_some();
    if wants_scene || request.svg {
        let mut scene = session.scene(viewer, request.layout.unwrap_or_default());
        scene.translate(|message, names| catalogue.text(message, names));
        let theme = request.theme.map_or(Theme::LIGHT, Theme::from);
        reply.svg = request.svg.then(|| theme.draw(&scene).svg());
        reply.scene = wants_scene.then_some(scene);
    }
}

fn spectator() -> Refusal {
    Refusal::new("spectator", "a spectator cannot play")
}

fn play(session: &mut AnySession, viewer: Viewer, events: &Texts) -> Result<(), Refusal> {
    let sender = match viewer {
        Viewer::All => Sender::Host,
        Viewer::Player(seat) => Sender::Seat(seat),
        Viewer::Public if events.is_empty() => return Ok(()),
        Viewer::Public => return Err(spectator()),
    };
    let mut after_chance = false;
    for (index, text) in events.iter().enumerate() {
        let (before, quoted) = (session.cursor(), Excerpt::<30>::new(text));
        match (sender, index) {
            (Sender::Host, _) => drop(session.send(sender, text).map_err(|error| Refusal {
                error: format!("`{quoted}`: {error}"),
                ..Refusal::of(session, error)
            })?),
            (_, 0) => {
                drop(session.send(sender, text).map_err(|error| Refusal::of(session, error))?)
            }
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
        session.next_round();
        if sender != Sender::Host {
            let mut note = |by, _: &dyn Display| after_chance |= by == Actor::Chance;
            session
                .each_entry(Viewer::Public, before, &mut note)
                .map_err(|stale| Refusal::of(session, stale))?;
        }
    }
    Ok(())
}
