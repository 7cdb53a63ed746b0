//! Records and saved states.

use std::io::BufReader;

use philos::{
    AnyTable, Game, Player, Record, Table, Viewer,
    chess::Chess,
    maumau::MauMau,
    record::{Cause, MOST_LINE_BYTES, MOST_TAGS},
    table::Dealer,
};

const GAME: &str = "philos 1\ngame chess\nrules auto-draws=off\nposition 7k/8/6K1/8/8/8/8/R7 w - - 0 1\ntag White Anna Gül\n\na1a2\nh8g8\noffer 1\n";

fn refusal(text: &str) -> String {
    text.parse().and_then(|record| AnyTable::load(&record, None)).unwrap_err().to_string()
}

fn normal(record: Record) -> String {
    let mut again = AnyTable::load(&record, None).unwrap().record();
    record.tags().for_each(|(name, value)| again.set_tag(name, value).unwrap());
    again.to_string()
}

#[test]
fn a_record_survives_editors_and_typists() {
    let typed = "  PHILOS\t1\nGame Chess\n\nRules Auto-Draws = OFF\nPosition 7k/8/6K1/8/8/8/8/R7\nRa2 \nKG8\nTAG White  Anna Gül\nOffer 1";
    let latin_1: Vec<u8> = GAME.chars().map(|c| c as u8).collect();
    let texts = [
        GAME,
        &GAME.replace('\n', "\r\n"),
        &GAME.replace('\n', "\r"),
        &format!("\u{feff}\n{GAME}\n\n"),
        GAME.trim_end(),
        typed,
    ];
    for bytes in texts.map(str::as_bytes).into_iter().chain([&latin_1[..]]) {
        assert_eq!(normal(Record::read_all(bytes).next().unwrap().unwrap()), GAME);
        assert_eq!(
            normal(Record::read_from(BufReader::with_capacity(1, bytes)).next().unwrap().unwrap()),
            GAME
        );
    }
}

#[test]
fn a_damaged_record_is_told_by_line_and_cause() {
    for (good, bad, reason) in [
        (
            "philos 1",
            "philos 2",
            "line 1: the record is in format `2`, and this release reads format 1",
        ),
        (
            "philos 1",
            "[Event \"?\"]",
            "line 1: a record begins with `philos 1`, not `[Event \"?\"]`",
        ),
        ("game chess", "game go", "line 2: there is no game called `go`"),
        (
            "game chess",
            "",
            "line 7: the record does not name its game: a line such as `game chess` is missing",
        ),
        ("auto-draws=off", "auto-draws=2", "line 3: option `auto-draws` takes on or off, not `2`"),
        ("6K1", "8", "line 4: bad position: white has no king"),
        (
            "tag White Anna Gül",
            "seed x",
            "line 5: expected a seed: a whole number below 2^64, or 64 hex digits, but found `x`",
        ),
        ("h8g8", "h8h7", "line 8: `h8h7`: your king would be attacked on h7 by the king on g6"),
        ("h8g8", "rules chess960=1", "line 8: `rules` may stand only once, and before the events"),
        ("offer 1", "philos 1", "line 9: a second record begins here"),
        (GAME, " \n", "there is no record: the text is empty"),
    ] {
        assert_eq!(refusal(&GAME.replace(good, bad)), reason);
        assert_eq!(refusal(&GAME.replace(good, bad).replace('\n', "\r\n")), reason);
    }
    let of_chess = GAME.parse::<Record>().unwrap().replay::<MauMau>();
    assert_eq!(of_chess.unwrap_err().to_string(), "line 2: the record is of chess, not of maumau");
    let utf_16: Vec<u8> = GAME.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Record::read_all(&utf_16).next().unwrap().unwrap_err().cause(), &Cause::Utf16);
}

#[test]
fn a_record_cannot_begin_with_a_state_that_it_could_not_tell() {
    let dealt = Table::<MauMau>::new(Default::default(), 7).unwrap();
    assert!(Record::new(dealt.game(), []).is_err());
    let new = "philos 1\ngame Mau-Mau".parse::<Record>().unwrap().replay::<MauMau>().unwrap();
    assert!(Record::new(&new, []).is_ok());
}

#[test]
fn reading_goes_on_after_a_damaged_record() {
    let file =
        [GAME, &GAME.replace("philos 1", "philos 9"), &GAME.replace("tag White", "game"), GAME]
            .concat();
    let lines: Vec<_> = Record::read_all(file.as_bytes())
        .map(|read| read.err().and_then(|error| error.line()))
        .collect();
    assert_eq!(lines, [None, Some(10), Some(23), None]);
}

#[test]
fn input_past_a_limit_is_refused_at_once() {
    let endless = Record::read_from(BufReader::new(std::io::repeat(b'x')));
    assert_eq!(
        endless.map(|read| read.unwrap_err().cause().clone()).collect::<Vec<_>>(),
        [Cause::LineTooLong]
    );

    let mut record: Record = GAME.parse().unwrap();
    assert!(record.set_tag("Long", &"\n.".repeat(MOST_LINE_BYTES / 3)).is_err());
    record.set_tag("Long", &".".repeat(MOST_LINE_BYTES - "tag Long ".len())).unwrap();
    let added = (0..).take_while(|n| record.set_tag(&format!("T{n}"), "").is_ok()).count();
    assert_eq!((added + 2, record.to_string().parse()), (MOST_TAGS, Ok(record)));
}

#[test]
fn a_tag_stays_text_whatever_it_holds() {
    let mut record: Record = GAME.parse().unwrap();
    let value = "one\nresign 0\r\nphilos 1 C:\\new\\";
    record.set_tag("white", value).unwrap();
    let read: Record = serde_json::from_str(&serde_json::to_string(&record).unwrap()).unwrap();
    assert_eq!((read.tags().collect(), read.events().count()), (vec![("White", value)], 3));
    assert!(record.set_tag("two words", "").is_err() && record.set_tag("", "").is_err());
}

#[test]
fn a_record_cut_off_at_any_byte_recovers_to_its_last_whole_line() {
    let header = GAME.find("a1a2").unwrap();
    for cut in 0..=GAME.len() {
        let torn = &GAME.as_bytes()[..cut];
        match Record::recover(torn) {
            Ok((record, sound)) => {
                assert!(cut >= header && !torn[sound..].contains(&b'\n'));
                assert_eq!(record.to_string(), GAME[..sound]);
            }
            Err(error) => {
                assert!(cut < header && *error.cause() == Cause::HeaderCutOff, "{cut}: {error}")
            }
        }
    }
}

#[test]
fn a_saved_state_begins_with_its_format_and_is_checked() {
    let table = Table::<MauMau>::new(Default::default(), 7).unwrap();
    let saved = serde_json::to_string(table.game()).unwrap();
    assert!(saved.starts_with(r#"{"format":2,"game":"maumau","view":{"#), "{saved}");
    assert_eq!(postcard::to_allocvec(table.game()).unwrap()[..8], *b"\x02\x06maumau");

    let refusal = |json: &str| serde_json::from_str::<MauMau>(json).unwrap_err().to_string();
    assert!(
        refusal(&saved.replacen(":2,", ":3,", 1))
            .starts_with("the game is saved in format 3, and this release reads formats 1 to 2")
    );
    assert!(
        refusal(&saved.replace(r#""player":0"#, r#""player":4"#))
            .starts_with("there is no player 4")
    );
    let chess = Table::<Chess>::new(Default::default(), Dealer::Manual).unwrap();
    assert!(
        refusal(&serde_json::to_string(chess.game()).unwrap())
            .starts_with("the saved game is chess, not maumau")
    );

    let [whole, part] = [Viewer::All, Player(0).into()]
        .map(|viewer| serde_json::to_string(&table.game().view(viewer)).unwrap());
    assert!(refusal(&saved.replace(&whole, &part)).starts_with("the saved view is not whole"));
}
