//! The language that the program speaks.

use std::{fs::File, io::Read, path::PathBuf};

use philos::{
    files::Decoder,
    scene::{Catalogue, Message, printable},
    text,
};

use crate::Outcome;

/// The program's own sentences.
const OWN: &[(&str, &str)] = &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

const MAX_CATALOGUE_BYTES: u64 = 1 << 22;

#[derive(clap::Args)]
pub(crate) struct Language {
    /// The language: en or hu, or that of --catalogue
    #[arg(long, value_name = "TAG", default_value = "en")]
    lang: String,

    /// A Fluent file with sentences in that language. What it lacks is said in English
    #[arg(long, value_name = "FILE")]
    catalogue: Option<PathBuf>,
}

/// A catalogue, and what it calls the players of one game.
pub(crate) struct Voice {
    pub(crate) catalogue: Catalogue,
    pub(crate) names: Vec<Message>,
}

impl Language {
    pub(crate) fn voice(&self) -> Outcome<Voice> {
        let mut added = String::new();
        let mut sources: Vec<(&str, &str)> = philos::catalogue_sources();
        sources.extend(OWN);
        if let Some(path) = &self.catalogue {
            let unread = |error| format!("cannot read {}: {error}", path.display());
            let file = File::open(path).map_err(unread)?;
            Decoder::new(file, None)
                .take(MAX_CATALOGUE_BYTES + 1)
                .read_to_string(&mut added)
                .map_err(unread)?;
            if added.len() as u64 > MAX_CATALOGUE_BYTES {
                return Err(
                    format!("a catalogue may have at most {MAX_CATALOGUE_BYTES} bytes").into()
                );
            }
            sources.push((&self.lang, &added));
        }
        Ok(Voice { catalogue: Catalogue::new(&self.lang, &sources)?, names: Vec::new() })
    }
}

impl Voice {
    /// The sentence of `message`, with escapes for whatever a terminal would obey.
    pub(crate) fn say(&self, message: &Message) -> String {
        let text = self.catalogue.text(message, &self.names);
        text::join(text.lines().map(printable), "\n").to_string()
    }
}

#[test]
fn every_message_has_a_sentence_in_both_languages() {
    philos_testkit::assert_sources_are_said(OWN, "src", &[]);
}
