//! The `openings` example.

use std::{fs, path::Path, process::Command};

use philos::chess::{Position, polyglot::Book};

#[test]
fn the_table_counts_each_game_and_its_tree_leads_with_the_most_played() {
    let [games, book, tree] = ["games.pgn", "book.bin", "tree.pgn"]
        .map(|name| Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("openings-{name}")));
    let set_up = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w\"] 1. e4 *";
    fs::write(&games, format!("1. d4 d5 * 1. e4 e5 * 1. e4 c5 2. Ke3 * 1. e4 c5 * {set_up}"))
        .unwrap();
    let output = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--profile", "test", "--example", "openings", "--"])
        .args([
            games.as_os_str(),
            "e4".as_ref(),
            "--book".as_ref(),
            book.as_ref(),
            "--tree".as_ref(),
            tree.as_ref(),
        ])
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .output()
        .unwrap();

    let out = String::from_utf8(output.stdout).unwrap();
    assert!(out.ends_with("games\nc5             2\ne5             1\n"), "{out}");
    assert_eq!(fs::read_to_string(tree).unwrap(), "1. e4 (1. d4 d5) 1... c5 (1... e5) *\n\n");
    let best = Book::new(&fs::read(book).unwrap()).unwrap().best(&Position::START).unwrap();
    assert_eq!((best.mv.to_string().as_str(), best.weight), ("e2e4", 3));
}
