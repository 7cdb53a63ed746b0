//! The guide to draughts, the remarks on its moves, and the colours of its diagram.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Player, text,
    text_ui::{Guide, Ink, TextUi},
};

use crate::{game::Draughts, moves::Move, piece::Color, square::Square, view::View};

impl TextUi for Draughts {
    const GUIDE: Guide = Guide::NUMBERED.with_sides();

    fn remark(&self, mv: Move) -> Option<String> {
        let effect = self.effect(mv).ok()?;
        let takes = mv.is_capture().then(|| format!("takes {}", text::join(effect.captures, ", ")));
        let crowned = effect.crowned_on.map(|square| format!("is crowned on {square}"));
        takes.into_iter().chain(crowned).reduce(|first, second| format!("{first} and {second}"))
    }

    fn arrange(&self, moves: &mut [Move]) {
        let variant = self.board().variant();
        let place = |square| Square::all(variant).position(|other| other == square);
        moves.sort_by_cached_key(|mv| (place(mv.from()), place(mv.to())));
    }

    fn diagram(view: &View, side: Player) -> String {
        Color::of(side).map_or_else(|| view.to_string(), |side| view.diagram(side).to_string())
    }

    fn inks(view: &View, row: usize, line: &str) -> Option<Vec<Ink>> {
        let size = usize::from(view.position.variant().size());
        let square = |column: usize, shown: char| {
            let white = match shown {
                'w' | 'W' => Some(true),
                'b' | 'B' => Some(false),
                _ => None,
            };
            let file = column / 2;
            (file < size).then_some(Ink::Square { dark: file % 2 != row % 2, white })
        };
        (row < size).then(|| Ink::of_line(line, square))
    }
}
