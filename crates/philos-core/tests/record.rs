//! What a record's text may hold besides the record.

use philos_core::Record;

#[test]
fn padding_is_dropped_from_a_line_whatever_invisible_text_is_among_it() {
    for padding in ["\0\0", "\0 ", "\0\u{feff}\0", "\u{1a}\u{200b}"] {
        let record: Record = format!("philos 1\ngame chess\n\ne2e4{padding}\n").parse().unwrap();
        assert!(record.events().eq(["e2e4"]), "{padding:?}");
    }
}
