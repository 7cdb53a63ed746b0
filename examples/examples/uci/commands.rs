//! The arguments of `position` and `go`.

use std::{error::Error, time::Duration};

use philos_chess::{Color, Position};
use philos_core::{SyntaxError, text::Words};

/// A position, and the keys of all that led to it. Its own is the last.
#[derive(Clone)]
pub(crate) struct Line {
    pub(crate) position: Position,
    pub(crate) keys: Vec<u64>,
}

impl Line {
    pub(crate) fn new(position: Position) -> Self {
        Self { position, keys: vec![position.key()] }
    }

    /// Reads `startpos` or `fen FEN`, and then perhaps `moves` and some.
    pub(crate) fn read(text: &str, chess960: bool) -> Result<Self, Box<dyn Error>> {
        let (start, moves) = text.split_once("moves").unwrap_or((text, ""));
        let mut words = Words::new(start);
        let fen = if words.accept("startpos") {
            words.finish(Position::START.to_string())?
        } else {
            words.require("fen", "`startpos` or `fen`")?;
            words.rest().to_owned()
        };
        // A Chess960 position writes castling as the king's move to its rook, as UCI wants it.
        let start = if chess960 { Position::from_chess960_fen(&fen) } else { fen.parse() };
        let mut line = Self::new(start?);
        for text in moves.split_whitespace() {
            let mv = text.parse()?;
            line.position = line.position.play(mv).map_err(|why| format!("{mv}: {why}"))?;
            line.keys.push(line.position.key());
        }
        Ok(line)
    }
}

/// When a search ends.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) depth: i32,
    pub(crate) nodes: u64,
    pub(crate) time: Duration,
    /// Whether the answer is held back until `stop`.
    pub(crate) infinite: bool,
}

impl Limits {
    /// Reads the words after `go`, for the side to move. Unknown ones are passed over.
    pub(crate) fn read(mut words: Words<'_>, side: Color) -> Result<Self, SyntaxError> {
        let [mut depth, mut nodes, mut movetime, mut clock] = [u64::MAX; 4];
        let (mut increment, mut moves_to_go, mut infinite) = (0, 30, false);
        while !words.is_empty() {
            let limit = match (words.word(), side) {
                ("depth", _) => &mut depth,
                ("nodes", _) => &mut nodes,
                ("movetime", _) => &mut movetime,
                ("wtime", Color::White) | ("btime", Color::Black) => &mut clock,
                ("winc", Color::White) | ("binc", Color::Black) => &mut increment,
                ("movestogo", _) => &mut moves_to_go,
                (other, _) => {
                    infinite |= other == "infinite";
                    continue;
                }
            };
            // A clock that has run out may be sent as a negative time.
            *limit = words.number::<i64>("a number")?.try_into().unwrap_or(0);
        }
        let share = (clock / moves_to_go.max(1)).saturating_add(increment / 2).min(clock / 2);
        Ok(Self {
            depth: depth.try_into().unwrap_or(i32::MAX),
            nodes,
            time: Duration::from_millis(movetime.min(share)),
            infinite: infinite || [depth, nodes, movetime, clock] == [u64::MAX; 4],
        })
    }
}
