use std::{
    fmt::Display,
    panic::{self, AssertUnwindSafe},
};

use philos_core::{Event, Game, Options, Player, Rng, Viewer, explore};

use super::{chance, legality, progress};
use crate::{
    garble,
    verdict::{Verdict, audience, panic_message},
    walk::Walk,
};

/// How far a game is played on from a state that was loaded from damaged input.
const FOLLOWED_EVENTS: usize = 12;

pub(crate) fn check<G: Game>(walk: &mut Walk<'_, G>) -> Verdict {
    let Walk { game, rng, strangers, laws, .. } = walk;
    let other = strangers.state(rng).unwrap_or(game);
    for viewer in
        [Viewer::All, Viewer::Player(Player(game.players())), Viewer::Player(Player(u8::MAX))]
    {
        drop(game.view(viewer).to_string());
    }

    for event in strangers.some(4, rng) {
        given(&event, || {
            drop(game.see(event, Viewer::Public).to_string());
            if let Event::Move(mv) = event {
                drop(game.notate(mv).to_string());
            }
            told(game.apply(event)).map_or(Ok(()), |next| progresses(&next))
        })?;
        let own = explore::random_event(game, rng).unwrap_or(event);
        let typed = if let (Event::Move(mv), 0) = (own, rng.below(2)) {
            game.notate(mv).to_string()
        } else {
            own.to_string()
        };
        let text = garble::text(&typed, &event.to_string(), rng);
        given(&text, || {
            let Some(read) = told(game.parse(&text)) else { return Ok(()) };
            let next = game
                .apply(read)
                .map_err(|illegal| format!("it is parsed, but illegal: {illegal}"))?;
            progresses(&next)
        })?;
    }

    if let Some((own, others)) = game.position().zip(other.position()) {
        let text = garble::text(&own.to_string(), &others.to_string(), rng);
        given(&text, || {
            G::from_position(game.rules().clone(), &text)
                .map_or(Ok(()), |loaded| plays_on(loaded, rng))
        })?;
    }

    let spelt_out = rng.choose(G::Rules::list()).and_then(|option| {
        Some(format!("{}={}", option.name(), game.rules().value(option.name())?))
    });
    let text = garble::text(&spelt_out.unwrap_or_default(), &game.rules().to_string(), rng);
    given(&text, || match text.parse::<G::Rules>().and_then(G::new) {
        Ok(new) if new.rules() != game.rules() => plays_on(new, rng),
        _ => Ok(()),
    })?;

    let Some(serde) = &laws.serde else { return Ok(()) };
    let anyone = *rng.choose(&audience(game)).unwrap_or(&Viewer::Public);
    for (viewer, tries) in [(Viewer::All, 2), (anyone, 1)] {
        let own = game.view(viewer);
        let both = (serde.to_json)(&own).zip((serde.to_json)(&other.view(viewer)));
        let Some((json, others)) = both else { continue };
        for mut json in std::iter::repeat_n(json, tries) {
            (0..=rng.below(2)).for_each(|_| garble::json(&mut json, &others, rng));
            given(&json, || {
                let Some(view) = (serde.from_json)(&json).filter(|view| *view != own) else {
                    return Ok(());
                };
                drop(view.to_string());
                G::imagine(&view, rng).map_or(Ok(()), |loaded| plays_on(loaded, rng))
            })?;
        }
    }
    Ok(())
}

fn progresses<G: Game>(game: &G) -> Verdict {
    progress::check(game, &game.moves()).map(drop)
}

/// Drops an error, once it has been put into words.
fn told<T>(result: Result<T, impl ToString>) -> Option<T> {
    result.map_err(|error| error.to_string()).ok()
}

/// Adds the `input` to whatever goes wrong with it.
fn given(input: &dyn Display, check: impl FnOnce() -> Verdict) -> Verdict {
    (panic::catch_unwind(AssertUnwindSafe(check))
        .unwrap_or_else(|panic| Err(panic_message(&*panic))))
    .map_err(|breach| format!("given `{input}`: {breach}"))
}

fn plays_on<G: Game>(mut game: G, rng: &mut Rng) -> Verdict {
    for _ in 0..FOLLOWED_EVENTS {
        let moves = game.moves();
        progress::check(&game, &moves)?;
        let outcomes = chance::outcomes(&game, rng)?;
        let mv = rng.choose(&moves).copied().map(Event::Move);
        let Some(event) = mv.or_else(|| rng.choose(&outcomes).copied()) else { break };
        if mv.is_some() {
            legality::is_accepted_if(true, &game, event)?;
        }
        game.advance(event);
    }
    let view = game.view(Viewer::All);
    drop(view.to_string());
    G::imagine(&view, rng)
        .map(drop)
        .map_err(|error| format!("play leads to a state that cannot be loaded: {error}\n{view:?}"))
}
