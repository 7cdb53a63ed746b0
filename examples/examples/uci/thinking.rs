//! One search, on a thread of its own so that commands are heard meanwhile.

use std::{
    sync::mpsc::{self, Receiver, Sender, TryRecvError},
    thread::{self, JoinHandle},
    time::Instant,
};

use philos_bots::{
    Value,
    engine::{ChessSearch, Progress},
};
use philos_chess::Chess;
use philos_core::text;

use crate::{commands::Go, say};

/// The work between two looks at the clock: about half a millisecond.
const SLICE: u32 = 100;

#[derive(Clone, Copy)]
pub(crate) enum Signal {
    Stop,
    PonderHit,
}

pub(crate) struct Thinking {
    thread: JoinHandle<()>,
    signals: Sender<Signal>,
}

impl Thinking {
    pub(crate) fn start(game: Chess, go: Go) -> Self {
        let (signals, heard) = mpsc::channel();
        let started = Instant::now();
        Self { thread: thread::spawn(move || think(&game, go, started, &heard)), signals }
    }

    pub(crate) fn signal(&self, signal: Signal) {
        // A search that has ended needs to be told nothing.
        let _ = self.signals.send(signal);
    }

    /// Waits for the answer. A search that waits for a signal is stopped, as none will come.
    pub(crate) fn finish(self) {
        drop(self.signals);
        self.thread.join().expect("the search does not panic");
    }
}

fn think(game: &Chess, mut go: Go, started: Instant, signals: &Receiver<Signal>) {
    let mut search = ChessSearch::new(game, &go.limits);
    let (mut progress, mut on_the_clock, mut shown) = (Progress::Paused, started, 0);
    loop {
        if progress != Progress::Done {
            progress = search.step(SLICE);
        }
        if progress == Progress::Deepened {
            shown = search.nodes();
            report(&search, started);
        }
        let is_held = go.infinite || go.ponder;
        let signal = match progress {
            Progress::Done if is_held => signals.recv().map_err(|_| TryRecvError::Disconnected),
            _ => signals.try_recv(),
        };
        let time = if progress == Progress::Deepened { go.enough_time } else { go.most_time };
        match signal {
            Ok(Signal::Stop) => break,
            Ok(Signal::PonderHit) => (go.ponder, on_the_clock) = (false, Instant::now()),
            Err(TryRecvError::Disconnected) if is_held => break,
            Err(_) if is_held => {}
            Err(_) if progress == Progress::Done || on_the_clock.elapsed() >= time => break,
            Err(_) => {}
        }
    }
    if search.nodes() > shown {
        report(&search, started);
    }
    say(search
        .principal_variation()
        .first()
        .map_or("bestmove 0000".into(), |mv| format!("bestmove {mv}")));
}

fn report(search: &ChessSearch, started: Instant) {
    let score = match search.value() {
        Some(Value::Mate(moves)) => format!("mate {moves}"),
        Some(lead) => format!("cp {}", (100.0 * lead.number()).round() as i32),
        None => return,
    };
    let (depth, nodes, time) = (search.depth(), search.nodes(), started.elapsed().as_millis());
    let line = text::join(search.principal_variation(), " ");
    say(format!("info depth {depth} score {score} nodes {nodes} time {time} pv {line}"));
}
