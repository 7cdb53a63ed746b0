//! The game on a screen.

mod art;
mod clicks;
mod draw;
mod messages;
mod report;

use alloc::vec::Vec;

use philos_core::Player;
use philos_scene::{Canvas, Change, Click, Happening, Message, PlayerColor, Screen, shared};

use self::clicks::Input;
use crate::{Carbomorphozis, Ending, Illegal, Move, View};

impl Screen for Carbomorphozis {
    type Input = Input;

    const CATALOGUES: &[(&str, &str)] =
        &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

    fn draw(&self, view: &View, input: &Input, canvas: &mut Canvas<'_>) {
        draw::draw(self, view, input, canvas);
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
        art::player_color(player)
    }
}
