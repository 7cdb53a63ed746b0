use std::io::{BufWriter, Write};

use philos::{
    Record,
    files::{FileError, Format, Formatted, GameFile, Writer},
};

use crate::{Outcome, files::Files};

/// Turn files in a game's own format into records, and records into such files
///
/// The result goes to standard output. It keeps the tags and the main line. A bad game is reported
/// and left out.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,
}

/// The output's own error is given as it is, so that a closed pipe is known for one.
fn fatal(error: FileError) -> Box<dyn std::error::Error> {
    match error {
        FileError::Write(error) => error.into(),
        other => other.into(),
    }
}

fn converted(record: Record, from: Format) -> Result<Formatted, FileError> {
    if from == Format::Record { Formatted::export(&record) } else { Ok(Formatted::record(&record)) }
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let mut writer = Writer::new(BufWriter::new(out));
    let count = args.files.each_game(GameFile::record_chunks, converted, |place, read| {
        place.report(&read);
        let Ok(text) = read.game else { return Ok(false) };
        match text.and_then(|text| writer.add(text)) {
            Ok(()) => Ok(true),
            Err(error @ (FileError::Write(_) | FileError::MixedFormats)) => Err(fatal(error)),
            Err(error) => {
                place.complain(error);
                Ok(false)
            }
        }
    })?;
    let written = writer.finish().map(drop).map_err(fatal);
    count.verdict("converted").and(written)
}
