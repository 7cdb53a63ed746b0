use philos_subjects::{Subject, for_each_game};

use crate::{
    checks::{plays_on, told},
    input,
};

/// A game's number, and a saved state: in JSON if it begins with `{`, and else in postcard.
pub fn saved(input: &[u8]) {
    input::dispatch(&for_each_game!(load), input);
}

fn load<G: Subject>(input: &[u8]) {
    let loaded = match input {
        [b'{', ..] => told(serde_json::from_slice::<G>(input)),
        _ => told(postcard::from_bytes(input)),
    };
    let Some(game) = loaded else { return };
    let (json, bytes) = (serde_json::to_vec(&game).unwrap(), postcard::to_allocvec(&game).unwrap());
    assert_eq!(serde_json::from_slice::<G>(&json).unwrap(), game);
    assert_eq!(postcard::from_bytes::<G>(&bytes).unwrap(), game);
    plays_on(&game);
}
