//! The game on a screen.

mod board;
mod clicks;
mod men;
mod messages;
mod report;
mod sides;

use alloc::vec::Vec;

use philos_core::Player;
use philos_scene::{Canvas, Change, Click, Happening, Message, PlayerColor, Screen, shared};

use self::clicks::Input;
use crate::{Color, Ending, Illegal, Morris, Move, View};

impl Screen for Morris {
    type Input = Input;

    const CATALOGUES: &[(&str, &str)] =
        &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

    fn draw(&self, view: &View, input: &Input, canvas: &mut Canvas<'_>) {
        let layout = canvas.duel_layout();
        board::draw(self, view, input, layout.board, canvas);
        sides::draw(&view.position, input, &layout, canvas);
        canvas.prompt(input.prompt(&view.position));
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
        shared::side(player, self.player_color(player))
    }

    fn player_color(&self, player: Player) -> PlayerColor {
        Color::of(player).map_or(PlayerColor::Black, men::player_color)
    }
}
