use std::io::{self, Read};

use philos_poker::phh::{self, Fault, Reader};

use crate::{HAND, import, read, three_handed, warnings};

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let latin_1: Vec<u8> = HAND.chars().map(|c| c as u8).collect();
    for bytes in [
        format!("\u{feff}{}", HAND.replace('\n', "\r\n")).into_bytes(),
        HAND.replace('\n', "\r").into_bytes(),
        latin_1,
    ] {
        assert_eq!(read(&bytes), read(HAND));
    }
}

/// Gives one byte at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn a_file_may_be_larger_than_a_hand_and_reading_goes_on_after_a_hand_that_is_too_large() {
    let padding = |bytes: usize| format!("# {}\n", "x".repeat(bytes));
    let sizes = [phh::MOST_BYTES / 2, phh::MOST_BYTES * 2, phh::MOST_BYTES / 2, 0];
    let file: String =
        (1..).zip(sizes).map(|(n, size)| format!("[{n}]\n{}{HAND}", padding(size))).collect();
    let file = file.replace("[4]\n", "[4]\n= 1\n");
    let errors: Vec<_> = Reader::new(file.as_bytes())
        .map(|hand| hand.game.err().map(|error| (error.line, error.fault)))
        .collect();
    assert!(
        matches!(errors[..], [None, Some((18, Fault::TooLarge)), None, Some((53, Fault::Toml(_)))]),
        "{errors:?}"
    );
}

#[test]
fn only_a_heading_of_its_own_begins_a_hand_however_the_bytes_arrive() {
    let more = "_note = \"\"\"\n[7]\n\\\"\"\" ''' \"\"\"\n_grid = [ # ]\n[1],\n[2]\n]\n";
    let hand = three_handed("'p3 f', 'p1 f'", more);
    let cut_short = &HAND[..HAND.find("'p1 f'").unwrap()];
    let file = format!(
        "title = 'x'\n[1]\n{hand}[1._more]\na = 1\n[2]\n{cut_short}\n\n[\"3\"]\n{hand}[3]\n{hand}"
    );
    for file in [file.clone(), file.replace('\n', "\r\n")] {
        let hands: Vec<_> = Reader::from_bytes(file.as_bytes()).collect();
        assert!(Reader::new(Trickle(file.as_bytes())).eq(hands.iter().cloned()));
        assert_eq!(
            hands.iter().map(|hand| hand.game.is_ok()).collect::<Vec<_>>(),
            [true, false, true, true]
        );
        assert_eq!(
            warnings(&hands[0]),
            ["line 1: the fields before the first hand are passed over"]
        );
        assert_eq!(hands[0].game.as_ref().unwrap().tag("more"), Some("{\"a\" = 1}"));
    }
}

#[test]
fn a_ctrl_z_or_nuls_at_the_end_are_passed_over_with_a_warning() {
    let hand = three_handed("'p3 f', 'p1 f'", "");
    for padding in ["\x1a", "\0\0\0", "\x1a\r\n\0"] {
        let padded = import(format!("{hand}{padding}"));
        assert_eq!(
            warnings(&padded),
            ["line 7: the Ctrl-Z or NUL bytes at the end of the file are passed over"]
        );
        assert_eq!(padded.game, read(&hand));
    }
    assert!(read(format!("\x1a\n{hand}")).is_err());
}

#[test]
fn a_failure_of_the_input_is_the_last_item() {
    struct Broken;

    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("no disk"))
        }
    }
    let file = format!("[1]\n{HAND}[2]\n");
    let hands: Vec<_> = Reader::new(file.as_bytes().chain(Broken))
        .map(|hand| hand.game.err().map(|error| error.to_string()))
        .collect();
    assert_eq!(hands, [None, Some("line 17: no disk".into())]);
}
