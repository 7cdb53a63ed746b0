//! From clicks to a move.

use philos_core::{Event, Game, List, Player};
use philos_scene::{Id, Message, message};

use super::{ids, messages::refusal};
use crate::{Backgammon, Draft, Illegal, Move, Play, Point, Step};

/// The targets that are neither a point nor the text of a move.
pub(super) const CUBE: &str = "cube";
pub(super) const DICE: &str = "dice";
pub(super) const DONE: &str = "done";

/// A play that is partly entered.
#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
pub struct Input {
    steps: List<Step, 4>,
    /// The place whose top checker is picked up.
    pub(super) held: Option<Point>,
}

impl Input {
    /// The draft after its steps, as far as `game` allows them.
    pub(super) fn draft(&self, game: &Backgammon) -> Draft {
        let mut draft = game.draft();
        let _ = self.steps.iter().try_for_each(|&step| draft.push(step));
        draft
    }

    pub(super) fn click(
        &mut self,
        game: &Backgammon,
        mover: Player,
        id: Id,
    ) -> Result<Option<Move>, Message> {
        let checked = |mv| game.check(Event::Move(mv)).map(|()| Some(mv)).map_err(refusal);
        let word = Move::WORDS.iter().find(|(_, word)| id == *word).map(|&(mv, _)| mv);
        let (is_dice, point) = (id.as_str().starts_with(DICE), ids::point(id, mover));
        if let Some(mv) = word.or((id == CUBE).then_some(Move::Double)) {
            checked(mv)
        } else if game.roll().is_none() {
            // The rules say what is due instead of a play.
            checked(Play::PASS.into())
        } else if is_dice || id == DONE {
            let play = self.draft(game).finish();
            play.map(Some).ok_or_else(|| message!("backgammon-refused-unfinished"))
        } else {
            let point = point.ok_or_else(|| message!("refused-no-target"))?;
            self.touch(self.draft(game), point).map(|()| None).map_err(refusal)
        }
    }

    /// Picks a checker up from `point`, or puts the held one down there.
    fn touch(&mut self, mut draft: Draft, point: Point) -> Result<(), Illegal> {
        if let Some(from) = self.held.take() {
            if from == point {
                return Ok(());
            }
            match draft.push_span(from, point) {
                Ok(()) => {
                    self.steps = draft.steps().iter().copied().collect();
                    return Ok(());
                }
                Err(why) if point == Point::OFF || draft.board().mover().count(point) == 0 => {
                    return Err(why);
                }
                Err(_) => {}
            }
        }
        draft.targets(point)?;
        self.held = Some(point);
        Ok(())
    }
}
