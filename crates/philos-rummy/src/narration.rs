//! What a newcomer is told of the game, and how its events are put into words.

use alloc::{
    format,
    string::{String, ToString},
};

use philos_core::narration::{Guide, Narrate, News};

use crate::{Move, Rummy, View};

impl Narrate for Rummy {
    const GUIDE: Guide = Guide::new(
        "Get rid of your cards in melds: three or more of one rank, or in a run of one suit. \
         In a turn you draw, put down what you like, and discard. Each row shows a player's \
         total and cards.",
        &[
            ("stock, draw", "draw a face-down card"),
            ("take", "or take the top discard"),
            ("meld 7s 8s 9s", "put down a meld; the cards alone will do"),
            ("layoff Ts 0", "add a card to meld 0 on the table"),
            ("discard Kd", "end your turn; the card alone will do"),
        ],
    )
    .with_hidden("card");

    fn remark(&self, mv: Move) -> Option<String> {
        self.effect(mv).ok()?.takes.map(|card| card.to_string())
    }

    fn tell(&self, seen: Self::Seen) -> News {
        News::of_dealt(seen)
    }

    fn round_result(view: &View) -> Option<String> {
        let result = view.last_round?;
        Some(view.last_table.map_or(result.to_string(), |table| format!("{result}; {table}")))
    }
}
