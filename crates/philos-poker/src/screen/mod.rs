//! The game on a screen.

mod clicks;
mod controls;
mod hands;
mod ids;
mod layout;
mod middle;
mod outcome;
mod refusals;
mod report;
mod seats;
mod showdown;

use alloc::vec::Vec;

use philos_scene::{Canvas, Change, Click, Felt, Happening, Message, Screen, message, shared};

use self::{clicks::Input, layout::Plan};
use crate::{Ending, Illegal, Move, Phase, Poker, View};

impl Screen for Poker {
    type Input = Input;

    const CATALOGUES: &[(&str, &str)] =
        &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

    fn draw(&self, view: &View, input: &Input, canvas: &mut Canvas<'_>) {
        let felt = Felt::new(canvas);
        let was_given_up = matches!(view.ending, Some(Ending::Forfeit(_)));
        if let Some(result) =
            view.last_round.as_ref().filter(|_| canvas.shows_result() && !was_given_up)
        {
            return showdown::draw(canvas, &felt, view, result);
        }
        let plan = Plan::in_play(canvas, &view.rules, view.phase == Phase::Showdown);
        seats::draw(canvas, &felt, &plan, view, input);
        middle::board(canvas, &felt, plan.board, view, input);
        middle::pots(canvas, plan.pots, view);
        let is_sizing = canvas.can_move() && controls::draw(canvas, plan.sizing, self, view, input);
        if !is_sizing || plan.notes != plan.sizing {
            middle::notes(canvas, plan.notes, &view.rules, view.rounds);
        }
    }

    fn on_click(
        &self,
        view: &View,
        input: &mut Input,
        click: Click,
    ) -> Result<Option<Move>, Message> {
        input.click(self, view, click)
    }

    fn report(change: &Change<'_, Self>, happenings: &mut Vec<Happening>) {
        report::report(change, happenings);
    }

    fn refusal_message(illegal: &Illegal) -> Message {
        refusals::refusal(*illegal)
    }

    fn ending_message(ending: &Ending) -> Message {
        match *ending {
            Ending::AllChips(player) => message!("poker-ending-all-chips", player),
            Ending::Rounds => message!("poker-ending-rounds"),
            Ending::Forfeit(forfeit) => shared::forfeit(forfeit),
        }
    }
}
