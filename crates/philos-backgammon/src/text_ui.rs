//! The game in a terminal: its diagram, and its list of moves.

use alloc::vec::Vec;

use philos_core::{
    Player,
    text_ui::{Ink, TextUi},
};

use crate::{Backgammon, View};

impl TextUi for Backgammon {
    fn inks(_: &View, _: usize, line: &str) -> Option<Vec<Ink>> {
        line.contains('|').then(|| {
            Ink::of_line(line, |_, c| match c {
                'X' => Some(Ink::Player(Player(0))),
                'O' => Some(Ink::Player(Player(1))),
                '.' | '|' => Some(Ink::Faint),
                _ => None,
            })
        })
    }
}
