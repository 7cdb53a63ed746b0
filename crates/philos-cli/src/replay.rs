use std::io::{BufWriter, Write};

use philos::files::{GameFile, Replay};
use serde::Serialize;

use crate::{
    Outcome,
    files::{Files, Place},
    output,
};

/// Check every game in these files by playing it through
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,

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
    replay: Option<&'a Replay>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let (mut out, mut moves) = (BufWriter::new(out), 0);
    let count = args.files.each_game(
        GameFile::replay_chunks,
        |replay, _| replay,
        |place, read| {
            moves += read.game.as_ref().map_or(0, |replay| replay.moves);
            if args.json {
                let report = Report {
                    place,
                    error: read.game.as_ref().err().map(ToString::to_string),
                    replay: read.game.as_ref().ok(),
                    warnings: read.warnings.iter().map(ToString::to_string).collect(),
                };
                writeln!(out, "{}", output::inert_json(&serde_json::to_string(&report)?))?;
            } else {
                place.report(&read);
            }
            Ok(read.game.is_ok())
        },
    )?;
    let summed_up = if args.json {
        Ok(())
    } else {
        writeln!(out, "good {}\nbad {}\nmoves {moves}", count.good, count.bad)
    };
    // A bad game counts for the exit status, even if nobody reads the summary.
    let written = summed_up.and_then(|()| out.flush());
    count.verdict("replayed").and(written.map_err(Into::into))
}
