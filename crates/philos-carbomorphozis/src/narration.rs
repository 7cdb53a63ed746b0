//! What a newcomer is told of the game, and how its events are put into words.

use alloc::{string::ToString, vec::Vec};

use philos_core::{
    Player,
    narration::{Guide, Ink, Narrate},
};

use crate::{Carbomorphozis, Move, View};

impl Narrate for Carbomorphozis {
    const GUIDE: Guide = Guide::new(
        "Capture all enemy pieces. Coal (o) steps straight and captures a diagonal \
         neighbour; graphite (x) slides diagonally and captures a straight neighbour; a \
         diamond (*) does both in all directions. A square shows its mark, which changes a \
         piece that arrives, and then its piece with the owner's number.",
        &[
            ("a1-a2", "move"),
            ("a1xb2", "capture a neighbour"),
            ("a1-a2xb3", "move, and then capture"),
            ("gap c, place d4", "set up, where the options ask for that"),
        ],
    );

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
