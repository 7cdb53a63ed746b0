use alloc::{
    format,
    string::{String, ToString},
};
use core::fmt;

use philos_core::{
    Player,
    text::{self, Excerpt, Words},
};

use crate::{Cube, Position, View, id::Board};

/// eXtreme Gammon's comment `Set Pos=-b----E-C---eE---c-e----B-/0`: the board, on which the left
/// player has the capitals, and how often the cube was doubled.
#[derive(Clone, Copy)]
pub(super) struct SetPos {
    /// With the left player as the mover.
    pub(super) position: Position,
    /// A `-` before the doublings gives it to the left player, as GNU Backgammon reads that.
    pub(super) cube: Cube,
}

impl SetPos {
    /// The most doublings: they are one digit.
    pub(super) const MAX_DOUBLINGS: u8 = 9;

    pub(super) fn of(view: &View) -> Self {
        let position =
            if view.player == Player(0) { view.position } else { view.position.swapped() };
        Self { position, cube: view.cube }
    }

    /// `None` for any other comment.
    pub(super) fn read(comment: &str) -> Option<Result<Self, String>> {
        let (label, value) = comment.split_once('=')?;
        let mut words = Words::new(label);
        (words.accept("set") && words.accept("pos") && words.is_empty()).then(|| Self::parse(value))
    }

    fn parse(value: &str) -> Result<Self, String> {
        let expected =
            |what, found| format!("expected {what}, but found `{}`", Excerpt::<30>::new(found));
        let (board, cube) = value.split_once('/').unwrap_or((value, "0"));
        let (board, cube) = (board.trim(), cube.trim());
        // A word processor may have made one dash of two hyphens.
        let with_dashes =
            |hyphens| Board::read(&board.replace(|c| c != '-' && text::is_dash(c), hyphens));
        let position = (with_dashes("-").or_else(|| with_dashes("--")))
            .ok_or_else(|| expected("a board: 26 of `-`, A to O and a to o", board))?
            .position(true)
            .map_err(|error| error.to_string())?;

        let digit = cube.strip_prefix(text::is_dash).unwrap_or(cube);
        let doublings = (digit.parse::<u8>().ok().filter(|&count| count <= Self::MAX_DOUBLINGS))
            .ok_or_else(|| expected("the cube as a power of two, from -9 to 9", cube))?;
        let owner = (doublings > 0).then_some(Player((digit == cube).into()));
        Ok(Self { position, cube: Cube { value: 1 << doublings, owner } })
    }
}

impl fmt::Display for SetPos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.cube.owner == Some(Player(0)) { "-" } else { "" };
        write!(f, "; Set Pos={}/{sign}{}", Board::of(self.position), self.cube.value.ilog2())
    }
}
