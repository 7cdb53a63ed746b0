//! Reading, writing and converting PGN.

use std::{fs, io, time::Duration};

use philos_chess::{
    Chess, Illegal,
    pgn::{Eval, Fault, Line, Outcome, Ply, ReadError, Reader, Tree},
};
use philos_core::{
    Game, ParseError, Player, Record,
    portable::{MOST_DEPTH, MOST_GAME_BYTES},
};
use philos_testkit::{corpus, read_rows};
use proptest::{prelude::*, test_runner::RngSeed};

const ANNOTATED: &str = r#"{ From a club's archive }
[Event "The \"Gül\" Cup \\ final"]
[Result "1-0"]

{ Before } 1. e4 $1 { [%clk 1:02:03.4] } { two
 lines [%eval -0.25,20] } 1... e5 (1... c5 $14 2. Nf3 (2. c3) (2. --
; a } inside
2... d6)) { After it } ({ Or } 1... e6) 2. Qh5 { [%eval #-3] } 1-0 { Resigned }

"#;

fn read(text: impl AsRef<[u8]>) -> Vec<Result<Tree, ReadError>> {
    Reader::from_bytes(text.as_ref()).collect()
}

fn one(text: impl AsRef<[u8]>) -> Tree {
    let [game] = read(text).try_into().unwrap();
    game.unwrap()
}

/// Each game's error, or its number of plies.
fn told(text: &str) -> Vec<String> {
    read(text)
        .into_iter()
        .map(|game| {
            game.map_or_else(|error| error.to_string(), |game| game.main.plies.len().to_string())
        })
        .collect()
}

fn agrees_with_expected(folder: &str) {
    let rows = read_rows(&format!("{folder}/expected.tsv"));
    for rows in rows.chunk_by(|a, b| a["file"] == b["file"]) {
        let path = format!("{folder}/{}", rows[0]["file"]);
        let (trees, mut reader) =
            (read(fs::read(&path).unwrap()), Reader::new(fs::File::open(&path).unwrap()));
        assert_eq!(trees.len(), rows.len(), "{path}");
        for (row, tree) in rows.iter().zip(trees) {
            let line = reader.next_game().unwrap().and_then(|game| game.replay());
            assert_eq!(line.as_ref().err(), tree.as_ref().err());
            let error = match line.as_ref().map_err(|error| &error.fault) {
                Ok(_) => String::new(),
                Err(Fault::Variant(name)) => format!("variant {name}").to_lowercase(),
                Err(Fault::Move(bad))
                    if matches!(bad.cause, ParseError::Illegal(Illegal::Ambiguous(..))) =>
                {
                    format!("ambiguous {}", bad.text)
                }
                Err(_) => panic!("{row:?}: {line:?}"),
            };
            assert_eq!(error, row["error"], "{row:?}");
            let (Ok(line), Ok(tree)) = (line, tree) else { continue };
            assert_eq!(
                [&line.plies.to_string(), &line.position.to_string()],
                [&row["plies"], &row["final_fen"]]
            );
            // Writing gives the tag `Result` the tree's own result.
            let mut written = one(tree.to_text().unwrap());
            tree.tags.get("Result").into_iter().for_each(|own| written.tags.set("Result", own));
            assert_eq!(written, tree, "{row:?}");

            let record: Record = tree.to_record().unwrap().to_string().parse().unwrap();
            let game: Chess = record.replay().unwrap();
            assert_eq!((*game.board(), game.scores()), (line.position, line.scores()), "{row:?}");
            let back = one(Tree::from_record(&record).unwrap().to_text().unwrap());
            assert!(back.to_record().unwrap().events().eq(record.events()), "{row:?}");
        }
    }
}

#[test]
fn games_as_people_type_them_are_read() {
    agrees_with_expected(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/pgn"));
}

#[test]
#[ignore = "needs PHILOS_CORPUS"]
fn corpus_of_real_files_is_read() {
    agrees_with_expected(&corpus("pgn").unwrap());
}

#[test]
fn every_note_has_its_place_and_is_written_back() {
    let game = one(ANNOTATED);
    assert_eq!(game.tags.get("event"), Some(r#"The "Gül" Cup \ final"#));
    assert_eq!(
        [&game.foreword, &game.main.before, &game.main.after],
        [&["From a club's archive"], &["Before"], &["Resigned"]]
    );
    let [first, reply, last] = &game.main.plies[..] else { panic!() };
    assert_eq!(
        (&first.nags[..], first.comments[1].as_str()),
        (&[1][..], "two\nlines [%eval -0.25,20]")
    );
    assert_eq!(first.clock(), Some(Duration::from_millis(3_723_400)));
    assert_eq!(
        [first.eval(), reply.eval(), last.eval()],
        [Some(Eval::Centipawns(-25)), None, Some(Eval::Mate(-3))]
    );
    let passed = &reply.variations[0].plies[1].variations[1].plies[0];
    assert_eq!((passed.mv, &passed.comments[0]), (None, &"a } inside".into()));
    assert_eq!(
        (&reply.variations[0].after[0], &reply.variations[1].before[0]),
        (&"After it".into(), &"Or".into())
    );
    assert_eq!(game.to_text().unwrap(), ANNOTATED);
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let latin_1: Vec<u8> = ANNOTATED.chars().map(|c| c as u8).collect();
    let texts = [
        ANNOTATED.replace('\n', "\r\n"),
        ANNOTATED.replace('\n', "\r"),
        format!("\u{feff}% note\n{ANNOTATED}\u{1a}"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([latin_1]) {
        assert_eq!(one(&bytes), one(ANNOTATED));
    }
    let utf_16: Vec<u8> = ANNOTATED.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf_16).remove(0).unwrap_err().fault, Fault::Utf16);
}

#[test]
fn a_token_may_lie_across_the_readers_buffer() {
    for padding in 65_536 - ANNOTATED.len()..65_536 {
        assert_eq!(one(" ".repeat(padding) + ANNOTATED), one(ANNOTATED), "{padding}");
    }
}

#[test]
fn moves_are_read_as_books_and_web_pages_print_them() {
    let canonical = one("1. e4 $5 Nf6 2. e5 $16 d5 3. exd6 $18 1/2-1/2");
    for typed in [
        "1.e4!? 1…♞f6 2 e5± 2. ... d7-d5 3.ed6 e.p. +- ½–½",
        "1.\u{a0}e4 !?\u{a0}Nf6 e5$16 d5 exd6 $18 0.5-0.5",
    ] {
        assert_eq!(one(typed), canonical, "{typed}");
    }
}

#[test]
fn a_long_game_may_have_no_plain_space_in_it() {
    let game = one("♘f3\u{a0}♞f6±\u{a0}♘g1!\u{a0}Ng8\u{a0}".repeat(50_000));
    assert_eq!(game.main.plies.len(), 200_000);
}

#[test]
fn tags_are_read_without_their_escapes_too() {
    let game = one(r#"[Event "The "Open" of 1990"] [Site "C:\"]"#.replace("] [", "]\n[")
        + "\n[ Round\t\"1\" ]*");
    assert!(game.tags.iter().eq([
        ("Event", r#"The "Open" of 1990"#),
        ("Site", r"C:\"),
        ("Round", "1")
    ]));
}

#[test]
fn a_bad_game_is_told_by_line_move_and_cause_and_the_next_is_read() {
    for (moves, error) in [
        ("1. e4 e5\n2. Ke3 Ke7 1-0", "line 4: move 2. Ke3: a king cannot move from e1 to e3"),
        (
            "1. e4 (1. d4 Nd4) e5 *",
            "line 3: move 1... Nd4: you have no such knight that can move to d4",
        ),
        ("1. e4 -- 2. d4 *", "line 3: move 1... --: a null move is not legal: you cannot pass"),
        (
            "1. e4 resigns 1-0",
            "line 3: move 1... resigns: expected a move, such as Nf3, O-O or e2e4, but found `resigns`",
        ),
        ("1. e4 { oops\ne5 1-0", "line 3: a comment begins here and is not closed with `}`"),
        ("1. e4 (1. d4\ne5 1-0", "line 3: a variation begins here and is not closed with `)`"),
        ("1. e4 ) e5 *", "line 3: `)` is out of place"),
        (
            "1. e4 oops } e5 *",
            "line 3: move 1... oops: expected a move, such as Nf3, O-O or e2e4, but found `oops`",
        ),
        ("(1. e4) *", "line 3: `(` is out of place"),
        ("1. e4 $256 *", "line 3: expected an annotation from $0 to $255, but found `$256`"),
        (
            "[White Anna]\n[Black \"B\"]\n1. e4 *",
            "line 3: expected a tag such as [White \"Name\"], but found `[White Anna]`",
        ),
        ("[Variant \"Atomic\"]\n1. e4 *", "line 1: the variant `Atomic` is not supported"),
        (
            "[FEN \"8/8\"]\n*",
            "line 1: bad set-up: board: expected 8 ranks separated by `/`, but found 2",
        ),
        ("[SetUp \"1\"]\n1. e4 *", "line 1: bad set-up: `SetUp` is 1, but there is no `FEN` tag"),
    ] {
        let text = format!("[Event \"A\"]\n\n{moves}\n\n[Event \"B\"]\n1. d4 {{ fine }} *");
        assert_eq!(told(&text), [error, "1"]);
        assert_eq!(told(&text.replace('\n', "\r\n")), [error, "1"]);
    }
}

#[test]
fn games_are_told_apart_without_tags_results_or_moves() {
    assert_eq!(
        told(
            "1. e4 1-0 1. d4 d5 * [Event \"A\"] 1. c4 [Event \"B\"]\n\n[Event \"C\"]\n\n[Site \"D\"] 1. a3"
        ),
        ["1", "2", "1", "0", "1"]
    );
    assert_eq!(told("1. e4 * {")[1], "line 1: a comment begins here and is not closed with `}`");
    assert!(told(" \n{ only a comment }").is_empty());
}

#[test]
fn a_game_that_is_passed_over_is_not_checked() {
    let mut reader =
        Reader::from_bytes(b"[A \"1\"] 1. Ke9 (1-0) { [B \"?\"] } 0-1 { x } [A \"2\"] 1. e4 *");
    assert_eq!(reader.next_game().unwrap().unwrap().tags().get("A"), Some("1"));
    let second = reader.next_game().unwrap().unwrap();
    assert_eq!((second.number(), second.replay().unwrap().plies), (2, 1));
    assert!(reader.next_game().is_none());
}

#[test]
fn input_past_a_limit_is_refused_at_once() {
    let nested = |depth| format!("1. e4 {}{} *", "(1. e4 ".repeat(depth), ")".repeat(depth));
    let deepest = one(nested(MOST_DEPTH));
    assert_eq!(one(deepest.to_text().unwrap()), deepest);
    assert_eq!(
        told(&(nested(1_000_000) + "[A \"\"] 1. d4 *")),
        ["line 1: variations may be at most 500 deep", "1"]
    );

    let long = format!("1. e4 {} *", "$1 ".repeat(MOST_GAME_BYTES / 3));
    let many_tags = "[A \"\"]".repeat(2000) + "1. e4 *";
    for text in [long, many_tags] {
        assert_eq!(
            told(&(text + " 1. d4 *")),
            ["line 1: a game may have at most 8388608 bytes and 1024 tags", "1"]
        );
    }
    for (start, byte) in [("{", b'x'), ("[A \"", b'x'), (";", b' ')] {
        let last = Reader::new(io::Read::chain(start.as_bytes(), io::repeat(byte))).last().unwrap();
        assert_eq!(last.unwrap_err().fault, Fault::TooLarge);
    }
}

#[test]
fn a_result_off_the_board_becomes_a_declaration() {
    let events =
        |text| one(text).to_record().unwrap().events().skip(1).collect::<Vec<_>>().join(", ");
    assert_eq!(events("1. e4 0-1"), "resign 0");
    assert_eq!(events("[Result \"1/2-1/2\"] 1. e4 *"), "offer 0, accept 1");
    assert_eq!(events("1. e4 *"), "");
    assert_eq!(events("1. f3 e5 2. g4 Qh4# 0-1"), "e7e5, g2g4, d8h4");
}

#[test]
fn a_record_gets_the_tags_that_pgn_asks_for() {
    let record = "philos 1\ngame chess\nrules chess960=0\ntag White Anna\ntag FEN old\ne4\nflag 1"
        .parse()
        .unwrap();
    let tree = Tree::from_record(&record).unwrap();
    assert_eq!(tree.result, Outcome::Win(Player(0)));
    assert_eq!(
        tree.to_text().unwrap(),
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Anna\"]\n[Black \"?\"]\n[Result \"1-0\"]\n\
         [FEN \"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1\"]\n[Variant \"Chess960\"]\n[SetUp \"1\"]\n\n1. e4 1-0\n\n"
    );
}

#[test]
fn a_tree_that_is_built_is_checked_when_it_is_written() {
    let mut tree = Tree::default();
    tree.main = ["e2e4".parse().unwrap()].into_iter().collect::<Line>();
    tree.main.plies[0].set_clock(Duration::from_secs(1));
    tree.main.plies[0].set_clock(Duration::from_millis(59_500));
    tree.main.plies[0].set_eval(Eval::Centipawns(-5));
    assert_eq!(tree.to_text().unwrap(), "1. e4 { [%clk 0:00:59.5] } { [%eval -0.05] } *\n\n");
    tree.main.plies.push(Ply::new("e2e4".parse().ok()));
    assert_eq!(tree.to_text().unwrap_err().to_string(), "move 1... e2e4 is not legal");
    assert!(tree.to_record().is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 3000, ..Default::default() })]

    #[test]
    fn no_name_or_comment_changes_the_structure(text in r#"([\]\["\\{}();%*\n\r é]|1-0|\[Event "|e5){0,8}"#) {
        let mut tree = one("1. e4 (1. d4) e5 *");
        tree.tags.set(&text, &text);
        tree.main.plies[0].variations[0].before.push(text.clone());
        tree.main.plies[0].variations[0].plies[0].comments.push(text.clone());
        for comments in [&mut tree.foreword, &mut tree.main.before, &mut tree.main.after] {
            comments.push(text.clone());
        }
        let games = read(tree.to_text().unwrap().repeat(2));
        prop_assert_eq!(games.len(), 2);
        let back = games[1].as_ref().unwrap();
        prop_assert_eq!((back.tags.iter().len(), back.main.plies.len(), back.main.before.len()), (1, 2, 1));
        prop_assert_eq!(back.tags.iter().next().unwrap().1, text.replace(['\n', '\r'], " "));
    }

    #[test]
    fn a_damaged_file_is_refused_or_reads_back(at in 0..ANNOTATED.len(), cut in 0..4usize, typo in prop::collection::vec(any::<u8>(), 0..3), sign in "[\\[\\]{}()$*!?…±.;\"-]?") {
        let mut bytes = ANNOTATED.as_bytes().to_vec();
        bytes.splice(at..ANNOTATED.len().min(at + cut), typo.into_iter().filter(|&byte| byte >= b' ' && !(0x7f..0xa0).contains(&byte)).chain(sign.bytes()));
        for tree in read(bytes).into_iter().flatten() {
            let back = one(tree.to_text().unwrap());
            prop_assert_eq!((back.main, back.result), (tree.main, tree.result));
        }
    }
}

#[test]
fn passing_over_a_game_ends_where_reading_it_does() {
    for first in ["1. e4 ½-½", "1. e4!1-0", "1. e4 1...0-1", "1. e4 0.5-0.5", "1. e4 (1. d4 1-0) *"]
    {
        let text = format!("{first}\n\n1. d4 *\n");
        let mut reader = Reader::from_bytes(text.as_bytes());
        let passed = std::iter::from_fn(|| reader.next_game().map(drop)).count();
        assert_eq!(
            (passed, Reader::from_bytes(text.as_bytes()).flatten().count()),
            (2, 2),
            "{first}"
        );
    }
}
