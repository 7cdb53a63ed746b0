//! Entering a turn: the piece, the square that it moves to if it does, and its victim if it captures.

use philos_core::{Game, List, draft::Clickable};
use philos_scene::{Id, Message, message};

use super::messages::refusal;
use crate::{Bitboard, Carbomorphozis, Move, Phase, Square};

/// The button that ends a turn without the capture that is open.
pub(super) const DONE: &str = "done";

/// A turn that is partly entered.
#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
pub struct Input(List<Square, 2>);

impl Input {
    /// The square of the piece that is picked up.
    pub(super) fn source(&self) -> Option<Square> {
        self.0.first().copied()
    }

    /// Where that piece has moved to, and may still capture from.
    pub(super) fn stop(&self) -> Option<Square> {
        self.0.get(1).copied()
    }

    /// The squares with which a turn can begin, and those that lead on from the clicks so far.
    pub(super) fn choices(&self, game: &Carbomorphozis) -> [Bitboard; 2] {
        let moves = game.moves();
        let begun = moves.iter().filter(|&&mv| {
            self.0.iter().enumerate().all(|(index, &square)| game.click(mv, index) == Some(square))
        });
        [
            moves.iter().filter_map(|&mv| game.click(mv, 0)).collect(),
            begun.filter_map(|&mv| game.click(mv, self.0.len())).collect(),
        ]
    }

    pub(super) fn click(&mut self, game: &Carbomorphozis, id: Id) -> Result<Option<Move>, Message> {
        let square = id.after::<Square>("");
        let ends_turn = self.stop().is_some() && (id == DONE || square == self.stop());
        let is_own =
            square.and_then(|it| game.piece_at(it)).is_some_and(|it| it.owner == game.player);
        if game.phase == Phase::Play && is_own && self.stop().is_none() && self.0.pop() == square {
            return Ok(None);
        }
        let next = match square {
            _ if ends_turn => None,
            Some(square) => Some(square),
            None => return Err(message!("carbomorphozis-refused-no-square")),
        };
        let mut draft = game.draft();
        self.0.into_iter().chain(next).try_for_each(|click| draft.push(click)).map_err(refusal)?;
        if ends_turn || draft.choices().next().is_none() {
            return Ok(draft.finish());
        }
        self.0 = draft.clicks().iter().copied().collect();
        Ok(None)
    }
}
