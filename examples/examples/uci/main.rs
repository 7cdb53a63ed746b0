//! A small chess engine that speaks UCI, built on `Position`: the tier without history.
//!
//! ```sh
//! printf 'position startpos moves e2e4\ngo depth 6\n' | cargo run --example uci
//! ```

mod commands;
mod evaluate;
mod search;

use std::{
    error::Error,
    fmt::Display,
    io::{self, BufRead, Read, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

use philos_chess::Position;
use philos_core::text::Words;

use crate::commands::{Limits, Line};

/// Ten times what the longest possible game needs.
const MOST_LINE_BYTES: usize = 1 << 20;

/// A search on a thread of its own, so that `stop` and `isready` are heard meanwhile.
struct Thinking {
    thread: JoinHandle<()>,
    stop: Arc<AtomicBool>,
    infinite: bool,
}

impl Thinking {
    fn start(line: Line, limits: Limits) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = Arc::clone(&stop);
        let thread = thread::spawn(move || {
            let best = search::best_move(line, limits, &stopped);
            while limits.infinite && !stopped.load(Ordering::Relaxed) {
                thread::park();
            }
            say(format!("bestmove {}", best.map_or("0000".into(), |mv| mv.to_string())));
        });
        Self { thread, stop, infinite: limits.infinite }
    }
}

struct Engine {
    line: Line,
    chess960: bool,
    thinking: Option<Thinking>,
}

impl Engine {
    /// A command that is refused changes nothing.
    fn obey(&mut self, mut words: Words<'_>) -> Result<(), Box<dyn Error>> {
        let unknown = words.expected("a UCI command");
        match words.word() {
            "uci" => {
                say("id name Philos example\nid author the Philos authors");
                say("option name UCI_Chess960 type check default false\nuciok");
            }
            "isready" => say("readyok"),
            "setoption" => {
                for word in ["name", "UCI_Chess960", "value"] {
                    words.require(word, "`name UCI_Chess960 value`")?;
                }
                self.chess960 = words.number("`true` or `false`")?;
            }
            "position" => self.line = Line::read(words.rest(), self.chess960)?,
            "go" => {
                let limits = Limits::read(words, self.line.position.turn())?;
                self.finish(true);
                self.thinking = Some(Thinking::start(self.line.clone(), limits));
            }
            "stop" => self.finish(true),
            "ucinewgame" | "debug" | "" => {}
            _ => return Err(unknown.into()),
        }
        Ok(())
    }

    /// Waits for the search's answer. One that has no end of its own is always stopped.
    fn finish(&mut self, at_once: bool) {
        if let Some(Thinking { thread, stop, infinite }) = self.thinking.take() {
            stop.store(at_once || infinite, Ordering::Relaxed);
            thread.thread().unpark();
            thread.join().expect("the search does not panic");
        }
    }
}

/// Unlike `println!`, it does not panic when the other side has gone.
fn say(line: impl Display) {
    let _ = writeln!(io::stdout().lock(), "{line}");
}

fn main() -> io::Result<()> {
    let mut engine = Engine { line: Line::new(Position::START), chess960: false, thinking: None };
    let mut input = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        input.by_ref().take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let words = Words::new(&text);
        if bytes.is_empty() || words.peek() == "quit" {
            engine.finish(!bytes.is_empty());
            return Ok(());
        } else if bytes.len() > MOST_LINE_BYTES && !bytes.ends_with(b"\n") {
            say(format!("info string error: a line may have at most {MOST_LINE_BYTES} bytes"));
            input.skip_until(b'\n')?;
        } else if let Err(error) = engine.obey(words) {
            say(format!("info string error: {error}"));
        }
    }
}
