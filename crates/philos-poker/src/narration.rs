//! The game in a terminal: its diagram, and its list of moves.

use alloc::string::String;

use philos_core::narration::{Guide, Narrate};

use crate::{Move, Poker};

impl Narrate for Poker {
    const GUIDE: Guide = Guide::NUMBERED.with_hidden("card");

    fn remark(&self, mv: Move) -> Option<String> {
        self.effect(mv).ok()?.all_in.then(|| "all-in".into())
    }
}
