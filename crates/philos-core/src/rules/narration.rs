//! Telling a game in words, for a terminal, a chat or a screen reader. Nothing here decides what is
//! legal.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

use crate::{
    Event, Game, Player, Secret,
    cards::{Card, Dealt},
};

/// A game that can explain itself, and say what its events come to. Only the guide is needed.
pub trait Narrate: Game {
    /// What a newcomer is told.
    const GUIDE: Guide;

    /// What the legal move `mv` does that its text does not say. Everyone may read it.
    fn remark(&self, mv: Self::Move) -> Option<String> {
        let _ = mv;
        None
    }

    /// Puts the legal `moves` in the order in which people look for them.
    fn arrange(&self, moves: &mut [Self::Move]) {
        let _ = moves;
    }

    /// The news of an event that no player made, asked of the state before it.
    fn tell(&self, seen: Self::Seen) -> News {
        News::Note(seen.to_string())
    }

    /// How the last finished round came out, in a game of rounds.
    fn round_result(view: &Self::View) -> Option<String> {
        let _ = view;
        None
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

/// A way to type a move or a declaration, and what that means.
pub type Form = (&'static str, &'static str);

/// What a newcomer is told about a game.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Guide {
    /// What the game is about, and how to read its diagram.
    pub about: &'static str,
    /// The forms of its moves.
    pub moves: &'static [Form],
    /// The forms of the declarations that are its own, without the player's number.
    pub declarations: &'static [Form],
    /// What the players are called, where the diagram does not number them.
    pub sides: &'static [&'static str],
    /// What a hand holds, such as `card`, in the games that hide one.
    pub hidden: Option<&'static str>,
    /// What a round is called.
    pub round: &'static str,
}

impl Guide {
    /// The forms of the declarations that many games share.
    pub const SHARED_DECLARATIONS: &[Form] = &[
        ("resign", "give up the whole game"),
        ("offer", "offer a draw"),
        ("accept", "accept the draw that is offered"),
        ("decline", "turn that draw down"),
    ];

    /// The guide to a game that hides nothing, and numbers its players.
    pub const fn new(about: &'static str, moves: &'static [Form]) -> Self {
        Self { about, moves, declarations: &[], sides: &[], hidden: None, round: "round" }
    }

    /// This guide with the game's own `declarations`.
    #[must_use]
    pub const fn with_declarations(self, declarations: &'static [Form]) -> Self {
        Self { declarations, ..self }
    }

    /// This guide with names for the players.
    #[must_use]
    pub const fn with_sides(self, sides: &'static [&'static str]) -> Self {
        Self { sides, ..self }
    }

    /// This guide for a game whose hidden hands hold such a `thing`.
    #[must_use]
    pub const fn with_hidden(self, thing: &'static str) -> Self {
        Self { hidden: Some(thing), ..self }
    }

    /// This guide with another word for a round.
    #[must_use]
    pub const fn with_round(self, round: &'static str) -> Self {
        Self { round, ..self }
    }

    /// What `player` is called: `white`, or `player 2`.
    pub fn name(&self, player: Player) -> String {
        (self.sides.get(player.index()))
            .map_or_else(|| alloc::format!("player {player}"), |&side| side.into())
    }
}

/// Where a card or a tile is dealt to.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Place {
    /// A player's hand.
    Hand(Player),
    /// The part of the table with this name, such as `the board`.
    Table(&'static str),
}

/// One thing that has happened, in a few words.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum News {
    /// A player moved, declared or rolled.
    Act(Player, String),
    /// What came of that player's move.
    Outcome(Player, String),
    /// One card or tile was dealt. It is `None` if it is hidden.
    Deal(Place, Option<String>),
    /// Anything else.
    Note(String),
    /// How a round came out.
    Result(String),
}

impl News {
    /// The news that `player` gets a card or a tile.
    pub fn to_hand(player: Player, what: Secret<impl Display>) -> Self {
        Self::Deal(Place::Hand(player), what.0.map(|known| known.to_string()))
    }

    /// The news that a card is turned up at the `place` of that name.
    pub fn face_up(place: &'static str, card: Card) -> Self {
        Self::Deal(Place::Table(place), Some(card.to_string()))
    }

    /// The news of an event in a game whose cards go to a hand or on to the pile.
    pub fn of_dealt(seen: Event<impl Display, Dealt<Secret<Card>>, impl Display>) -> Self {
        match seen {
            Event::Chance(Dealt::To(player, card)) => Self::to_hand(player, card),
            Event::Chance(Dealt::Up(card)) => Self::face_up("the pile", card),
            other => Self::Note(other.to_string()),
        }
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
