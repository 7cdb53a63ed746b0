//! What a newcomer is told of the game, and how its events are put into words.

use alloc::{
    format,
    string::{String, ToString},
};

use philos_core::{
    Event,
    narration::{Guide, Narrate, News},
};

use crate::{Chance, Dominoes, View};

impl Narrate for Dominoes {
    const GUIDE: Guide = Guide::new(
        "Add tiles to the line, like number to like, and be the first to have none left. \
         Each row shows a player's total and tiles.",
        &[
            ("6-2", "lay that tile, if it has only one place"),
            ("left 6-2, right 6-2", "lay it at that end"),
            ("lead 6-2", "begin the line"),
            ("draw, pass", "when no tile fits"),
        ],
    )
    .with_hidden("tile");

    fn tell(&self, seen: Self::Seen) -> News {
        match seen {
            Event::Chance(Chance::Deal(player, tile)) => News::to_hand(player, tile),
            Event::Chance(Chance::Lot(player, tile)) => {
                News::Act(player, format!("draws {tile} for the start"))
            }
            other => News::Note(other.to_string()),
        }
    }

    fn round_result(view: &View) -> Option<String> {
        let hands = view.last_table.iter().flat_map(|table| table.hands.entries());
        let held = (hands.filter(|(_, hand)| !hand.is_empty()))
            .map(|(player, hand)| format!("; player {player} held {hand}"));
        view.last_round.map(|result| held.fold(result.to_string(), |text, hand| text + &hand))
    }
}
