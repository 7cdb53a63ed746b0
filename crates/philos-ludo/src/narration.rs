//! What a newcomer is told of the game, and how its events are put into words.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Event, EventOf, Game, Player, Viewer,
    narration::{Guide, Ink, Narrate, News},
    text,
};

use crate::{Cell, Ludo, Move, Phase, View};

impl Narrate for Ludo {
    const GUIDE: Guide = Guide::new(
        "Race your four tokens clockwise from your start (*), once round and up your garden \
         path (+) into the house (#). On the board a token is its owner's number. In a move \
         it is named by how far it has come, as listed after `out`.",
        &[
            ("enter", "bring a token from the yard to your start, with a six"),
            ("12+5", "move the token that has come 12 squares by 5 more"),
            ("12", "the same, if that token has only one move"),
            ("pass", "when you need not move"),
        ],
    );

    fn inks(view: &View, row: usize, line: &str) -> Option<Vec<Ink>> {
        let rules = &view.rules;
        let owner_of = |row, column| {
            Player::all(rules.players).find(|&owner| {
                let mut cells = (0..).map_while(|progress| rules.cell(owner, progress)).enumerate();
                let is_here = |cell: Cell| (cell.row.into(), cell.column.into()) == (row, column);
                let is_own =
                    |progress| progress == 0 || progress >= usize::from(rules.board.garden());
                cells.any(|(progress, cell)| is_own(progress) && is_here(cell))
            })
        };
        // A cell is three columns wide.
        (row < rules.board.size().into()).then(|| {
            Ink::of_line(line, |column, c| match c {
                '*' | '+' => Some(owner_of(row, column / 3).map_or(Ink::Faint, Ink::Player)),
                '.' | 'o' => Some(Ink::Faint),
                _ => c.to_digit(10).map(|owner| Ink::Token(Player(owner as u8))),
            })
        })
    }

    fn remark(&self, mv: Move) -> Option<String> {
        let effect = self.effect(mv).ok()?;
        let end = *effect.route.last()?;
        let remarks = [
            effect.bounce.then(|| format!("bounces back to {end}")),
            (end == self.rules().board.house()).then(|| "into the house".into()),
            effect.capture.map(|capture| format!("captures player {}", capture.owner)),
        ];
        let remark = text::join(remarks.iter().flatten(), " and ").to_string();
        Some(remark).filter(|remark| !remark.is_empty())
    }

    fn tell(&self, seen: EventOf<Self>) -> News {
        let Event::Chance(roll) = seen else { return News::Note(seen.to_string()) };
        let view = self.view(Viewer::Public);
        let why = if matches!(view.phase, Phase::Opening(_)) { " for the start" } else { "" };
        News::Act(view.player, format!("rolls {}{why}", roll.dice()))
    }
}
