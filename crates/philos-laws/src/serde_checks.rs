use std::fmt::Debug;

use philos_core::{EventOf, Game, Viewer};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::verdict::{Verdict, ensure};

/// The checks that need serde's traits, with those bounds put out of sight.
pub(crate) struct Serde<G: Game> {
    pub(crate) round_trips: fn(&G, Viewer, Option<EventOf<G>>) -> Verdict,
    pub(crate) to_json: fn(&G::View) -> Option<Value>,
    pub(crate) from_json: fn(&Value) -> Option<G::View>,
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
