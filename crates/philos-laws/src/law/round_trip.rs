use std::fmt::Debug;

use philos_core::{Event, EventOf, Game, Record, Viewer, explore};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Verdict, audience, ensure};
use crate::{listed::Listed, walk::Walk};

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

/// The checks that need serde's traits, with those bounds put out of sight.
pub(crate) struct Serde<G: Game> {
    round_trips: fn(&G, Viewer, Option<EventOf<G>>) -> Verdict,
    pub(super) to_json: fn(&G::View) -> Option<Value>,
    pub(super) from_json: fn(&Value) -> Option<G::View>,
}

impl<G: Game + Serialize + DeserializeOwned> Serde<G>
where
    G::Rules: Serialize + DeserializeOwned,
    G::Move: Serialize + DeserializeOwned,
    G::View: Serialize + DeserializeOwned,
    G::Seen: Serialize + DeserializeOwned,
{
    pub(crate) fn new() -> Self {
        Self {
            round_trips: |game, viewer, event| {
                reads_back(game)?;
                reads_back(game.rules())?;
                reads_back(&game.view(viewer))?;
                reads_back(&game.moves().first().copied())?;
                reads_back(&event.map(|event| (event, game.see(event, viewer))))
            },
            to_json: |view| serde_json::to_value(view).ok(),
            from_json: |json| G::View::deserialize(json).ok(),
        }
    }
}

fn reads_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> Verdict {
    let json = serde_json::to_string(value).and_then(|text| serde_json::from_str::<T>(&text));
    ensure!(
        json.as_ref().is_ok_and(|read| read == value),
        "{value:?} comes back from JSON as {json:?}"
    );
    let bytes = postcard::to_allocvec(value).and_then(|bytes| postcard::from_bytes::<T>(&bytes));
    ensure!(bytes.as_ref() == Ok(value), "{value:?} comes back from postcard as {bytes:?}");
    Ok(())
}
