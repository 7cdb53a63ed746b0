use std::{
    io::{BufWriter, Write},
    path::PathBuf,
};

use crate::{
    Outcome,
    files::{self, Input},
    format::{self, Format, Games},
};

/// Turn files in a game's own format into records, and records into such files
///
/// The result goes to standard output. It keeps the tags and the main line. A bad game is reported
/// and left out.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

fn converted(format: Format, input: Input) -> Games<'static, String> {
    Box::new(format.records(input).map(move |record| {
        if format == Format::Record {
            format::export(&record?)
        } else {
            Ok(format!("{}\n", record?))
        }
    }))
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let mut out = BufWriter::new(out);
    let count = files::each_game(&args.files, converted, |place, outcome| {
        match outcome {
            Ok(text) => out.write_all(text.as_bytes())?,
            Err(error) => place.complain(error),
        }
        Ok(())
    })?;
    out.flush()?;
    count.verdict("converted")
}
