//! The game in a terminal: its diagram, and its list of moves.

use alloc::{string::ToString, vec::Vec};

use philos_core::{
    Player,
    text_ui::{Guide, Ink, TextUi},
};

use crate::{Morris, Move, View};

impl TextUi for Morris {
    const GUIDE: Guide = Guide::NUMBERED.with_sides();

    fn inks(_: &View, row: usize, line: &str) -> Option<Vec<Ink>> {
        (row < 7).then(|| {
            Ink::of_line(line, |_, c| match c {
                'W' => Some(Ink::Player(Player(0))),
                'B' => Some(Ink::Player(Player(1))),
                '-' | '|' => Some(Ink::Faint),
                _ => None,
            })
        })
    }

    fn arrange(&self, moves: &mut [Move]) {
        moves.sort_by_cached_key(ToString::to_string);
    }
}
