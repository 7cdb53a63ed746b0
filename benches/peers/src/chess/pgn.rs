//! Checking the main lines of a PGN file that is in memory.

#[path = "../../../src/random_pgn.rs"]
mod random_pgn;

use std::{
    fs,
    hint::black_box,
    ops::ControlFlow::{self, Break, Continue},
};

use pgn_reader::{RawTag, SanPlus, Visitor};
use shakmaty::{Chess, Position};

use super::rivals::shak;
use crate::race::{self, Settings, Work};

pub fn run(settings: &Settings) {
    let (name, text) = match &settings.pgn {
        Some(path) => ("the given file", fs::read(path).expect("the PGN file should be readable")),
        None => ("random games", random_pgn::random_pgn(1500).into_bytes()),
    };
    let text = text.repeat(20);
    let ours = || {
        let (mut reader, mut plies) = (philos_chess::pgn::Reader::new(black_box(&text[..])), 0);
        while let Some(game) = reader.next_game() {
            plies += black_box(game.and_then(|game| game.replay()))
                .map_or(0, |line| u64::from(line.plies));
        }
        plies
    };
    let theirs = || {
        let (mut reader, mut replay) = (pgn_reader::Reader::new(black_box(&text[..])), Replay(0));
        while let Ok(Some(())) = reader.read_game(&mut replay) {}
        replay.0
    };
    let entrants: Vec<race::Entrant<'_>> =
        vec![("Philos", Box::new(ours)), ("pgn-reader", Box::new(theirs))];
    race::table(
        "PGN checked, million plies/s",
        settings,
        [Work { name: name.into(), tolerance: 0.0, entrants }],
    );
}

/// Counts the main-line plies it could play.
struct Replay(u64);

impl Visitor for Replay {
    type Tags = Chess;
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<(), Chess> {
        Continue(Chess::new())
    }

    fn tag(&mut self, start: &mut Chess, name: &[u8], value: RawTag<'_>) -> ControlFlow<()> {
        if name == b"FEN" {
            match str::from_utf8(value.as_bytes()).ok().and_then(shak::parse) {
                Some(position) => *start = position,
                None => return Break(()),
            }
        }
        Continue(())
    }

    fn begin_movetext(&mut self, start: Chess) -> ControlFlow<(), Chess> {
        Continue(start)
    }

    fn san(&mut self, position: &mut Chess, token: SanPlus) -> ControlFlow<()> {
        let Ok(mv) = token.san.to_move(position) else {
            return Break(());
        };
        position.play_unchecked(mv);
        self.0 += 1;
        Continue(())
    }

    fn end_game(&mut self, position: Chess) {
        black_box(&position);
    }
}
