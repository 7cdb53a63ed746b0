//! What a newcomer is told of the game, and how its events are put into words.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Player,
    narration::{Guide, Ink, Narrate},
};

use crate::{Checkers, Color, View};

impl Narrate for Checkers {
    const GUIDE: Guide = Guide::new(
        "Take or block all enemy pieces. b and w are men, and B and W kings. The squares' \
         numbers are beside the board.",
        &[
            ("11-15", "step from square 11 to square 15"),
            ("9x18, 9x18x27", "jump once, or on and on"),
        ],
    )
    .with_sides(&["black", "white"]);

    fn diagram(view: &View, side: Player) -> String {
        view.diagram(Color::of(side).unwrap_or(Color::White)).to_string()
    }

    fn inks(_: &View, row: usize, line: &str) -> Option<Vec<Ink>> {
        (row < 8).then(|| {
            Ink::of_line(line, |column, c| {
                let white = c.is_ascii_alphabetic().then_some(c.eq_ignore_ascii_case(&'w'));
                (column < 16).then_some(Ink::Square { dark: (row + column / 2) % 2 == 1, white })
            })
        })
    }
}
