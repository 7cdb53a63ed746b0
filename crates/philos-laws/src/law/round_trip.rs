use philos_core::{Event, EventOf, Game, Record, Viewer, explore};

use crate::{
    listed::Listed,
    verdict::{Verdict, audience, ensure},
    walk::Walk,
};

/// A longer game's record shows nothing new.
const RECORDED_EVENTS: usize = 5000;

pub(crate) fn check<G: Game>(walk: &mut Walk<'_, G>, listed: &Listed<G>) -> Verdict {
    let Walk { game, rng, laws, .. } = walk;
    let mut events: Vec<EventOf<G>> = Vec::new();
    for _ in 0..6 {
        let mv = rng.choose(&listed.moves).copied().map(Event::Move);
        let event = mv.or_else(|| explore::random_event(game, rng));
        events.extend(event.filter(|event| !events.contains(event)));
    }
    events.extend(rng.choose(&listed.declarations).map(|&(_, said)| Event::Declaration(said)));
    for &event in &events {
        let mut texts = vec![event.to_string()];
        ensure!(
            texts[0].parse() == Ok(event),
            "{event:?} is written `{event}`, which reads as {:?}",
            texts[0].parse::<EventOf<G>>()
        );
        if let Event::Move(mv) = event {
            texts.push(game.notate(mv).to_string());
        }
        for text in texts {
            let read = game.parse(&text);
            ensure!(
                read == Ok(event),
                "{event:?} is written `{text}`, which is parsed as {read:?}"
            );
        }
    }

    if let Some(text) = game.position().map(|position| position.to_string()) {
        let loaded = G::from_position(game.rules().clone(), &text)
            .map_err(|error| format!("`{text}` is refused: {error}"))?;
        let again = loaded.position().map(|position| position.to_string());
        ensure!(again.as_ref() == Some(&text), "the position `{text}` reads back as {again:?}");
    }
    if let Some(serde) = &laws.serde {
        let viewer = *rng.choose(&audience(game)).unwrap_or(&Viewer::All);
        (serde.round_trips)(game, viewer, events.first().copied())?;
    }
    Ok(())
}

pub(crate) fn record<G: Game>(walk: &mut Walk<'_, G>) -> Verdict {
    let rules = walk.start.rules();
    let read = rules.to_string().parse::<G::Rules>();
    ensure!(read.as_ref() == Ok(rules), "{rules:?} is written `{rules}`, which reads as {read:?}");

    let (events, mut reached) =
        (&walk.events[..walk.events.len().min(RECORDED_EVENTS)], walk.start.clone());
    events.iter().for_each(|&event| reached.advance(event));
    let text = Record::new(&walk.start, events.iter().copied())
        .map_err(|error| error.to_string())?
        .to_string();
    let replayed = text.parse().and_then(|record: Record| record.replay::<G>());
    ensure!(
        replayed.map_err(|error| format!("the record is refused: {error}"))? == reached,
        "the record leads to another state"
    );
    Ok(())
}
