//! Backgammon and Mikado with the mouse, against the bot. No rule of either is written here.

mod backgammon;
mod duel;
mod mikado;
mod ui;

use std::{error::Error, process::ExitCode, thread, time::Duration};

use clap::{Parser, ValueEnum};
use macroquad::prelude::*;
use philos::Seed;

use crate::{duel::Duel, ui::Ui};

const FRAME_SECONDS: f64 = 1.0 / 30.0;

/// Backgammon and Mikado with the mouse, against the bot.
#[derive(Parser, Default)]
struct Start {
    /// The game to open with
    #[arg(value_enum, default_value_t)]
    game: Choice,
    /// Its options, such as length=3 or rounds=1
    options: Vec<String>,
    /// Start backgammon from a GNU Backgammon ID or an XGID
    #[arg(long)]
    position: Option<String>,
    /// A number that fixes the dice and the throws
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Choice {
    #[default]
    Backgammon,
    Mikado,
}

/// A game on the screen.
trait Screen {
    /// Lets the bot and the mouse act, and draws.
    fn frame(&mut self, ui: &Ui);
}

impl Start {
    fn open(&self) -> Result<Box<dyn Screen>, Box<dyn Error>> {
        let seed = self.seed.map_or_else(Seed::from_os, |number| Ok(number.into()))?;
        let (options, position) = (&self.options.join(" "), self.position.as_deref());
        Ok(match self.game {
            Choice::Backgammon => {
                Box::new(backgammon::Board::new(Duel::new(options, position, seed)?))
            }
            Choice::Mikado => Box::new(mikado::Pile::new(Duel::new(options, position, seed)?)),
        })
    }
}

fn main() -> ExitCode {
    let start = Start::parse();
    let screen = match start.open() {
        Ok(screen) => screen,
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    };
    let window = Conf {
        window_title: "Philos".into(),
        window_width: 1080,
        window_height: 700,
        window_resizable: false,
        high_dpi: true,
        sample_count: 4,
        ..Conf::default()
    };
    macroquad::Window::from_config(window, run(start, screen));
    ExitCode::SUCCESS
}

async fn run(first: Start, mut screen: Box<dyn Screen>) {
    let ui = Ui::new();
    loop {
        let began = get_time();
        clear_background(ui::BACKGROUND);
        screen.frame(&ui);

        ui.text("New game", vec2(ui::PANEL, 586.0), 14, ui::DIM);
        for (game, label, area) in [
            (Choice::Backgammon, "Backgammon", Rect::new(ui::PANEL, 602.0, 136.0, 38.0)),
            (Choice::Mikado, "Mikado", Rect::new(ui::PANEL + 144.0, 602.0, 94.0, 38.0)),
        ] {
            if ui.button(label, area, false) {
                // The options hold for each new game of their kind; the seed and position do not.
                let options = if game == first.game { first.options.clone() } else { Vec::new() };
                match (Start { game, options, ..Start::default() }).open() {
                    Ok(new) => screen = new,
                    Err(error) => eprintln!("error: {error}"),
                }
            }
        }

        thread::sleep(Duration::from_secs_f64((began + FRAME_SECONDS - get_time()).max(0.0)));
        next_frame().await;
    }
}
