//! The game on a screen.

mod words;

use alloc::vec::Vec;

use philos_core::Player;
use philos_scene::{
    Canvas, Change, Click, Happening, Jumping, Message, PlayerColor, Screen, message, shared,
};

use crate::{Color, Draughts, Ending, Illegal, Move, Role, Square, View};

impl Screen for Draughts {
    /// The piece that is picked, and each square on which it has landed.
    type Input = Vec<Square>;

    const CATALOGUES: &[(&str, &str)] =
        &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

    fn draw(&self, view: &View, route: &Vec<Square>, canvas: &mut Canvas<'_>) {
        self.draw_board(route, canvas, |player| match view.countdown() {
            _ if view.offer == Some(player) => Some(message!("board-offers-draw")),
            Some((_, plies)) if player == view.position.turn().player() => {
                Some(message!("draughts-countdown", count = plies.div_ceil(2)))
            }
            _ => None,
        });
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
        if player == Color::White.player() { PlayerColor::White } else { PlayerColor::Black }
    }
}

impl Jumping for Draughts {
    fn size(&self) -> u8 {
        self.board().variant().size()
    }

    fn square(&self, file: u8, rank: u8) -> Option<Square> {
        Square::from_coordinates(self.board().variant(), file, rank)
    }

    fn coordinates(square: Square) -> (u8, u8) {
        square.coordinates()
    }

    fn piece(&self, square: Square) -> Option<(Player, bool)> {
        self.board().piece_at(square).map(|piece| (piece.color.player(), piece.role == Role::King))
    }

    fn crowned_on(&self, mv: Move) -> Option<Square> {
        self.board().effect(mv).crowned_on
    }

    /// Any route of a capture will do, and not only the listed one.
    fn moves_by(&self, squares: &[Square], moves: &[Move]) -> Vec<Move> {
        let Some((&from, landings)) = squares.split_first() else { return moves.to_vec() };
        let mut own: Vec<_> = moves.iter().copied().filter(|mv| mv.from() == from).collect();
        if !landings.is_empty() {
            let mut is_met = alloc::vec![false; own.len()];
            self.board().routes_by(from, landings, |route| {
                let listed = own.iter().position(|&mv| self.board().is_same_move(mv, route));
                listed.into_iter().for_each(|index| is_met[index] = true);
            });
            own = own
                .into_iter()
                .zip(is_met)
                .filter_map(|(mv, is_met)| is_met.then_some(mv))
                .collect();
        }
        own
    }
}
