//! The state in which a record's game began.

use super::{Cause, Line, Record, RecordError};
use crate::{
    Game,
    text::{self, Excerpt},
};

/// The position of a record that leaves out its start.
const LEFT_OUT: &str = "?";

impl Record {
    /// The state in which the game began.
    ///
    /// # Errors
    /// If the record is of another game, its options or position are wrong, or it leaves out the
    /// start.
    pub fn start<G: Game>(&self) -> Result<G, RecordError> {
        let rules = self.rules_of::<G>()?;
        match &self.position {
            Some(line) if !self.has_start() => Err(RecordError::new(line.number, Cause::NoStart)),
            Some(Line { text, number }) => G::from_position(rules, text)
                .map_err(|error| RecordError::new(*number, Cause::Position(error))),
            None => G::new(rules)
                .map_err(|error| RecordError::new(self.rules.number, Cause::Rules(error))),
        }
    }

    /// Whether it tells its start. That of a [`Table::from_state`](crate::Table::from_state) may
    /// not, and says `position ?`.
    pub fn has_start(&self) -> bool {
        self.position() != Some(LEFT_OUT)
    }

    /// Whether `start` is all told by its options and its position's text.
    pub(crate) fn can_tell<G: Game>(start: &G) -> bool {
        Self::of(start, []).start().is_ok_and(|read: G| read == *start)
    }

    pub(crate) fn without_start(self) -> Self {
        Self { position: Some(Line { text: LEFT_OUT.into(), number: 0 }), ..self }
    }

    /// Compares `start` with as much of it as the record tells.
    pub(crate) fn check_start<G: Game>(&self, start: &G) -> Result<(), RecordError> {
        let differing = if self.rules_of::<G>()? != *start.rules() {
            &self.rules
        } else if self.has_start() && self.start::<G>()? != *start {
            self.position.as_ref().unwrap_or(&self.game)
        } else {
            return Ok(());
        };
        Err(RecordError::new(differing.number, Cause::OtherStart))
    }

    fn rules_of<G: Game>(&self) -> Result<G::Rules, RecordError> {
        if !text::is_game_name(self.game(), G::NAME) {
            let cause = Cause::OtherGame { found: Excerpt::new(self.game()), expected: G::NAME };
            return Err(RecordError::new(self.game.number, cause));
        }
        (self.rules().parse())
            .map_err(|error| RecordError::new(self.rules.number, Cause::Rules(error)))
    }
}
