//! The screen of checkers and draughts.

mod draw;
mod entry;
mod report;

use alloc::vec::Vec;

use philos_core::{Event, EventOf, Game, Player, draft::Clickable};

use super::game::{Change, Screen};
use crate::{
    canvas::Canvas,
    picture::{happening::Happening, scene::Click, thing::Thing},
    words::message::Message,
};

/// A game of the checkers family: men and kings step and jump along the dark diagonals of a
/// [`Chequerboard`](crate::Chequerboard). The game tells of its board, and its [`Screen`] calls
/// [`draw_board`](Self::draw_board), [`click_square`](Self::click_square) and
/// [`report_move`](Self::report_move).
///
/// A move is entered by its route: the piece, and each square on which it lands. The last square
/// alone will do where only one move ends there.
pub trait Jumping: Screen + Clickable {
    /// How many squares, light and dark, lie along a side of the board.
    fn size(&self) -> u8;

    /// The dark square at a `file` and a `rank`, which count from 0 at White's left corner.
    fn square(&self, file: u8, rank: u8) -> Option<Self::Click>;

    /// The file and the rank of a `square`.
    fn coordinates(square: Self::Click) -> (u8, u8);

    /// Whose piece stands on a `square`, and whether it is a king.
    fn piece(&self, square: Self::Click) -> Option<(Player, bool)>;

    /// The square on which the legal move `mv` crowns a man, if it does.
    fn crowned_on(&self, mv: Self::Move) -> Option<Self::Click>;

    /// The legal `moves` that have a route which begins with these `squares`. A game in which one
    /// move may have several routes writes its own.
    fn moves_by(&self, squares: &[Self::Click], moves: &[Self::Move]) -> Vec<Self::Move> {
        let fits =
            |&mv: &Self::Move| route(self, mv).take(squares.len()).eq(squares.iter().copied());
        moves.iter().copied().filter(fits).collect()
    }

    /// Draws the game with the squares that have been `entered`. `note` gives what a player's plate
    /// says in place of the number of their pieces.
    fn draw_board(
        &self,
        entered: &[Self::Click],
        canvas: &mut Canvas<'_>,
        note: impl Fn(Player) -> Option<Message>,
    ) {
        draw::draw(self, entered, canvas, note);
    }

    /// Takes a `click` after the squares that have been `entered`, as [`Screen::on_click`] does.
    ///
    /// # Errors
    /// Why nothing comes of it.
    fn click_square(
        &self,
        entered: &mut Vec<Self::Click>,
        click: Click,
    ) -> Result<Option<Self::Move>, Message> {
        entry::click(self, entered, click.id)
    }

    /// Adds what the event of `change` did to `happenings`, if it is a move.
    fn report_move(change: &Change<'_, Self>, happenings: &mut Vec<Happening>)
    where
        Self: Game<Seen = EventOf<Self>>,
    {
        if let (Event::Move(mv), Some(game)) = (*change.seen, change.game()) {
            report::report(&*game, mv, happenings);
        }
    }
}

/// Where `mv` starts, and each square on which it lands.
fn route<G: Jumping>(game: &G, mv: G::Move) -> impl Iterator<Item = G::Click> {
    (0..).map_while(move |index| game.click(mv, index))
}

fn squares<G: Jumping>(game: &G) -> impl Iterator<Item = G::Click> {
    let size = game.size();
    (0..size).flat_map(move |rank| (0..size).filter_map(move |file| game.square(file, rank)))
}

/// The squares of the pieces that a `route` passes over, in that order.
fn jumped<G: Jumping>(game: &G, route: &[G::Click]) -> Vec<G::Click> {
    let between = |leg: &[G::Click]| {
        let (from, to) = (G::coordinates(leg[0]), G::coordinates(leg[1]));
        let towards = |from: u8, to: u8, steps| if to > from { from + steps } else { from - steps };
        (1..from.0.abs_diff(to.0).min(from.1.abs_diff(to.1))).filter_map(move |steps| {
            game.square(towards(from.0, to.0, steps), towards(from.1, to.1, steps))
        })
    };
    let is_piece = |&square: &G::Click| square != route[0] && game.piece(square).is_some();
    route.windows(2).flat_map(between).filter(is_piece).collect()
}

fn thing<G: Jumping>(game: &G, (owner, is_king): (Player, bool)) -> Thing {
    if is_king {
        Thing::King(game.player_color(owner))
    } else {
        Thing::Man(game.player_color(owner))
    }
}

/// How many pieces `player` has, and how many fewer that is than at the start of a game, where all
/// rows but the middle two are full.
fn forces<G: Jumping>(game: &G, player: Player) -> (usize, usize) {
    let left =
        squares(game).filter_map(|at| game.piece(at)).filter(|piece| piece.0 == player).count();
    let in_a_row = usize::from(game.size() / 2);
    (left, (in_a_row * in_a_row.saturating_sub(1)).saturating_sub(left))
}
