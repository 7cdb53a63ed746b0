//! The game in a terminal: its diagram, and its list of moves.

use alloc::{format, string::String, vec::Vec};
use core::cmp::Reverse;

use philos_core::text_ui::{Ink, TextUi};

use crate::{Mikado, Move, View};

impl TextUi for Mikado {
    fn inks(_: &View, _: usize, line: &str) -> Option<Vec<Ink>> {
        (!line.contains(char::is_alphabetic)).then(|| {
            Ink::of_line(line, |_, c| match c {
                '0'..='9' => Some(Ink::Strong),
                _ => Some(Ink::Faint),
            })
        })
    }

    fn remark(&self, mv: Move) -> Option<String> {
        let effect = self.effect(mv).ok()?;
        (effect.points > 0).then(|| format!("{}% for {}", effect.steady / 10, effect.points))
    }

    fn arrange(&self, moves: &mut [Move]) {
        moves.sort_by_cached_key(|&mv| {
            let effect = self.effect(mv).unwrap_or_default();
            (mv != Move::Rethrow, Reverse((effect.steady / 10, effect.points)))
        });
    }
}
