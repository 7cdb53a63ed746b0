//! A game as text, for a terminal or a chat. Nothing here decides what is legal.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use crate::{Game, Player};

/// A game in a terminal: its diagram, and its list of moves. Every method has a default.
#[doc(alias("ascii", "render_text"))]
pub trait TextUi: Game {
    /// What a terminal must know of its diagram.
    const GUIDE: Guide = Guide::NUMBERED;

    /// What the legal move `mv` does that its text does not say. Everyone may read it.
    fn remark(&self, mv: Self::Move) -> Option<String> {
        let _ = mv;
        None
    }

    /// Puts the legal `moves` in the order in which people look for them.
    fn arrange(&self, moves: &mut [Self::Move]) {
        let _ = moves;
    }

    /// The table as text, for someone who sits where `side` does.
    fn diagram(view: &Self::View, side: Player) -> String {
        let _ = side;
        view.to_string()
    }

    /// What each character of a `line` of the [`diagram`](Self::diagram) stands for, if that line
    /// is part of a board. `row` is the line's number, from 0.
    fn inks(view: &Self::View, row: usize, line: &str) -> Option<Vec<Ink>> {
        let _ = (view, row, line);
        None
    }
}

/// What a terminal must know of a game's diagram. Its help is in the game's catalogues, under the keys
/// `GAME-terminal-about`, `GAME-terminal-moves` and `GAME-terminal-declarations`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Guide {
    /// Whether the diagram calls the players by their sides, such as white, and not by their numbers.
    pub has_sides: bool,
    /// What a hand holds, such as `card`, in the games that hide one.
    pub hidden: Option<&'static str>,
}

impl Guide {
    /// The guide to a game that hides nothing, and numbers its players.
    pub const NUMBERED: Self = Self { has_sides: false, hidden: None };

    /// This guide for a game whose players are called by their sides.
    #[must_use]
    pub const fn with_sides(self) -> Self {
        Self { has_sides: true, ..self }
    }

    /// This guide for a game whose hidden hands hold such a `thing`.
    #[must_use]
    pub const fn with_hidden(self, thing: &'static str) -> Self {
        Self { hidden: Some(thing), ..self }
    }
}

/// What a character of a diagram stands for. A terminal gives each a colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Ink {
    /// Nothing in particular.
    Plain,
    /// The lines and empty places of a board.
    Faint,
    /// Something that should stand out.
    Strong,
    /// A piece or a place of this player.
    Player(Player),
    /// A piece of this player, on a board whose places have the players' colours too.
    Token(Player),
    /// Part of a square of a chequered board.
    Square {
        /// Whether the square is dark.
        dark: bool,
        /// Whether the man on it is white, if the character is a man.
        white: Option<bool>,
    },
}

impl Ink {
    /// What `ink` gives for each character of `line` and its column.
    pub fn of_line(line: &str, ink: impl Fn(usize, char) -> Option<Self>) -> Vec<Self> {
        line.chars().enumerate().map(|(column, c)| ink(column, c).unwrap_or(Self::Plain)).collect()
    }
}
