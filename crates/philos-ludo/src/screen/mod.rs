//! The game on a screen.

mod board;
mod clicks;
mod grid;
mod messages;
mod places;
mod report;
mod seats;
mod tokens;

use alloc::vec::Vec;

use philos_core::Player;
use philos_scene::{Canvas, Change, Click, Happening, Message, Screen, message};

use self::{clicks::Input, grid::Grid};
use crate::{Ending, Illegal, Ludo, Move, View};

impl Screen for Ludo {
    type Input = Input;

    const CATALOGUES: &[(&str, &str)] =
        &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

    fn draw(&self, view: &View, input: &Input, canvas: &mut Canvas<'_>) {
        let grid = Grid::new(&view.rules, canvas);
        let offers = if canvas.can_move() { input.offers(self) } else { Vec::new() };
        board::draw(&grid, canvas);
        seats::draw(self, view, &grid, canvas);
        tokens::draw(view, &grid, input, &offers, canvas);
        if canvas.can_move() {
            input.add_targets(self, &grid, &offers, canvas);
        }
    }

    fn on_click(&self, _: &View, input: &mut Input, click: Click) -> Result<Option<Move>, Message> {
        input.click(self, click.id)
    }

    fn report(change: &Change<'_, Self>, happenings: &mut Vec<Happening>) {
        report::report(change, happenings);
    }

    fn refusal_message(illegal: &Illegal) -> Message {
        messages::refusal(*illegal)
    }

    fn ending_message(ending: &Ending) -> Message {
        messages::ending(*ending)
    }

    fn side(&self, player: Player) -> Message {
        match player.0 {
            0 => message!("side-red"),
            1 => message!("side-green"),
            2 => message!("side-yellow"),
            _ => message!("side-blue"),
        }
    }
}
