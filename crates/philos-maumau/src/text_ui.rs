//! The game in a terminal: its diagram, and its list of moves.

use alloc::{format, string::String};

use philos_core::text_ui::{Guide, TextUi};

use crate::{MauMau, Move};

impl TextUi for MauMau {
    const GUIDE: Guide = Guide::NUMBERED.with_hidden("card");

    fn remark(&self, mv: Move) -> Option<String> {
        let effect = self.effect(mv).ok()?;
        if effect.voids_round {
            Some("the round is void".into())
        } else if effect.reverses {
            Some("reverses play".into())
        } else {
            (effect.draws > 1).then(|| format!("{} cards", effect.draws))
        }
    }
}
