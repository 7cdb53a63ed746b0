//! Mikado.

use std::cmp::Reverse;

use anstyle::Style;
use philos::{
    Event, EventOf, Game, Player, Viewer,
    mikado::{Chance, Mikado, Move, View},
};

use super::{Guide, Manner};
use crate::play::{news::Item, paint};

impl Manner for Mikado {
    const GUIDE: Guide = Guide {
        about: "Pick up sticks for as long as no other moves. Each has its number at a tip: 0 is \
                worth 20 points, 1-5 are worth 10, 6-10 five, 11-25 three, and the rest two. \
                `moves` gives the odds of every attempt, the best first.",
        moves: &[
            ("17", "try stick 17 in the way with the best odds"),
            ("lift 17", "lift stick 17 straight up: good if none lies on it"),
            ("press 17", "press its tip: good if it lies flat on the table"),
            ("slide 17", "pull it out lengthwise, even from under others"),
            ("flick 17", "flick it off the top, once you have won the tool"),
            ("rethrow", "throw again, before the round's first attempt"),
        ],
        ..Guide::OPEN
    };

    fn draw(view: &View, _: Player) -> String {
        paint::diagram(view, |_, line| {
            (!line.contains(char::is_alphabetic)).then(|| {
                paint::cells(line, |_, c| match c {
                    '0'..='9' => Some(Style::new().bold()),
                    _ => Some(paint::FAINT),
                })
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

    fn tell(&self, seen: EventOf<Self>) -> Vec<Item> {
        let player = || self.view(Viewer::Public).player;
        vec![match seen {
            Event::Chance(Chance::Land(_)) => Item::Note("the sticks are thrown".into()),
            Event::Chance(Chance::Steady) => Item::Outcome(player(), "won".into()),
            Event::Chance(Chance::Slip) => Item::Outcome(player(), "slips".into()),
            other => Item::Note(other.to_string()),
        }]
    }
}
