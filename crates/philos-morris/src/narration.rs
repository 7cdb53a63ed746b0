//! What a newcomer is told of the game, and how its events are put into words.

use alloc::{string::ToString, vec::Vec};

use philos_core::{
    Player,
    narration::{Guide, Ink, Narrate},
};

use crate::{Morris, Move, View};

impl Narrate for Morris {
    const GUIDE: Guide = Guide::new(
        "Three of your men on a line are a mill, and closing one removes an enemy man. Leave \
         your opponent two men, or no move. W is a white man, and B a black one.",
        &[
            ("d2", "place a man from your hand"),
            ("d2-d3", "move one, once all are placed"),
            ("d2xa1, d2-d3xa1", "close a mill, and remove the man on a1"),
        ],
    )
    .with_sides(&["white", "black"]);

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
