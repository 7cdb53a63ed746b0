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
         makes the next player draw, and an eight miss a turn; a jack is wild. If the \
         options give these effects to other ranks, or name one that reverses the order of play, \
         the line `ranks` lists them. With jack-on-jack=off no wild card goes on another. Each row \
         shows a player's total and cards. With leaving=drop-out the others play on when a \
         player resigns, and that hand is set aside.",
        &[
            ("Kh, play Kh", "lay the king of hearts"),
            ("Kh makao", "lay it with the call, which goes with the last card"),
            ("Jh wish s", "lay a wild card and ask for spades, with jack=wish"),
            ("draw", "take a card, or a seven's penalty"),
            ("pass", "lay nothing, after drawing or after an eight"),
        ],
    )
    .with_hidden("card")
    .with_declarations(&[("catch", "catch the player who has left out the call")]);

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

    fn tell(&self, seen: Self::Seen) -> News {
        News::of_dealt(seen)
    }

    fn round_result(view: &View) -> Option<String> {
        let mut told = view.last_outcome()?.to_string();
        let hands = view.last_table.iter().flat_map(|table| table.hands.entries());
        for (player, hand) in hands.filter(|(_, hand)| !hand.is_empty()) {
            told += &format!("; player {player} held {hand}");
        }
        Some(told)
    }
}
