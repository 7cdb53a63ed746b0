use std::{
    io::{BufWriter, Write},
    path::PathBuf,
};

use serde::Serialize;

use crate::{
    Outcome,
    files::{self, Place},
    format::{Format, Replayed},
};

/// Check every game in these files by playing it through
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Records, or files in a game's own format; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    place: Place<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    replayed: Option<&'a Replayed>,
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let (mut out, mut moves) = (BufWriter::new(out), 0);
    let count = files::each_game(&args.files, Format::replay, |place, outcome| {
        moves += outcome.as_ref().map_or(0, |replayed| replayed.moves);
        if args.json {
            let report = Report {
                place,
                error: outcome.as_ref().err().map(ToString::to_string),
                replayed: outcome.as_ref().ok(),
            };
            writeln!(out, "{}", serde_json::to_string(&report)?)?;
        } else if let Err(error) = outcome {
            place.complain(error);
        }
        Ok(())
    })?;
    if !args.json {
        writeln!(out, "good {}\nbad {}\nmoves {moves}", count.good, count.bad)?;
    }
    out.flush()?;
    count.verdict("replayed")
}
