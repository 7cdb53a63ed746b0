//! A window for any games that have a screen. Nothing here knows any one of them: each page is a
//! scene, which a theme lowers to paths and text.

mod app;
mod entry;
mod form;
mod gallery;
mod page;
mod render;
mod table;
mod window;

use std::{error::Error, process::ExitCode};

use clap::Parser;
use philos::host::Occupant;

pub use crate::entry::Entry;
use crate::{app::App, entry::Setup};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Table games with the mouse, against bots or each other.
#[derive(Parser)]
struct Arguments {
    /// The game or the preset to begin at once. Without one, the lobby opens
    game: Option<String>,
    /// The game's options, such as players=3
    #[arg(value_name = "NAME=VALUE")]
    options: Vec<String>,
    /// Who sits in each seat: human, beginner, casual, strong or expert
    #[arg(long, value_delimiter = ',', default_value = "human")]
    seats: Vec<Occupant>,
    /// Start from this position, such as a FEN. Without a game, it is for the first that reads it
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,
    /// A number that fixes the dice and the deals of the first game
    #[arg(long)]
    seed: Option<u64>,
    /// The language: en or hu
    #[arg(long, default_value = "en")]
    lang: String,
    /// Use the dark theme
    #[arg(long)]
    dark: bool,
}

impl Arguments {
    fn open(self, entries: Vec<Entry>) -> Outcome<App> {
        let Self { position, seed, seats, .. } = self;
        let setup = Setup { position, seed, seats, ..Setup::default() };
        let reader = setup.position.as_ref().map(|_| {
            let found = entries.iter().find(|entry| entry.open(&setup).is_ok());
            found.map(|entry| entry.name).ok_or("--position: no game has such a position")
        });
        let mut app = App::new(entries, &self.lang, self.dark)?;
        match self.game.as_deref().map(Ok).or(reader).transpose()?.map(philos::presets::resolve) {
            Some((game, preset)) => {
                let options = self.options.iter().flat_map(|text| text.split_whitespace());
                app.begin(
                    game,
                    options.fold(Setup { rules: preset.into(), ..setup }, Setup::with),
                )?;
            }
            None => app.seed = seed,
        }
        Ok(app)
    }
}

/// Reads the command line, and shows these games until the window is closed.
pub fn run(entries: Vec<Entry>) -> ExitCode {
    let shown = Arguments::parse().open(entries).map(window::show);
    shown
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
