//! Entering a move click by click, so that a screen needs no rules of its own.

use crate::{Game, List, Text};

/// No move takes more clicks. A king in draughts may be picked up, and then land 20 times.
const MAX_CLICKS: usize = 21;

/// A game whose every move is a sequence of up to 21 clicks, and no two legal moves the same one.
pub trait Clickable: Game {
    /// What is clicked, such as a square.
    type Click: Text;

    /// Click number `index`, from 0, of the legal move `mv`; `None` past its last.
    fn click(&self, mv: Self::Move, index: usize) -> Option<Self::Click>;

    /// The rule that forbids `click` after those `entered`. They begin some legal move or are
    /// none, and with `click` they begin no legal move.
    fn refuse_click(&self, entered: &[Self::Click], click: Self::Click) -> Self::Illegal;
}

/// A move that is being entered. Whatever it accepts can be completed to a legal move.
#[derive(Clone, Debug)]
#[doc(alias("MoveBuilder", "PartialMove"))]
pub struct Draft<G: Clickable> {
    game: G,
    moves: G::Moves,
    clicks: List<G::Click, MAX_CLICKS>,
}

impl<G: Clickable> Draft<G> {
    /// A move in `game`, before the first click.
    pub fn new(game: &G) -> Self {
        Self { game: game.clone(), moves: game.moves(), clicks: List::new() }
    }

    /// The clicks so far.
    pub fn clicks(&self) -> &[G::Click] {
        &self.clicks
    }

    /// The legal moves that begin with the clicks so far.
    pub fn candidates(&self) -> impl Iterator<Item = G::Move> + Clone {
        self.moves.iter().copied().filter(|&mv| {
            let mut entered = self.clicks.iter().enumerate();
            entered.all(|(index, &click)| self.game.click(mv, index) == Some(click))
        })
    }

    /// What may be clicked next, each once.
    pub fn choices(&self) -> impl Iterator<Item = G::Click> + Clone {
        let next = self.candidates().filter_map(|mv| self.game.click(mv, self.clicks.len()));
        next.clone().enumerate().filter_map(move |(index, click)| {
            next.clone().take(index).all(|earlier| earlier != click).then_some(click)
        })
    }

    /// Adds a click.
    ///
    /// # Errors
    /// The rule that it breaks, unless it is among the [`choices`](Self::choices). The draft then
    /// stays as it was.
    pub fn push(&mut self, click: G::Click) -> Result<(), G::Illegal> {
        if !self.candidates().any(|mv| self.game.click(mv, self.clicks.len()) == Some(click)) {
            return Err(self.game.refuse_click(&self.clicks, click));
        }
        self.clicks.push(click);
        Ok(())
    }

    /// Takes the last click back.
    pub fn pop(&mut self) -> Option<G::Click> {
        self.clicks.pop()
    }

    /// The move, if the clicks so far are a whole one. Where a move may go on but need not, there
    /// are still [`choices`](Self::choices).
    pub fn finish(&self) -> Option<G::Move> {
        self.candidates().find(|&mv| self.game.click(mv, self.clicks.len()).is_none())
    }
}
