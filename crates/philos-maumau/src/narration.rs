//! What a newcomer is told of the game, and how its events are put into words.

use alloc::{
    format,
    string::{String, ToString},
};

use philos_core::narration::{Guide, Narrate, News};

use crate::{MauMau, Move, View};

impl Narrate for MauMau {
    const GUIDE: Guide = Guide::new(
        "Follow the top card's suit or rank, and be the first to have no cards. A seven \
         makes the next player draw, and an eight miss a turn; jacks are special. Each row \
         shows a player's total and cards.",
        &[
            ("Kh, play Kh", "lay the king of hearts"),
            ("Kh makao", "lay it with the call, which goes with the last card"),
            ("Jh wish s", "lay a jack and ask for spades, with jack=wish"),
            ("draw", "take a card, or a seven's penalty"),
            ("pass", "lay nothing, after drawing or after an eight"),
        ],
    )
    .with_hidden("card")
    .with_declarations(&[("catch", "catch the player who has left out the call")]);

    fn remark(&self, mv: Move) -> Option<String> {
        let effect = self.effect(mv).ok()?;
        (effect.draws > 1).then(|| format!("{} cards", effect.draws))
    }

    fn tell(&self, seen: Self::Seen) -> News {
        News::of_dealt(seen)
    }

    fn round_result(view: &View) -> Option<String> {
        let mut told = view.last_round?.to_string();
        let hands = view.last_table.iter().flat_map(|table| table.hands.entries());
        for (player, hand) in hands.filter(|(_, hand)| !hand.is_empty()) {
            told += &format!("; player {player} held {hand}");
        }
        Some(told)
    }
}
