use std::panic::{self, AssertUnwindSafe};

use philos_core::{Event, Game, Options, Player, Rng, Viewer, explore};

use super::{Verdict, audience, chance, legality, panic_message, progress};
use crate::{Laws, garble, walk::Walk};

/// How far a game is played on from a state that was loaded from damaged input.
const FOLLOWED_EVENTS: usize = 12;

pub(crate) fn check<G: Game>(walk: &mut Walk<'_, G>) -> Verdict {
    let Walk { game, rng, strangers, laws, .. } = walk;
    let other = strangers.state(rng);
    for viewer in
        [Viewer::All, Viewer::Player(Player(game.players())), Viewer::Player(Player(u8::MAX))]
    {
        drop(game.view(viewer).to_string());
    }

    for event in strangers.some(4, rng) {
        given(&event.to_string(), || {
            drop(game.see(event, Viewer::Public).to_string());
            if let Event::Move(mv) = event {
                drop(game.notate(mv).to_string());
            }
            told(game.apply(event)).map_or(Ok(()), |next| progress::check(&next).map(drop))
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
            progress::check(&next).map(drop)
        })?;
    }

    if let Some((own, others)) = game.position().zip(other.position()) {
        let text = garble::text(&own.to_string(), &others.to_string(), rng);
        given(&text, || {
            G::from_position(game.rules().clone(), &text)
                .map_or(Ok(()), |loaded| plays_on(laws, loaded, rng))
        })?;
    }

    let spelt_out = rng.choose(G::Rules::list()).and_then(|option| {
        Some(format!("{}={}", option.name(), game.rules().value(option.name())?))
    });
    let text = garble::text(&spelt_out.unwrap_or_default(), &game.rules().to_string(), rng);
    given(&text, || match text.parse::<G::Rules>().and_then(G::new) {
        Ok(new) if new.rules() != game.rules() => plays_on(laws, new, rng),
        _ => Ok(()),
    })?;

    let Some(serde) = &laws.serde else { return Ok(()) };
    for viewer in
        [Viewer::All, Viewer::All, *rng.choose(&audience(game)).unwrap_or(&Viewer::Public)]
    {
        let own = game.view(viewer);
        if let Some((json, view)) =
            (serde.garbled)([own.clone(), other.view(viewer)], rng).filter(|(_, view)| *view != own)
        {
            given(&json, || {
                drop(view.to_string());
                G::imagine(&view, rng).map_or(Ok(()), |loaded| plays_on(laws, loaded, rng))
            })?;
        }
    }
    Ok(())
}

/// Drops an error, once it has been put into words.
fn told<T>(result: Result<T, impl ToString>) -> Option<T> {
    result.map_err(|error| error.to_string()).ok()
}

/// Adds the `input` to whatever goes wrong with it.
fn given(input: &str, check: impl FnOnce() -> Verdict) -> Verdict {
    (panic::catch_unwind(AssertUnwindSafe(check))
        .unwrap_or_else(|panic| Err(panic_message(&*panic))))
    .map_err(|breach| format!("given `{input}`: {breach}"))
}

fn plays_on<G: Game>(laws: &Laws<G>, mut game: G, rng: &mut Rng) -> Verdict {
    for _ in 0..FOLLOWED_EVENTS {
        progress::check(&game)?;
        chance::outcomes(&game, rng)?;
        let Some(event) = explore::random_event(&game, rng) else { break };
        legality::agrees(laws, &game, &[event])?;
        game.advance(event);
    }
    let view = game.view(Viewer::All);
    drop(view.to_string());
    G::imagine(&view, rng)
        .map(drop)
        .map_err(|error| format!("play leads to a state that cannot be loaded: {error}\n{view:?}"))
}
