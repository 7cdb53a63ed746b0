//! What a newcomer is told of the game, and how its events are put into words.

use alloc::string::{String, ToString};

use philos_core::{
    Event, Secret,
    narration::{Guide, Narrate, News},
};

use crate::{Chance, Move, Poker, View};

impl Narrate for Poker {
    const GUIDE: Guide = Guide::new(
        "Win chips with the best hand, or by making the others fold. Each row shows a \
         player's chips and cards, and D is the dealer. Any legal amount may be bet, not \
         only those that are listed.",
        &[
            ("check, call, fold", "stay in for nothing, match the bet, or give up"),
            ("bet 10", "open the betting"),
            ("raise 30", "raise to 30 in all for this betting round"),
            ("all-in", "put in all your chips"),
            ("bring-in", "in seven-card stud and razz, post the forced first bet"),
            ("stand", "in the exchange of a draw game, keep your cards"),
            ("discard 2c 7d", "or change these; `discard 2c open` gets one face up"),
            ("swap 2c for Ks", "or trade with the face-up cards, with exchange=open"),
            ("show, muck", "at the showdown with muck=on, show or give up"),
        ],
    )
    .with_hidden("card");

    fn remark(&self, mv: Move) -> Option<String> {
        self.effect(mv).ok()?.all_in.then(|| "all-in".into())
    }

    fn tell(&self, seen: Self::Seen) -> News {
        match seen {
            Event::Chance(Chance::Down(player, card)) => News::to_hand(player, card),
            Event::Chance(Chance::Up(player, card)) => News::to_hand(player, Secret(Some(card))),
            Event::Chance(Chance::Board(card)) => News::face_up("the board", card),
            other => News::Note(other.to_string()),
        }
    }

    fn round_result(view: &View) -> Option<String> {
        view.last_round.as_ref().map(ToString::to_string)
    }
}
