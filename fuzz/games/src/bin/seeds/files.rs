//! Seeds in the formats that players use, and from the tests' tables.

use philos::{Record, backgammon::mat, checkers::pdn, chess::pgn, draughts, poker::phh};

use crate::{Outcome, corpus::Corpus, read};

/// The games of the target `positions`, in its order.
const WITH_POSITIONS: [&str; 5] = ["chess", "checkers", "morris", "backgammon", "draughts"];

/// A game, one of its tables, and a column of positions.
const COLUMNS: [(&str, &str, &str); 6] = [
    ("chess", "fen-as-typed", "input"),
    ("chess", "perft", "fen"),
    ("checkers", "moves", "fen"),
    ("morris", "moves", "position"),
    ("backgammon", "ids", "xgid"),
    ("backgammon", "ids", "position_id"),
];

/// About so many rows of a table are taken.
const ROWS: usize = 50;

const NOTED_PGN: &str = "{ First } [White \"A \\\"B\\\"\"]\n\n1. e4 { [%clk 0:05:00] [%eval 0.3] } \
    e5?! $14 (1... c5 2. -- (2. Nf3) d6) ; rest\n2. Nf3 1-0\n";
const NOTED_PDN: &str = "[FEN \"B:W14,23,29:B9\"]\n1. 9x27 {two at once} (1. 9x18x27!) 29-25 2-0\n";
const FIXED_LIMIT_PHH: &str = "variant = 'FT'\nantes = [0, 1, 0]\nblinds_or_straddles = [1, 2, 0]\n\
    small_bet = 2\nbig_bet = 4\nstarting_stacks = [9, 4, 30]\nplayers = ['A', 'B', 'C']\nactions = [\
    'd dh p1 ????', 'd dh p2 AsAh', 'd dh p3 7c??', 'p3 cbr 4', 'p1 f', 'p2 cc', 'p2 sm AsAh', \
    'p3 sm 7c2d', 'd db Kd9s3h', 'd db 4c', 'd db Jh']\n";

pub(crate) fn add(corpus: &mut Corpus) -> Outcome {
    for (game, table, column) in COLUMNS {
        for row in rows(game, table, [column])? {
            add_position(corpus, game, &format!("\n{}", row[0]));
        }
    }
    for [fen, typed] in rows("chess", "san-as-typed", ["fen", "input"])? {
        corpus.add("pgn", format!("[FEN \"{fen}\"]\n\n{typed} *\n"));
        corpus.add("records", format!("philos 1\ngame chess\nposition {fen}\n\n{typed}\n"));
    }
    for [file] in rows("chess", "pgn/expected", ["file"])? {
        corpus.add("pgn", read(&format!("philos-chess/tests/data/pgn/{file}"))?);
    }
    corpus.add("files", read("philos-chess/tests/data/book.bin")?);
    corpus.add("pgn", NOTED_PGN);
    corpus.add("pdn", NOTED_PDN);
    corpus.add("phh", FIXED_LIMIT_PHH);
    Ok(())
}

pub(crate) fn add_position(corpus: &mut Corpus, game: &str, text: &str) {
    if let Some(number) = WITH_POSITIONS.iter().position(|&name| name == game) {
        corpus.add_for("positions", number as u8, text);
    }
}

/// Adds `record` in its game's format, if there is one that can tell its options.
pub(crate) fn add_exported(corpus: &mut Corpus, record: &Record) -> Outcome {
    match record.game() {
        "chess" => corpus.add("pgn", pgn::Tree::from_record(record)?.to_text()?),
        "checkers" => {
            if let Ok(tree) = pdn::Tree::from_record(record) {
                corpus.add("pdn", tree.to_text()?);
            }
        }
        "draughts" => corpus.add("pdn", draughts::pdn::Tree::from_record(record)?.to_text()?),
        "backgammon" => corpus.add("mat", mat::write(record)?),
        "poker" => {
            phh::write(record).into_iter().flatten().for_each(|hand| corpus.add("phh", hand))
        }
        _ => {}
    }
    Ok(())
}

/// Those `columns` of some rows of a game's table.
fn rows<const N: usize>(game: &str, table: &str, columns: [&str; N]) -> Outcome<Vec<[String; N]>> {
    let text = String::from_utf8(read(&format!("philos-{game}/tests/data/{table}.tsv"))?)?;
    let lines: Vec<Vec<_>> = text.lines().map(|line| line.split('\t').collect()).collect();
    let (head, body) = lines.split_first().ok_or("a table is empty")?;
    let mut places = [0; N];
    for (place, name) in places.iter_mut().zip(columns) {
        let found = head.iter().position(|&own| own == name);
        *place = found.ok_or_else(|| format!("{game}'s table {table} has no column `{name}`"))?;
    }
    let some = body.iter().step_by((body.len() / ROWS).max(1));
    Ok(some.map(|row| places.map(|place| row[place].to_owned())).collect())
}
