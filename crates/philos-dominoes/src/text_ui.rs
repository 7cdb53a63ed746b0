//! The game in a terminal: its diagram, and its list of moves.

use alloc::{format, string::String};

use philos_core::text_ui::{Guide, TextUi};

use crate::{Dominoes, Move};

impl TextUi for Dominoes {
    const GUIDE: Guide = Guide::NUMBERED.with_hidden("tile");

    fn remark(&self, mv: Move) -> Option<String> {
        let points = self.effect(mv).ok()?.points;
        (points > 0).then(|| format!("scores {points}"))
    }
}
