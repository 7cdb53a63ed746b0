//! The game in a terminal: its diagram, and its list of moves.

use alloc::string::{String, ToString};

use philos_core::text_ui::{Guide, TextUi};

use super::{Gin, Move};

impl TextUi for Gin {
    const GUIDE: Guide = Guide::NUMBERED.with_hidden("card");

    /// A discard's deadwood is left out, as the opponent reads this too.
    fn remark(&self, mv: Move) -> Option<String> {
        let effect = self.effect(mv).ok()?;
        effect.takes.map(|card| card.to_string()).or(effect.goes_gin.then(|| "gin".into()))
    }

    /// The knocks come first, from the one that leaves the least deadwood.
    fn arrange(&self, moves: &mut [Move]) {
        moves.sort_by_cached_key(|&mv| match (mv, self.effect(mv)) {
            (Move::Knock(_), Ok(effect)) => effect.deadwood,
            _ => Some(u16::MAX),
        });
    }
}
