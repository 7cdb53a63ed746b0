use std::io::{BufWriter, Write};

use philos::files::{FileError, Format, GameFile, Writer};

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

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let mut writer = Writer::new(BufWriter::new(out));
    let count = args.files.each_game(GameFile::records, |place, read| {
        place.report(&read);
        let Ok(record) = read.game else { return Ok(false) };
        let is_record = place.format == Some(Format::Record);
        match if is_record { writer.export(&record) } else { writer.record(&record) } {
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
