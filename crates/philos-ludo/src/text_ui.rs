//! The game in a terminal: its diagram, and its list of moves.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Game, Player, text,
    text_ui::{Ink, TextUi},
};

use crate::{Capture, Cell, Ludo, Move, View, state::FORFEITING_SIXES};

impl TextUi for Ludo {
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
                '^' | '&' => Some(Ink::Strong),
                '.' | 'o' => Some(Ink::Faint),
                _ => c.to_digit(10).map(|owner| Ink::Token(Player(owner as u8))),
            })
        })
    }

    fn remark(&self, mv: Move) -> Option<String> {
        let effect = self.effect(mv).ok()?;
        let Some(&end) = effect.route.last() else {
            return (self.sixes == FORFEITING_SIXES).then(|| "forfeits the third six".into());
        };
        let captures = |capture: Capture| format!("captures player {}", capture.owner);
        let earns_bonus = effect.capture.is_some() || end == self.rules.board.house();
        let remarks = [
            effect.for_partner.then(|| format!("moves for player {}", self.owner())),
            effect.bounce.then(|| format!("bounces back to {end}")),
            (end == self.rules().board.house()).then(|| "into the house".into()),
            effect.capture.map(captures),
            effect.second_capture.map(captures),
            self.rules.is_star(end).then(|| "is safe there".into()),
            (self.rules.bonus && earns_bonus && effect.again).then(|| "earns another roll".into()),
        ];
        let remark = text::join(remarks.iter().flatten(), " and ").to_string();
        Some(remark).filter(|remark| !remark.is_empty())
    }
}
