//! What a newcomer is told of the game, and how its events are put into words.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Event, EventOf, Game, Player, Viewer,
    narration::{Guide, Ink, Narrate, News},
};

use crate::{Backgammon, Phase, View};

impl Narrate for Backgammon {
    const GUIDE: Guide = Guide::new(
        "Bring your checkers home and bear them off. The points are numbered for whoever is \
         on roll, who moves from 24 down to 1.",
        &[
            ("24/18 13/11", "play the whole roll, from and to for each die"),
            ("24/13, 8/5(2)", "one checker with both dice; two checkers alike"),
            ("bar/22, 6/off", "enter from the bar; bear off"),
            ("pass", "when no die can be played"),
            ("roll, double", "begin your turn, when you may use the cube"),
            ("take, drop, beaver", "answer a double"),
            ("raccoon", "answer a beaver by doubling once more, with raccoons=on"),
            ("accept, reject", "answer an offer to concede"),
        ],
    )
    .with_declarations(&[("concede 1", "offer to lose this game: 2 for gammon, 3 for backgammon")])
    .with_round("game");

    fn inks(_: &View, _: usize, line: &str) -> Option<Vec<Ink>> {
        line.contains('|').then(|| {
            Ink::of_line(line, |_, c| match c {
                'X' => Some(Ink::Player(Player(0))),
                'O' => Some(Ink::Player(Player(1))),
                '.' | '|' => Some(Ink::Faint),
                _ => None,
            })
        })
    }

    fn tell(&self, seen: EventOf<Self>) -> News {
        let Event::Chance(dice) = seen else { return News::Note(seen.to_string()) };
        let view = self.view(Viewer::Public);
        if view.phase == Phase::Opening {
            let mut after = view;
            after.throw(dice);
            let mut news = format!("player 0 rolls {}, and player 1 rolls {}", dice.0, dice.1);
            if after.cube != view.cube {
                news += &format!(", so the cube goes to {}", after.cube.value);
            }
            News::Note(news)
        } else {
            News::Act(view.player, format!("rolls {}", dice.roll()))
        }
    }

    fn round_result(view: &View) -> Option<String> {
        view.last_round.as_ref().map(ToString::to_string)
    }
}
