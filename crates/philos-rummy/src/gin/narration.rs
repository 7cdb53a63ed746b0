//! What a newcomer is told of the game, and how its events are put into words.

use alloc::{
    format,
    string::{String, ToString},
};

use philos_core::narration::{Guide, Narrate, News};

use super::{Gin, Move, View};

impl Narrate for Gin {
    const GUIDE: Guide = Guide::new(
        "Collect melds in your hand: three or more of one rank, or in a run of one suit, ace low. \
         Your other cards are deadwood: an ace 1, a court card 10. In a turn you draw and discard. \
         Knock when your deadwood is within the limit; the lower hand scores the difference, and \
         25 more for gin (no deadwood) or for beating the knocker. Each row shows a player's total \
         and cards, with your melds in brackets.",
        &[
            ("stock, draw", "draw a face-down card"),
            ("take", "or take the top card of the pile"),
            ("pass", "decline the first card that is turned up"),
            ("discard Kd", "end your turn; the card alone will do"),
            ("knock Kd", "discard, and end the round"),
        ],
    )
    .with_hidden("card");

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

    fn tell(&self, seen: Self::Seen) -> News {
        News::of_dealt(seen)
    }

    fn round_result(view: &View) -> Option<String> {
        let result = view.last_round?;
        let hands = view.last_table.map(|table| format!("\n{table}").replace('\n', "; "));
        Some(format!("{result}{}", hands.unwrap_or_default()))
    }
}
