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

fn converted(format: Format, input: Input) -> Games<'static, (Format, Vec<String>)> {
    Box::new(format.records(input).map(move |record| {
        if format == Format::Record {
            format::export(&record?)
        } else {
            Ok((Format::Record, vec![format!("{}\n", record?)]))
        }
    }))
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let (mut out, mut written_as) = (BufWriter::new(out), None);
    // One hand of poker is a file by itself, and several have headings. So the first is held back.
    let (mut first_hand, mut hands) = (None, 0u64);
    let count = files::each_game(&args.files, converted, |place, outcome| {
        match outcome {
            Ok((format, _)) if *written_as.get_or_insert(format) != format => {
                return Err(
                    "these games convert to different formats, which cannot share a file".into()
                );
            }
            Ok((Format::Phh, texts)) => {
                for text in texts {
                    hands += 1;
                    if hands == 1 {
                        first_hand = Some(text);
                        continue;
                    }
                    first_hand.take().map_or(Ok(()), |first| writeln!(out, "[1]\n{first}"))?;
                    writeln!(out, "[{hands}]\n{text}")?;
                }
            }
            Ok((_, texts)) => out.write_all(texts.concat().as_bytes())?,
            Err(error) => place.complain(error),
        }
        Ok(())
    })?;
    out.write_all(first_hand.unwrap_or_default().as_bytes())?;
    out.flush()?;
    count.verdict("converted")
}
