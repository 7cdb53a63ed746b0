//! The game in a terminal: its diagram, and its list of moves.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Player,
    text_ui::{Guide, Ink, TextUi},
};

use crate::{Checkers, Color, View};

impl TextUi for Checkers {
    const GUIDE: Guide = Guide::NUMBERED.with_sides();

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
