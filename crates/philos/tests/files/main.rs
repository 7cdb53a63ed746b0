//! Files as people have them. `data/expected.jsonl` gives the reason for each small file there, and
//! its right answer.

mod chunks;

use std::fs;

use philos::{
    Record,
    files::{FileError, Format, GameFile, Hints, PdnVariant, Replay, Writer},
    import::Import,
};
use serde_json::{Value, json};

fn open<'a>(bytes: &'a [u8], name: &str) -> GameFile<'a> {
    GameFile::open(bytes, &Hints::default().with_name(name)).unwrap()
}

fn said<T>(read: &Import<T, FileError>) -> String {
    let warnings = read.warnings.iter().map(|warning| format!("{warning}\n"));
    warnings.chain(read.game.as_ref().err().map(ToString::to_string)).collect()
}

fn only(bytes: impl AsRef<[u8]>, name: &str) -> Import<Record, FileError> {
    let mut games: Vec<_> = open(bytes.as_ref(), name).records().collect();
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0)
}

fn exported(records: &[Record]) -> Result<Vec<u8>, FileError> {
    let mut writer = Writer::new(Vec::new());
    records.iter().try_for_each(|record| writer.export(record))?;
    writer.finish()
}

fn replays(bytes: &[u8], name: &str) -> Vec<Replay> {
    open(bytes, name).replays().map(|read| read.game.unwrap()).collect()
}

#[test]
fn each_small_file_gives_its_right_answer_and_converts_both_ways() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/files/data");
    for case in
        include_str!("data/expected.jsonl").lines().map(|line| line.parse::<Value>().unwrap())
    {
        let name = case["file"].as_str().unwrap();
        let bytes = fs::read(format!("{folder}/{name}")).unwrap();
        let (games, expected): (Vec<_>, _) =
            (open(&bytes, name).replays().collect(), case["games"].as_array().unwrap());
        assert_eq!(games.len(), expected.len(), "{name}: {games:?}");
        for ((read, expected), converted) in
            games.iter().zip(expected).zip(open(&bytes, name).records())
        {
            if let Some(word) = expected["says"].as_str() {
                assert!(
                    said(read).contains(word) && said(&converted) == said(read),
                    "{name}: {read:?}"
                );
                continue;
            }
            let replay = read.game.as_ref().unwrap_or_else(|error| panic!("{name}: {error}"));
            let mut found = json!(replay);
            found["ahead"] = json!(replay.scores.entries().max_by_key(|entry| entry.1).unwrap().0);
            expected
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(field, value)| assert_eq!(&found[field], value, "{name}"));

            if name == "null-move.pgn" {
                assert_eq!(
                    said(&converted),
                    "move 1... is a null move, which a record cannot hold"
                );
                continue;
            }
            let record = converted.game.unwrap();
            assert!(
                record.to_string().contains(case["converts_with"].as_str().unwrap_or_default()),
                "{name}"
            );
            assert_eq!(
                replays(record.to_string().as_bytes(), ""),
                std::slice::from_ref(replay),
                "{name}"
            );
            assert_eq!(
                replays(&exported(&[record]).unwrap(), ""),
                std::slice::from_ref(replay),
                "{name}"
            );
        }
    }
}

const PGN: &str = "[White \"Győző Szőke\"]\n[Site \"Győr, Művelődési Ház\"]\n\n1. e4 e5 *\n";
const PDN: &str = "[Black \"Győző Szőke\"]\n[Site \"Győr, Művelődési Ház\"]\n\n1. 11-15 23-19 *\n";
const MAT: &str = "; [Site \"Győr, Művelődési Ház\"]\n\n 3 point match\n\n Game 1\n Győző Szőke : 0     B : 0\n  1) 31: 8/5 6/5\n      Wins 2 points\n";
const PHH: &str = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [9, 9]\n\
    actions = ['d dh p1 ????', 'd dh p2 AsAh', 'p2 f']\nplayers = ['Győző Szőke', 'B']\nvenue = 'Győr, Művelődési Ház'\n";
const RECORD: &str =
    "philos 1\ngame morris\ntag White Győző Szőke\ntag Site Győr, Művelődési Ház\n\nd2\nd6\n";

#[test]
fn every_format_reads_alike_as_windows_and_old_programs_save_it() {
    for clean in [PGN, PDN, MAT, PHH, RECORD] {
        let (expected, windows) = (only(clean, ""), clean.replace('\n', "\r\n"));
        assert_eq!(said(&expected), "");
        let units = || "\u{feff}".encode_utf16().chain(windows.encode_utf16());
        let central = windows.chars().map(|c| match c {
            'ő' => 0xf5,
            'ű' => 0xfb,
            other => other as u8,
        });
        for bytes in [
            units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
            units().flat_map(u16::to_be_bytes).collect(),
            central.collect(),
            format!("\u{feff}{windows}").into(),
            format!("{windows}\u{1a}").into(),
            format!("{clean}\0\0\0\0").into(),
        ] {
            let read = only(&bytes, "");
            assert_eq!(read.game.as_ref().ok(), expected.game.as_ref().ok(), "{}", said(&read));
        }
    }
}

#[test]
fn the_encoding_is_chosen_however_late_it_shows_and_the_guess_is_told() {
    let bytes = [
        &b"[White \"A\"]\n1. e4 *\n".repeat(9000)[..],
        b"[White \"\x8aimon\"]\n[Black \"\x8eofia\"] *",
    ]
    .concat();
    let games: Vec<_> = open(&bytes, "").records().collect();
    assert_eq!(games[9000].game.as_ref().unwrap().tag("White"), Some("Šimon"));
    assert!(
        games.iter().map(said).collect::<String>().starts_with("line 18001: the text is not UTF-8")
    );

    let mut hints = Hints::default();
    hints.encoding = "utf-16le".parse().ok();
    let unmarked: Vec<_> = PGN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        GameFile::open(&unmarked[..], &Hints::default()).unwrap_err().code(),
        "bad-encoding"
    );
    assert!(GameFile::open(&unmarked[..], &hints).unwrap().records().all(|read| read.game.is_ok()));
}

#[test]
fn the_format_is_the_one_named_then_the_header_then_the_extension_then_the_contents() {
    let bare = "[Event \"?\"] *";
    assert_eq!(
        ["a.pdn", "a.PGN", "a.txt"].map(|name| open(bare.as_bytes(), name).format()),
        [Format::Pdn, Format::Pgn, Format::Pgn]
    );
    let mut hints = Hints::default().with_name("a.pgn");
    hints.format = Some(Format::Mat);
    assert_eq!(GameFile::open(RECORD.as_bytes(), &hints).unwrap().format(), Format::Mat);

    let files = [(PGN, "pgn"), (PDN, "pdn"), (MAT, "mat"), (PHH, "phhs"), (RECORD, "philos")];
    for ((text, own), (_, other)) in files.iter().flat_map(|file| files.map(|other| (file, other)))
    {
        let read = only(text, &format!("game.{other}"));
        assert_eq!(read.game.as_ref().ok(), only(text, "").game.as_ref().ok(), "{own} as {other}");
        assert_eq!(said(&read).contains("is named as"), *own != other, "{own} as {other}");
    }
}

#[test]
fn a_game_that_goes_wrong_still_gives_its_beginning() {
    for (text, moves) in [
        ("1. e4 e5 2. Nf3 (2. Ke3) Nc6 *", 3),
        ("1. 11-15 23-19 2. 1-5 *", 2),
        ("philos 1\ngame chess\ne4\ne5\ne5", 2),
        // Rolling, and not doubling, is a move too.
        (" 3 point match\n Game 1\n A : 0   B : 0\n 1) 31: 8/5 6/5      21: 24/10", 2),
    ] {
        let (checked, read) = (open(text.as_bytes(), "").replays().next().unwrap(), only(text, ""));
        assert!(checked.game.is_err() && read.game.is_err(), "{text}");
        assert_eq!(checked.partial.as_ref().unwrap().moves, moves, "{text}");
        assert_eq!(
            replays(read.partial.unwrap().to_string().as_bytes(), "")[0],
            checked.partial.unwrap()
        );
    }
}

#[test]
fn pdn_without_a_game_type_is_english_if_it_reads_so_and_else_its_squares_tell() {
    let file = "[Event \"a\"] 1. 11-15 * [Event \"b\"] 1. 32-28 19-23 * [Event \"c\"] 1. c3-d4 *
        [FEN \"W:W33:B1\"] 33-28 * [GameType \"26\"] 1. c3-d4 * [FEN \"B:W14:B18\"] 18x9 *";
    let told = |read: Import<Record, FileError>| {
        read.game.map_or("error".into(), |record| {
            format!("{} {} {}", record.game(), record.rules(), read.warnings.len())
        })
    };
    let games: Vec<_> = open(file.as_bytes(), "")
        .records()
        .map(told)
        .map(|text| text.replace("auto-draws=off ", ""))
        .collect();
    assert_eq!(
        games,
        [
            "checkers 0",
            "draughts 1",
            "draughts variant=russian 1",
            "draughts 1",
            "draughts variant=brazilian 0",
            "error"
        ]
    );

    let mut hints = Hints::default();
    hints.variant = Some(PdnVariant::Brazilian);
    let named = GameFile::open(&b"1. c3-d4 *"[..], &hints).unwrap().records().map(told);
    assert!(named.eq(["draughts variant=brazilian auto-draws=off 0"]));
}

#[test]
fn no_tag_makes_an_export_unreadable() {
    let tags = "GameType 20|Variant Atomic|fen 8/8|SetUp 1|Result 0-1|finishing_stacks [1, 2]|variant FT|\
        Player_1 variant=1|White variant=1|Crawford Off|actions []|a.b \"]|Event 3 point match";
    for text in [PGN, PDN, MAT, PHH, "[GameType \"25\"] 1. c3-d4 *"] {
        let clean = only(text, "").game.unwrap();
        for (name, value) in tags.split('|').filter_map(|tag| tag.split_once(' ')) {
            let mut record = clean.clone();
            record.set_tag(name, value).unwrap();
            let Ok(written) = exported(&[record]) else { continue };
            assert_eq!(replays(&written, ""), replays(text.as_bytes(), ""), "{name} {value}");
        }
    }
}

#[test]
fn a_file_of_hands_has_no_limit_and_a_game_too_long_for_pgn_is_refused_unplayed() {
    let mut hand = only(PHH, "").game.unwrap();
    hand.set_tag("event", &"x".repeat(60_000)).unwrap();
    let written = exported(&vec![hand; 80]).unwrap();
    assert!(written.len() > 1 << 22 && replays(&written, "a.phhs").len() == 80);

    // Playing it would fail at the second move, for another reason.
    let record = format!("philos 1\ngame chess\n{}", "e4\n".repeat(1_400_000)).parse().unwrap();
    assert!(exported(&[record]).unwrap_err().to_string().starts_with("a game may have at most"));
}

#[test]
#[ignore = "needs PHILOS_CORPUS"]
fn corpus_of_draughts_replays_and_comes_back_from_pdn() {
    let folder = philos_testkit::corpus("draughts").unwrap();
    for rows in philos_testkit::read_rows(&format!("{folder}/expected.tsv"))
        .chunk_by(|a, b| a["file"] == b["file"])
    {
        let bytes = fs::read(format!("{folder}/{}", rows[0]["file"])).unwrap();
        let games = replays(&bytes, &rows[0]["file"]);
        let found =
            games.iter().map(|game| (game.moves.to_string(), game.position.clone().unwrap()));
        assert!(
            found.eq(rows.iter().map(|row| (row["plies"].clone(), row["fen"].clone()))),
            "{:?}",
            rows[0]
        );
        let records: Vec<_> = open(&bytes, "").records().map(|read| read.game.unwrap()).collect();
        assert_eq!(replays(&exported(&records).unwrap(), ""), games);
    }
}
