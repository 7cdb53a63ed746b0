//! What a newcomer is told of the game, and how its events are put into words.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Game, Player,
    narration::{Guide, Ink, Narrate},
};

use crate::{Chess, Color, Move, View};

impl Narrate for Chess {
    const GUIDE: Guide = Guide::new(
        "Checkmate the enemy king. Capitals are White's men, and small letters Black's: \
         K king, Q queen, R rook, B bishop, N knight, P pawn.",
        &[
            ("e4, Nf3, Bxe5", "a move in algebraic notation"),
            ("e2e4, g1-f3", "or by its two squares"),
            ("O-O, O-O-O", "castle on the king's side, or on the queen's"),
            ("e8=Q", "promote a pawn"),
        ],
    )
    .with_sides(&["white", "black"])
    .with_declarations(&[(
        "claim [MOVE]",
        "claim a draw by repetition or fifty moves, now or with MOVE",
    )]);

    fn diagram(view: &View, side: Player) -> String {
        view.diagram(Color::of(side).unwrap_or(Color::White)).to_string()
    }

    fn inks(_: &View, row: usize, line: &str) -> Option<Vec<Ink>> {
        // A square is a blank and a letter, after the two columns of the rank's number.
        (row < 8).then(|| {
            Ink::of_line(line, |column, c| {
                let white = c.is_ascii_alphabetic().then_some(c.is_ascii_uppercase());
                (column >= 2)
                    .then_some(Ink::Square { dark: (row + column / 2).is_multiple_of(2), white })
            })
        })
    }

    fn arrange(&self, moves: &mut [Move]) {
        moves.sort_by_cached_key(|&mv| {
            let text = self.notate(mv).to_string();
            (text.starts_with(char::is_uppercase), text)
        });
    }
}
