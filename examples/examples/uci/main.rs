//! The chess bot as an engine that speaks UCI.
//!
//! ```sh
//! printf 'position startpos moves e2e4\ngo depth 6\n' | cargo run --example uci
//! ```

mod commands;
mod thinking;

use std::{
    error::Error,
    fmt::Display,
    io::{self, BufRead, Read, Write},
};

use philos_chess::{Chess, Game};
use philos_core::text::Words;

use crate::{
    commands::{Go, read_position},
    thinking::{Signal, Thinking},
};

/// Ten times what the longest possible game needs.
const MAX_LINE_BYTES: usize = 1 << 20;

struct Engine {
    game: Chess,
    chess960: bool,
    thinking: Option<Thinking>,
}

impl Engine {
    /// A command that is refused changes nothing.
    fn obey(&mut self, mut words: Words<'_>) -> Result<(), Box<dyn Error>> {
        let unknown = words.expected("a UCI command");
        match words.word() {
            "uci" => {
                say("id name Philos\nid author the Philos authors");
                say("option name UCI_Chess960 type check default false\nuciok");
            }
            "isready" => say("readyok"),
            "setoption" => {
                for word in ["name", "UCI_Chess960", "value"] {
                    words.require(word, "`name UCI_Chess960 value`")?;
                }
                self.chess960 = words.number("`true` or `false`")?;
            }
            "position" => self.game = read_position(words.rest(), self.chess960)?,
            "go" => {
                let go = Go::read(words, &self.game)?;
                self.finish(true);
                self.thinking = Some(Thinking::start(self.game.clone(), go));
            }
            "stop" => self.finish(true),
            "ponderhit" => self.signal(Signal::PonderHit),
            "ucinewgame" | "debug" | "" => {}
            _ => return Err(unknown.into()),
        }
        Ok(())
    }

    fn signal(&self, signal: Signal) {
        if let Some(thinking) = &self.thinking {
            thinking.signal(signal);
        }
    }

    /// Waits for the search's answer. One that has no end of its own is always stopped.
    fn finish(&mut self, at_once: bool) {
        if at_once {
            self.signal(Signal::Stop);
        }
        if let Some(thinking) = self.thinking.take() {
            thinking.finish();
        }
    }
}

/// Unlike `println!`, it does not panic when the other side has gone.
fn say(line: impl Display) {
    let _ = writeln!(io::stdout().lock(), "{line}");
}

fn main() -> io::Result<()> {
    let game = Chess::new(Default::default()).map_err(io::Error::other)?;
    let mut engine = Engine { game, chess960: false, thinking: None };
    let mut input = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let words = Words::new(&text);
        if bytes.is_empty() || words.peek() == "quit" {
            engine.finish(!bytes.is_empty());
            return Ok(());
        } else if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
            say(format!("info string error: a line may have at most {MAX_LINE_BYTES} bytes"));
            input.skip_until(b'\n')?;
        } else if let Err(error) = engine.obey(words) {
            say(format!("info string error: {error}"));
        }
    }
}
