//! The game on a screen.

mod words;

use alloc::vec::Vec;

use philos_core::{Player, board};
use philos_scene::{
    Canvas, Change, Click, Happening, Jumping, Message, PlayerColor, Screen, message, shared,
};

use crate::{Checkers, Color, Ending, Illegal, Move, Role, Square, View};

impl Screen for Checkers {
    /// The piece that is picked, and each square on which it has landed.
    type Input = Vec<Square>;

    const CATALOGUES: &[(&str, &str)] =
        &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

    fn draw(&self, view: &View, route: &Vec<Square>, canvas: &mut Canvas<'_>) {
        let note = |player| (view.offer == Some(player)).then(|| message!("board-offers-draw"));
        self.draw_board(route, canvas, note);
    }

    fn on_click(
        &self,
        _: &View,
        route: &mut Vec<Square>,
        click: Click,
    ) -> Result<Option<Move>, Message> {
        self.click_square(route, click)
    }

    fn report(change: &Change<'_, Self>, happenings: &mut Vec<Happening>) {
        Self::report_move(change, happenings);
    }

    fn refusal_message(illegal: &Illegal) -> Message {
        words::refusal(*illegal)
    }

    fn ending_message(ending: &Ending) -> Message {
        words::ending(*ending)
    }

    fn side(&self, player: Player) -> Message {
        shared::side(player, self.player_color(player))
    }

    fn player_color(&self, player: Player) -> PlayerColor {
        if player == Color::Black.player() { PlayerColor::Black } else { PlayerColor::White }
    }
}

impl Jumping for Checkers {
    fn size(&self) -> u8 {
        8
    }

    fn square(&self, file: u8, rank: u8) -> Option<Square> {
        let (file, rank) =
            (board::File::from_index(file.into())?, board::Rank::from_index(rank.into())?);
        Square::from_coordinates(board::Square::new(file, rank))
    }

    fn coordinates(square: Square) -> (u8, u8) {
        (square.coordinates().file() as u8, square.coordinates().rank() as u8)
    }

    fn piece(&self, square: Square) -> Option<(Player, bool)> {
        self.board().piece_at(square).map(|piece| (piece.color.player(), piece.role == Role::King))
    }

    fn crowned_on(&self, mv: Move) -> Option<Square> {
        self.board().effect(mv).crowns.then(|| mv.to())
    }
}
