//! Draughts against independent programs, published counts and real games.

use std::{collections::HashMap, fs};

use philos_draughts::{Position, Variant};
use philos_testkit::{corpus, read_rows, rows, sorted};

#[test]
fn the_moves_reach_the_listed_positions() {
    let rows = rows!("results");
    assert_eq!(rows.len(), 450);
    for row in rows {
        let position =
            Position::from_fen(row["variant"].parse().unwrap(), &row["position"]).unwrap();
        assert_eq!(position.to_string(), row["position"]);
        let results = position.moves().into_iter().map(|mv| position.play(mv).unwrap());
        assert_eq!(sorted(results), row["results"], "{position:?}");
        assert_eq!(position.count_moves(), position.moves().len(), "{position:?}");
    }
}

#[test]
fn perft_gives_the_published_counts() {
    let international = [1, 9, 81, 658, 4265, 27117, 167140, 1049442, 6483961, 41022423];
    for (variant, counts) in [
        (Variant::International, &international[..]),
        (Variant::Brazilian, &[1, 7, 49, 302, 1469, 7473, 37628, 187302]),
        (Variant::Russian, &[1, 7, 49, 302, 1469, 7482, 37986, 190146]),
    ] {
        for (depth, &count) in (0..).zip(counts) {
            assert_eq!(Position::start(variant).perft(depth), count, "{variant}, depth {depth}");
        }
    }
}

/// The `FEN` tag and the moves of the main line of each game in a plain PDN file.
fn main_lines(pdn: &str) -> Vec<(Option<&str>, Vec<String>)> {
    let mut games: Vec<(Option<&str>, String)> = Vec::new();
    for line in pdn.lines().map(str::trim) {
        if line.starts_with('[') && games.last().is_none_or(|game| !game.1.trim().is_empty()) {
            games.push((None, String::new()));
        }
        match games.last_mut() {
            Some(game) if line.starts_with("[FEN") => game.0 = Some(line),
            Some(game) if !line.starts_with('[') => game.1 += &format!("{line} "),
            _ => {}
        }
    }
    let is_result =
        |word: &str| ["1-0", "0-1", "1/2-1/2", "2-0", "0-2", "1-1", "*"].contains(&word);
    let moves = |text: String| {
        let bare: String = text.split(['{', '}']).step_by(2).collect();
        let joined = bare.replace("- ", "-").replace("x ", "x");
        let words = joined.split_whitespace().filter_map(|word| word.rsplit('.').next());
        words.filter(|word| !word.is_empty() && !is_result(word)).map(String::from).collect()
    };
    games.into_iter().map(|(fen, text)| (fen, moves(text))).collect()
}

#[test]
#[ignore = "needs PHILOS_CORPUS"]
fn the_main_lines_of_the_corpus_reach_the_listed_positions() {
    let folder = corpus("draughts").expect("PHILOS_CORPUS is not set");
    let (rows, mut files) = (read_rows(&format!("{folder}/expected.tsv")), HashMap::new());
    assert!(!rows.is_empty());
    for row in rows {
        let pdn: &String = files.entry(row["file"].clone()).or_insert_with(|| {
            String::from_utf8_lossy(&fs::read(format!("{folder}/{}", row["file"])).unwrap()).into()
        });
        let (fen, moves) = main_lines(pdn).swap_remove(row["game"].parse::<usize>().unwrap() - 1);
        let is_algebraic = moves.iter().any(|mv| mv.starts_with(char::is_alphabetic));
        let variant = if is_algebraic { Variant::Russian } else { Variant::International };
        let mut position =
            fen.map_or(Position::start(variant), |fen| Position::from_fen(variant, fen).unwrap());
        for text in &moves {
            let mv =
                position.parse_move(text).unwrap_or_else(|error| panic!("{row:?} {text}: {error}"));
            assert_eq!(position.parse_move(&position.notate(mv).to_string()), Ok(mv));
            position.advance(mv);
        }
        assert_eq!(moves.len().to_string(), row["plies"], "{row:?}");
        assert_eq!(position.to_string(), row["fen"], "{row:?}");
    }
}
