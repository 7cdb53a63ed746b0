//! The game on a screen.

mod board;
mod clicks;
mod controls;
mod ids;
mod layout;
mod messages;
mod report;
mod score;

use alloc::vec::Vec;

use philos_core::Player;
use philos_scene::{
    Canvas, Change, Click, Happening, Message, PlayerColor, Screen, message, shared,
};

use self::{clicks::Input, layout::Plan};
use crate::{Backgammon, Declaration, Ending, Illegal, Move, Position, View};

impl Screen for Backgammon {
    type Input = Input;

    const CATALOGUES: &[(&str, &str)] =
        &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

    fn draw(&self, view: &View, input: &Input, canvas: &mut Canvas<'_>) {
        let plan = Plan::new(canvas.layout(), canvas.bottom());
        let was_given_up = matches!(view.ending, Some(Ending::Forfeit(_)));
        let result = view.last_round.filter(|_| canvas.shows_result() && !was_given_up);
        let draft = input.draft(self);
        let (mover, position): (Player, Position) = match result {
            Some(result) => (result.winner, result.position),
            None => (view.player, draft.board()),
        };
        let position = if mover.0 == 0 { position } else { position.swapped() };
        let sides = [position.mover(), position.opponent()];

        board::furniture(canvas, &plan);
        let offer = controls::Offer::new(canvas, &draft, input.held);
        board::checkers(canvas, &plan, sides, &offer);
        score::plates(canvas, &plan, view, sides);
        score::summary(canvas, &plan, view, result);
        if !canvas.shows_result() {
            controls::cube(canvas, &plan, view);
            controls::dice(canvas, &plan, view, &draft);
            controls::targets(canvas, &plan, self, view, &offer);
        }
    }

    fn on_click(
        &self,
        view: &View,
        input: &mut Input,
        click: Click,
    ) -> Result<Option<Move>, Message> {
        input.click(self, view.player, click.id)
    }

    fn report(change: &Change<'_, Self>, happenings: &mut Vec<Happening>) {
        report::report(change, happenings);
    }

    fn refusal_message(illegal: &Illegal) -> Message {
        messages::refusal(*illegal)
    }

    fn ending_message(ending: &Ending) -> Message {
        match *ending {
            Ending::Target => message!("backgammon-ending-match"),
            Ending::Rounds => message!("backgammon-ending-games"),
            other => shared::ending(other),
        }
    }

    fn declaration_label(&self, declaration: Declaration) -> Message {
        match declaration {
            Declaration::Concede(offer) => {
                message!("backgammon-declare-concede", win = messages::win(offer.win))
            }
            Declaration::Forfeit(_) => message!("backgammon-declare-resign"),
        }
    }

    fn side(&self, player: Player) -> Message {
        shared::side(player, self.player_color(player))
    }

    fn player_color(&self, player: Player) -> PlayerColor {
        ids::player_color(player)
    }
}
