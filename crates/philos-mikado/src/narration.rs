//! What a newcomer is told of the game, and how its events are put into words.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::cmp::Reverse;

use philos_core::{
    Event, EventOf, Game, Viewer,
    narration::{Guide, Ink, Narrate, News},
};

use crate::{Chance, Mikado, Move, View};

impl Narrate for Mikado {
    const GUIDE: Guide = Guide::new(
        "Pick up sticks for as long as no other moves. Each has its number at a tip: 0 is \
         worth 20 points, 1-5 are worth 10, 6-10 five, 11-25 three, and the rest two. \
         `moves` gives the odds of every attempt, the best first. With leaving=drop-out the others \
         play on when a player resigns, and that player's sticks are set aside.",
        &[
            ("17", "try stick 17 in the way with the best odds"),
            ("lift 17", "lift stick 17 straight up: good if none lies on it"),
            ("press 17", "press its tip: good if it lies flat on the table"),
            ("slide 17", "pull it out lengthwise, even from under others"),
            ("flick 17", "flick it off the top, once you have won the tool"),
            ("rethrow", "throw again, before the round's first attempt"),
        ],
    );

    fn inks(_: &View, _: usize, line: &str) -> Option<Vec<Ink>> {
        (!line.contains(char::is_alphabetic)).then(|| {
            Ink::of_line(line, |_, c| match c {
                '0'..='9' => Some(Ink::Strong),
                _ => Some(Ink::Faint),
            })
        })
    }

    fn remark(&self, mv: Move) -> Option<String> {
        let effect = self.effect(mv).ok()?;
        (effect.points > 0).then(|| format!("{}% for {}", effect.steady / 10, effect.points))
    }

    fn arrange(&self, moves: &mut [Move]) {
        moves.sort_by_cached_key(|&mv| {
            let effect = self.effect(mv).unwrap_or_default();
            (mv != Move::Rethrow, Reverse((effect.steady / 10, effect.points)))
        });
    }

    fn tell(&self, seen: EventOf<Self>) -> News {
        let player = || self.view(Viewer::Public).player;
        match seen {
            Event::Chance(Chance::Land(_)) => News::Note("the sticks are thrown".into()),
            Event::Chance(Chance::Steady) => News::Outcome(player(), "won".into()),
            Event::Chance(Chance::Slip) => News::Outcome(player(), "slips".into()),
            other => News::Note(other.to_string()),
        }
    }

    fn round_result(view: &View) -> Option<String> {
        view.last_round.as_ref().map(ToString::to_string)
    }
}
