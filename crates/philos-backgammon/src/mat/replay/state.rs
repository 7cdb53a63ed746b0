use alloc::vec::Vec;
use core::fmt;

use philos_core::{EventOf, Game, Player, Viewer, import::Warnings};

use crate::{
    Backgammon, View,
    mat::{action::Action, error::Fault, transcript::GameText},
};

/// One game of a file, as far as it has been played.
pub(in crate::mat) struct Replay<'a> {
    pub(in crate::mat) game: Backgammon,
    pub(in crate::mat) events: Vec<EventOf<Backgammon>>,
    pub(in crate::mat) warnings: Warnings,
    /// The line that is being played, and its row's number.
    pub(in crate::mat) place: (u64, Option<u32>),
    /// The highest value of the cube that was reached or offered.
    pub(in crate::mat) highest_cube: u16,
    /// Whether a double was refused for its value.
    pub(in crate::mat) is_misvalued: bool,
    /// The player who is said to give up the whole match, and on which line.
    pub(in crate::mat) leaver: Option<(Player, u64)>,
    pub(super) text: &'a GameText,
    /// The score before the game.
    pub(super) before: [i64; 2],
    /// The score after it, if a next game's heading tells that.
    pub(super) after: Option<[i64; 2]>,
    /// How many automatic doubles it is played with.
    pub(super) automatic: u8,
    /// The actions so far that tell how it ended, each with its line.
    pub(super) endings: Vec<(u64, &'a Action)>,
    /// The line of the latest play.
    pub(super) last_play: u64,
}

impl<'a> Replay<'a> {
    pub(in crate::mat) fn new(
        game: &Backgammon,
        text: &'a GameText,
        next: Option<&GameText>,
        automatic: u8,
    ) -> Self {
        let heading = next.and_then(GameText::heading);
        Self {
            game: game.clone(),
            events: Vec::new(),
            warnings: Warnings::default(),
            place: (text.line, None),
            highest_cube: 1,
            is_misvalued: false,
            leaver: None,
            text,
            before: totals(game),
            after: heading.map(|(_, sides)| sides.each_ref().map(|side| side.1.into())),
            automatic,
            endings: Vec::new(),
            last_play: 0,
        }
    }

    /// Whether the game has been scored.
    pub(in crate::mat) fn is_decided(&self) -> bool {
        self.totals() != self.before
    }

    /// Whether the score is what the next game's heading says.
    pub(in crate::mat) fn agrees_with_next(&self) -> bool {
        self.after.is_none_or(|after| after == self.totals())
    }

    pub(super) fn totals(&self) -> [i64; 2] {
        totals(&self.game)
    }

    pub(super) fn view(&self) -> View {
        self.game.view(Viewer::All)
    }

    /// Applies an `event` that `text` stands for.
    pub(super) fn apply(&mut self, event: EventOf<Backgammon>, text: &str) -> Result<(), Fault> {
        self.game = self.game.apply(event).map_err(|illegal| Fault::action(text, illegal))?;
        self.events.push(event);
        let View { cube, phase, .. } = self.view();
        self.highest_cube = self.highest_cube.max(cube.value << u8::from(phase.is_cube_offered()));
        Ok(())
    }

    pub(super) fn warn(&mut self, message: impl fmt::Display) {
        self.warnings.add(self.place.0, message);
    }
}

fn totals(game: &Backgammon) -> [i64; 2] {
    [0, 1].map(|seat| game.scores()[seat])
}
