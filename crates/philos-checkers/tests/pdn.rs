//! Reading, writing and converting PDN. What it shares with PGN is tested with chess.

use std::fs::File;

use philos_checkers::{
    Checkers, Illegal,
    pdn::{Fault, Importer, Line, Outcome, Ply, ReadError, Reader, Tree},
};
use philos_core::{Game, ParseError, Player};
use philos_testkit::{corpus, read_rows};

fn read(text: &str) -> Result<Tree, ReadError> {
    Reader::from_bytes(text.as_bytes()).next().unwrap()
}

/// The moves of a line with its variations, without the comments, which PDN 3.0 may have elsewhere.
fn moves(line: &Line) -> String {
    let variations = |ply: &Ply| {
        ply.variations.iter().map(moves).filter(|line| !line.is_empty()).collect::<Vec<_>>()
    };
    line.plies
        .iter()
        .map(|ply| format!("{:?} {:?} ({})", ply.mv, ply.nags, variations(ply).join(", ")))
        .collect()
}

#[test]
#[ignore = "needs PHILOS_CORPUS"]
fn corpus_of_real_files_is_read() {
    let folder = corpus("pdn").unwrap();
    for rows in read_rows(&format!("{folder}/expected.tsv")).chunk_by(|a, b| a["file"] == b["file"])
    {
        let trees: Vec<_> =
            Reader::new(File::open(format!("{folder}/{}", rows[0]["file"])).unwrap()).collect();
        assert_eq!(trees.len(), rows.len(), "{:?}", rows[0]);
        for (row, tree) in rows.iter().zip(trees) {
            let (plies, position, error) = match tree.map_err(|error| error.fault) {
                Ok(tree) => {
                    let written = read(&tree.to_text().unwrap()).unwrap();
                    assert_eq!(
                        (moves(&written.main), written.result),
                        (moves(&tree.main), tree.result)
                    );
                    let game: Checkers = tree.to_record().unwrap().replay().unwrap();
                    (tree.main.plies.len() as u32, game.board().to_string(), "-".into())
                }
                Err(Fault::Move(bad)) => {
                    let kind = match bad.cause {
                        ParseError::Syntax(_) => "syntax",
                        ParseError::Illegal(Illegal::Ambiguous(..)) => "ambiguous",
                        ParseError::Illegal(_) => "illegal",
                    };
                    (bad.ply - 1, bad.position, format!("{kind} {} {}", bad.ply, bad.text))
                }
                Err(other) => panic!("{row:?}: {other}"),
            };
            assert_eq!(
                [&plies.to_string(), &position, &error],
                [&row["plies"], &row["fen"], &row["error"]],
                "{row:?}"
            );
        }
    }
}

#[test]
fn moves_are_read_as_old_programs_write_them() {
    let canonical = read("1. 11-15 22-18 $1 2. 15x22 (2. 15x22 26x17) 25x18 3. 9-14 1-0").unwrap();
    assert_eq!(
        read("1.11x15 22–18! 2.\n15-22(15x22 26x17)25x18 3.  9- 14 2-0").unwrap(),
        canonical
    );
    assert_eq!(canonical.result, Outcome::Win(Player(0)));
    assert_eq!(read("11-15 1-1").unwrap().result, Outcome::Draw);
}

#[test]
fn white_may_begin_a_set_up_and_its_numbers_are_kept_apart() {
    let tree = read("[Setup \"1\"]\n[FEN \"W:W32,27:B1,20.\"]\n1. 27-23 1-5 2. 32-28 *").unwrap();
    assert!(tree.to_text().unwrap().ends_with("\n1... 27-23 2. 1-5 32-28 *\n\n"));
}

#[test]
fn a_set_up_may_be_an_empty_board() {
    assert_eq!(read("[FEN \"W::.\"] *").unwrap().start().unwrap().to_string(), "W:W:B");
}

#[test]
fn a_bad_game_is_told_by_line_move_and_cause() {
    for (text, error) in [
        (
            "1. 11-15 22-18\n2. 9-13",
            "line 2: move 2. 9-13: you must capture: your piece on 15 can jump 18",
        ),
        (
            "[FEN \"B:W6,7,14,15:B2\"] 2x18",
            "line 1: move 1. 2x18: that could be 2x11x18 or 2x9x18; give the squares between",
        ),
        ("[GameType \"20\"] 32-28", "line 1: the variant `GameType 20` is not supported"),
    ] {
        assert_eq!(read(text).unwrap_err().to_string(), error);
    }
    assert!(
        read("1. 11 15").is_err()
            && read("1. 11-15Black wins").is_err()
            && read("1. 11-15 (--)").is_err()
    );
}

#[test]
fn a_record_converts_and_comes_back_unless_captures_are_free() {
    let text = "philos 1\ngame checkers\nrules auto-draws=off\nposition W:W27:B1\n\n27-23\noffer 1\naccept 0\n";
    let tree = Tree::from_record(&text.parse().unwrap()).unwrap();
    let back = read(&tree.to_text().unwrap()).unwrap().to_record().unwrap();
    assert!(
        back.events().eq(["27-23", "offer 1", "accept 0"]) && back.position() == Some("W:W27:B1")
    );
    assert!(!back.replay::<Checkers>().unwrap().rules().auto_draws);
    let free = Tree::from_record(&text.replace("auto-draws", "forced-capture").parse().unwrap());
    assert_eq!(
        free.unwrap_err().to_string(),
        "the option `forced-capture` cannot be written in this format"
    );
}

#[test]
fn the_reading_grammar_of_pdn_3_is_read() {
    let canonical =
        read("[GameType \"21\"] 1. 11-15 $2 22-18 $7 2. 15x22 25x18 $5 3. 9-14 *").unwrap();
    for moves in [
        "01. 11 - 15(?) % a remark\n22 -18* 2. 15 : 22 ... 25 x 18(!?) 3. 09-14 0-0",
        "1. f6-e5? c3d4* {} 2. e5:c3 b2xd4!? 3. b6-c5*",
    ] {
        let tree = read(&format!("[GameType \"21\"] {moves}")).unwrap();
        assert_eq!(self::moves(&tree.main), self::moves(&canonical.main));
    }
    assert_eq!(Reader::from_bytes(b"1. 11-15* 1. 9-13* [A \"b\"] *").flatten().count(), 3);
}

#[test]
fn a_set_up_may_stand_anywhere_and_a_record_begins_at_the_last() {
    let text = "1. 11-15 (/FEN \"B:W18:B14\"/ 1. 14x23) /FEN \"B::\"/ 2. 8-11 *";
    assert!(matches!(read(text).unwrap_err().fault, Fault::Setup(_)));
    let imported = Importer::from_bytes(text.as_bytes()).next().unwrap();
    let tree = imported.game.unwrap();
    assert!(tree.to_record().unwrap().events().eq(["8-11"]) && imported.warnings.len() == 1);
    let written = tree.to_text().unwrap();
    assert_eq!(
        Importer::from_bytes(written.as_bytes()).next().unwrap().game,
        Ok(tree),
        "{written}"
    );
}

#[test]
fn what_is_written_follows_the_writing_rules_of_pdn_3() {
    let written = |text| read(text).unwrap().to_text().unwrap();
    assert_eq!(
        written("{ a } [my-tag \"b\"] [FEN \"B:W14,23:B9\"] 1. 09x18x27 ; c }\n() 2-0 { d }"),
        "[My_tag \"b\"]\n[FEN \"B:W14,23:B9\"]\n[Result \"1-0\"]\n\n{ a } 1. 9x27 { c ) } { d } *\n\n"
    );
    assert!(written("[FEN \"B:W6,7,14,15:B2\"] 2x9x18").ends_with("1. 2x9x18 *\n\n"));
}
