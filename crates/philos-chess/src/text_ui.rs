//! The game in a terminal: its diagram, and its list of moves.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Game, Player,
    text_ui::{Guide, Ink, TextUi},
};

use crate::{Chess, Color, Move, View};

impl TextUi for Chess {
    const GUIDE: Guide = Guide::NUMBERED.with_sides();

    fn diagram(view: &View, side: Player) -> String {
        view.diagram(Color::of(side).unwrap_or(Color::White)).to_string()
    }

    fn inks(_: &View, row: usize, line: &str) -> Option<Vec<Ink>> {
        // A square is a blank and a letter, after the two columns of the rank's number.
        (row < 8).then(|| {
            Ink::of_line(line, |column, c| {
                let white = c.is_ascii_alphabetic().then_some(c.is_ascii_uppercase());
                (column >= 2)
                    .then_some(Ink::Square { dark: (row + column / 2).is_multiple_of(2), white })
            })
        })
    }

    fn arrange(&self, moves: &mut [Move]) {
        moves.sort_by_cached_key(|&mv| {
            let text = self.notate(mv).to_string();
            (text.starts_with(char::is_uppercase), text)
        });
    }
}
