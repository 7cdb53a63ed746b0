//! The game in a terminal: its diagram, and its list of moves.

use alloc::string::{String, ToString};

use philos_core::text_ui::{Guide, TextUi};

use crate::{Move, Rummy};

impl TextUi for Rummy {
    const GUIDE: Guide = Guide::NUMBERED.with_hidden("card");

    fn remark(&self, mv: Move) -> Option<String> {
        self.effect(mv).ok()?.takes.map(|card| card.to_string())
    }
}
