//! What a newcomer is told of the game, and how its events are put into words.

use alloc::{
    format,
    string::{String, ToString},
};

use philos_core::{
    Event,
    narration::{Guide, Narrate, News},
};

use crate::{Chance, Dominoes, Move, View};

impl Narrate for Dominoes {
    const GUIDE: Guide = Guide::new(
        "Add tiles to the line, like number to like, and be the first to have none left. \
         Each row shows a player's total and tiles. With scoring=fives, a tile that makes the \
         open ends add up to a multiple of five scores that sum. With teams=on, you share your \
         score with the player opposite.",
        &[
            ("6-2", "lay that tile, if it has only one place"),
            ("left 6-2, right 6-2", "lay it at that end"),
            ("up 6-2, down 6-2", "with spinner=on, lay it on that arm of the first double"),
            ("lead 6-2", "begin the line"),
            ("draw, pass", "when no tile fits"),
        ],
    )
    .with_hidden("tile");

    fn remark(&self, mv: Move) -> Option<String> {
        let points = self.effect(mv).ok()?.points;
        (points > 0).then(|| format!("scores {points}"))
    }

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
