//! The serde forms, and what loading refuses.

use philos_draughts::{Draughts, Position};
use philos_testkit::Play;
use serde_json::{Value, from_value, json, to_value};

use crate::russian;

#[test]
fn a_position_is_saved_with_its_variant() {
    let position = *russian("B:WKa1:Bb8").board();
    let saved = json!({"variant": "russian", "fen": "B:WKa1:Bb8"});
    assert_eq!(to_value(position).unwrap(), saved);
    assert_eq!(from_value::<Position>(saved).unwrap(), position);
    let error = from_value::<Position>(json!({"variant": "international", "fen": "B:WKa1:Bb8"}));
    assert_eq!(error.unwrap_err().to_string(), "this board has no square a1");
}

#[test]
fn a_state_that_cannot_arise_is_refused() {
    let game = russian("W:WKc1,h2:BKf8").then("c1-d2, f8-e7");
    let saved = to_value(&game).unwrap();
    assert_eq!(from_value::<Draughts>(saved.clone()).unwrap(), game);
    let edits: [(&str, Value, &str); 7] = [
        ("/history", json!(["f8-e7", "c1-d2"]), "history: c1-d2"),
        ("/history", json!(["g1-h2", "f8-e7"]), "history: g1-h2"),
        ("/history", json!(["32-28"]), "history: 32-28"),
        ("/endgame_plies/two_against_one", json!(11), "endgame_plies"),
        ("/endgame_plies/two_against_one", json!(10), "ending"),
        ("/endgame_plies/long_diagonal", json!(1), "endgame_plies"),
        ("/position/variant", json!("brazilian"), "`variant`"),
    ];
    for (field, value, cause) in edits {
        let mut edited = saved.clone();
        *edited["view"].pointer_mut(field).unwrap() = value;
        let error = from_value::<Draughts>(edited).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
