//! The game in a terminal: its diagram, and its list of moves.

use alloc::{string::ToString, vec::Vec};

use philos_core::{
    Player,
    text_ui::{Ink, TextUi},
};

use crate::{Carbomorphozis, Move, View};

impl TextUi for Carbomorphozis {
    fn inks(_: &View, row: usize, line: &str) -> Option<Vec<Ink>> {
        // A square is a blank, a mark, an owner and a form, after the rank's two columns.
        (row < 8).then(|| {
            Ink::of_line(line, |column, c| match column.checked_sub(2)? % 4 {
                1 if c == '.' => Some(Ink::Faint),
                place @ (2 | 3) => {
                    let owner = line.chars().nth(column + 2 - place)?.to_digit(10)?;
                    Some(Ink::Player(Player(owner as u8)))
                }
                _ => None,
            })
        })
    }

    fn arrange(&self, moves: &mut [Move]) {
        moves.sort_by_cached_key(ToString::to_string);
    }
}
