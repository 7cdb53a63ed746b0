//! Builds an opening table from a PGN file: one tree of all its games, and a Polyglot book.

use std::{
    collections::HashMap,
    error::Error,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;
use philos::{
    chess::{
        Move, Position,
        pgn::{Importer, Tree},
        polyglot::{Book, Entry},
    },
    text::visible,
};

/// Builds an opening table from a PGN file, and shows what was played in one position.
#[derive(Parser)]
#[command(name = "openings")]
struct Args {
    /// The games
    file: PathBuf,
    /// The moves that lead to the position, such as: e4 c5
    moves: Vec<String>,
    /// How many plies of each game count
    #[arg(long, value_name = "N", default_value_t = 12)]
    plies: usize,
    /// Write the table here, as a Polyglot book
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// Write the tree here, as one game of PGN whose main line is the most played
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Err(error) = run(&Args::parse()) else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {}", visible(error));
    ExitCode::FAILURE
}

fn run(args: &Args) -> Result<(), Box<dyn Error>> {
    let file =
        File::open(&args.file).map_err(|error| format!("{}: {error}", args.file.display()))?;
    let (mut tree, mut counts) = (Tree::default(), HashMap::<(u64, Move), (Position, u16)>::new());
    // A game that goes wrong later still has its opening.
    for game in Importer::new(file).filter_map(|read| read.into_sound_part()) {
        let mut opening = Tree::default();
        opening.tags = game.tags;
        opening.main = game.main.plies.iter().take(args.plies).map_while(|ply| ply.mv).collect();
        // That refuses a game from a set-up.
        if tree.merge(&opening).is_err() {
            continue;
        }
        let mut position = Position::START;
        for mv in opening.main.plies.iter().filter_map(|ply| ply.mv) {
            let (_, count) = counts.entry((position.key(), mv)).or_insert((position, 0));
            (*count, position) = (count.saturating_add(1), position.after(mv));
        }
    }

    let entry = |(&(_, mv), (position, count)): (&(u64, Move), &(Position, u16))| {
        Entry::new(mv, *count).to_bytes(position)
    };
    let mut entries: Vec<_> = counts.iter().map(entry).collect();
    entries.sort_unstable();
    let book = Book::new(entries.as_flattened())?;
    args.book.iter().try_for_each(|path| fs::write(path, entries.as_flattened()))?;

    // The book's best moves become the main line, and the other moves its variations.
    let mut cursor = tree.cursor()?;
    while let Some(best) = book.best(cursor.position()).filter(|_| cursor.depth() < args.plies) {
        cursor.play_move(best.mv)?;
    }
    cursor.promote_to_main();
    if let Some(path) = &args.tree {
        fs::write(path, tree.to_text()?)?;
    }

    let mut cursor = tree.cursor()?;
    for text in &args.moves {
        cursor.play(text).map_err(|error| format!("`{text}`: {error}"))?;
    }
    let (position, mut out) = (cursor.position(), io::stdout().lock());
    let mut played: Vec<_> = book.entries(position).collect();
    played.sort_by_key(|entry| std::cmp::Reverse(entry.weight));
    writeln!(out, "{position}\nmove       games")?;
    for Entry { mv, weight, .. } in played {
        writeln!(out, "{:8} {weight:7}", position.san(mv).to_string())?;
    }
    Ok(())
}
