//! Viewers in serde formats.

use philos_core::{Player, Viewer};

#[test]
fn a_viewer_is_written_as_text_and_read_from_a_number_too() {
    let read = |json| serde_json::from_str::<Viewer>(json).map_err(|error| error.to_string());
    assert_eq!(read("2"), Ok(Player(2).into()));
    for json in ["256", "-1", "1.5", "null", r#""nobody""#] {
        assert!(read(json).unwrap_err().contains("expected a player's number, `public` or `all`"));
    }
    for (viewer, json) in
        [(Player(2).into(), r#""2""#), (Viewer::Public, r#""public""#), (Viewer::All, r#""all""#)]
    {
        assert_eq!(
            (serde_json::to_string(&viewer).unwrap(), read(json)),
            (json.into(), Ok(viewer))
        );
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&viewer).unwrap()), Ok(viewer));
    }
}
