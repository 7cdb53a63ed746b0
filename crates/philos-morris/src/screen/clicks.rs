//! Entering a turn: the man, the point that it goes to, and after a mill the man to remove.

use philos_core::{Game, List, draft::Clickable};
use philos_scene::{Id, Message, message};

use super::{men, messages::refusal};
use crate::{Morris, Move, Point, Points, Position};

/// A turn that is partly entered.
#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
pub struct Input {
    /// Whether a man is picked up from the hand. Placing does not need that, but dragging does it.
    holds_man: bool,
    points: List<Point, 2>,
}

impl Input {
    pub(super) fn holds_man(&self) -> bool {
        self.holds_man
    }

    /// The man on the board that is picked up.
    pub(super) fn source(&self, position: &Position) -> Option<Point> {
        self.points.first().copied().filter(|_| !position.is_placing())
    }

    /// The move that has closed a mill, and waits for its removal.
    pub(super) fn arrival(&self, position: &Position) -> Option<Move> {
        match (position.is_placing(), &self.points[..]) {
            (true, &[to]) => Some(Move::place(to)),
            (false, &[from, to]) => Some(Move::new(from, to)),
            _ => None,
        }
    }

    /// The points that may be clicked: those that lead on, and the men to pick up instead.
    pub(super) fn choices(&self, game: &Morris) -> Points {
        let may_change = self.arrival(game.board()).is_none();
        let next = |mv: Move| {
            let mut entered = self.points.iter().enumerate();
            if entered.all(|(index, &point)| game.click(mv, index) == Some(point)) {
                [game.click(mv, self.points.len()), mv.from().filter(|_| may_change)]
            } else {
                [None, mv.from().filter(|_| may_change)]
            }
        };
        game.moves().iter().copied().flat_map(next).flatten().collect()
    }

    /// What a click on `point` does, if that is among the choices.
    pub(super) fn label(&self, position: &Position, point: Point) -> Message {
        match (self.source(position), position.piece_at(point)) {
            _ if self.arrival(position).is_some() => message!("morris-target-take", point),
            (Some(from), _) if from == point => message!("morris-target-put-down"),
            (_, Some(_)) => message!("morris-target-pick-up", point),
            (Some(_), None) => message!("morris-target-move", point),
            (None, None) => message!("morris-target-place", point),
        }
    }

    pub(super) fn prompt(&self, position: &Position) -> Message {
        match (self.source(position), men::flies(position, position.turn())) {
            _ if self.arrival(position).is_some() => message!("morris-prompt-take"),
            _ if position.is_placing() => message!("morris-prompt-place"),
            (None, _) => message!("morris-prompt-pick-up"),
            (Some(_), false) => message!("morris-prompt-move"),
            (Some(_), true) => message!("morris-prompt-fly"),
        }
    }

    pub(super) fn click(&mut self, game: &Morris, id: Id) -> Result<Option<Move>, Message> {
        let position = game.board();
        if self.points.is_empty() && Some(id) == men::next_in_hand(position, position.turn()) {
            self.holds_man = !self.holds_man;
            return Ok(None);
        }
        let point = id.after("").ok_or_else(|| message!("morris-refused-no-point"))?;
        let is_own = position.piece_at(point) == Some(position.turn());
        if is_own && self.arrival(position).is_none() && self.points.pop() == Some(point) {
            return Ok(None);
        }
        let mut draft = game.draft();
        let mut clicks = self.points.into_iter().chain([point]);
        clicks.try_for_each(|click| draft.push(click)).map_err(refusal)?;
        let whole = draft.finish();
        if whole.is_none() {
            *self = Self { holds_man: false, points: draft.clicks().iter().copied().collect() };
        }
        Ok(whole)
    }
}
