//! How each game is shown and explained. Nothing here decides what is legal.

mod boards;
mod hands;
mod races;
mod sticks;

use philos::{Builtin, Game, Player, Seed, Visitor};

use super::{
    host::{self, Host, Origin},
    news::Item,
    paint,
};
use crate::Outcome;

/// What a newcomer is told about a game.
#[derive(Clone, Copy)]
pub(super) struct Guide {
    /// What the game is about, and how to read its diagram.
    pub(super) about: &'static str,
    /// Each form of move, and what it means.
    pub(super) moves: &'static [(&'static str, &'static str)],
    /// What the players are called, where the diagram does not number them.
    pub(super) sides: &'static [&'static str],
    /// What a hand holds, in the games that hide one.
    pub(super) hidden: Option<&'static str>,
}

impl Guide {
    /// A game that hides nothing, and numbers its players.
    const OPEN: Self = Self { about: "", moves: &[], sides: &[], hidden: None };

    pub(super) fn name(&self, player: Player) -> String {
        self.sides
            .get(player.index())
            .map_or_else(|| format!("player {player}"), |&side| side.into())
    }
}

pub(super) trait Manner: Builtin {
    const GUIDE: Guide;

    /// The view in colour, for someone who sits where `side` does.
    fn draw(view: &Self::View, side: Player) -> String {
        let _ = side;
        paint::diagram(view, |_, _| None)
    }

    /// What a legal move does that its text does not say. Everyone may read it.
    fn remark(&self, mv: Self::Move) -> Option<String> {
        let _ = mv;
        None
    }

    /// Puts the legal moves in the order in which people look for them.
    fn arrange(&self, moves: &mut [Self::Move]) {
        let _ = moves;
    }

    /// The news of an event that no player made, asked of the state before it.
    fn tell(&self, seen: Self::Seen) -> Vec<Item> {
        vec![Item::Note(seen.to_string())]
    }
}

struct Name;

impl Visitor for Name {
    type Output = &'static str;

    fn visit<G: Builtin>(self) -> &'static str {
        G::NAME
    }
}

/// Opens a table of the game with that `name`.
pub(super) fn open(name: &str, origin: Origin<'_>, seed: Seed) -> Outcome<Box<dyn Host>> {
    macro_rules! one_of {
        ($($module:ident::$game:ident),+) => {
            match philos::with_game(name, Name)? {
                $(philos::$module::$game::NAME => host::open::<philos::$module::$game>(origin, seed),)+
                other => Err(format!("{other} cannot be played in the terminal").into()),
            }
        };
    }
    one_of!(
        chess::Chess,
        checkers::Checkers,
        morris::Morris,
        carbomorphozis::Carbomorphozis,
        backgammon::Backgammon,
        ludo::Ludo,
        dominoes::Dominoes,
        maumau::MauMau,
        rummy::Rummy,
        poker::Poker,
        mikado::Mikado
    )
}
