use std::{
    fs::File,
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
};

use indicatif::ProgressBar;
use philos::{Builtin, Event, Record, Scores, Visitor, record::RecordError};
use serde::Serialize;

use crate::{Outcome, progress};

/// A smaller file is checked before a bar could be read.
const BYTES_WORTH_A_BAR: u64 = 1 << 22;

/// Check every game in these files by playing it through
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of records; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    game: u64,
    #[serde(flatten)]
    verdict: Verdict,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Verdict {
    Bad { error: String },
    Good { moves: u64, position: Option<String>, scores: Scores },
}

struct Replay<'a>(&'a Record);

impl Visitor for Replay<'_> {
    type Output = Result<Verdict, RecordError>;

    fn visit<G: Builtin>(self) -> Self::Output {
        let mut moves = 0;
        let game: G =
            self.0.replay_with(|_, event| moves += u64::from(matches!(event, Event::Move(_))))?;
        Ok(Verdict::Good {
            moves,
            position: game.position().map(|text| text.to_string()),
            scores: game.scores(),
        })
    }
}

fn open(path: &Path) -> io::Result<(Box<dyn BufRead>, ProgressBar)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin().lock()), ProgressBar::hidden()));
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    let bar = if size < BYTES_WORTH_A_BAR {
        ProgressBar::hidden()
    } else {
        progress::bar(size, "{bytes} of {total_bytes}")
    };
    Ok((Box::new(BufReader::with_capacity(1 << 16, bar.wrap_read(file))), bar))
}

fn verdicts(reader: impl BufRead) -> impl Iterator<Item = Verdict> {
    Record::read_from(reader).map(|record| {
        (record.and_then(|record| {
            philos::with_game(record.game(), Replay(&record)).map_err(|_| record.unknown_game())?
        }))
        .unwrap_or_else(|error| Verdict::Bad { error: error.to_string() })
    })
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let (mut good, mut bad, mut all_moves) = (0u64, 0u64, 0);
    for path in &args.files {
        let file = &path.to_string_lossy();
        let (verdicts, bar): (Box<dyn Iterator<Item = Verdict>>, _) = match open(path) {
            Ok((reader, bar)) => (Box::new(verdicts(reader)), bar),
            Err(error) => (
                Box::new([Verdict::Bad { error: format!("cannot open it: {error}") }].into_iter()),
                ProgressBar::hidden(),
            ),
        };
        for (game, verdict) in (1..).zip(verdicts) {
            match &verdict {
                Verdict::Good { moves, .. } => (good, all_moves) = (good + 1, all_moves + moves),
                Verdict::Bad { .. } => bad += 1,
            }
            if args.json {
                writeln!(out, "{}", serde_json::to_string(&Report { file, game, verdict })?)?;
            } else if let Verdict::Bad { error } = verdict {
                bar.suspend(|| eprintln!("{file}: game {game}: {error}"));
            }
        }
    }
    if !args.json {
        writeln!(out, "good {good}\nbad {bad}\nmoves {all_moves}")?;
    }
    if bad > 0 {
        Err(format!("{bad} of {} games could not be replayed", good + bad).into())
    } else {
        Ok(())
    }
}
