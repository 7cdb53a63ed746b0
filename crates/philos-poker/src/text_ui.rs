//! The game in a terminal: its diagram, and its list of moves.

use alloc::string::String;

use philos_core::text_ui::{Guide, TextUi};

use crate::{Move, Poker};

impl TextUi for Poker {
    const GUIDE: Guide = Guide::NUMBERED.with_hidden("card");

    fn remark(&self, mv: Move) -> Option<String> {
        self.effect(mv).ok()?.all_in.then(|| "all-in".into())
    }
}
