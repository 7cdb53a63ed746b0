//! The game on a screen.

mod clicks;
mod controls;
mod layout;
mod messages;
mod report;
mod result;
mod seats;
mod sticks;
mod table;

use alloc::vec::Vec;

use philos_scene::{Canvas, Change, Click, Happening, Message, Screen, shared};

use self::{
    clicks::{Input, Ranking},
    layout::Rooms,
};
use crate::{Ending, Illegal, Mikado, Move, View};

impl Screen for Mikado {
    type Input = Input;

    const CATALOGUES: &[(&str, &str)] =
        &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

    fn draw(&self, view: &View, input: &Input, canvas: &mut Canvas<'_>) {
        let rooms = Rooms::new(canvas);
        let ranking = if canvas.can_move() { Ranking::of(view) } else { Ranking::default() };
        seats::draw(view, &rooms, canvas);
        table::cloth(view, rooms.table, canvas);
        if canvas.shows_result() {
            result::draw(view, rooms.table, canvas);
        } else {
            let focus = input.chosen.or(view.attempt.map(|attempt| attempt.stick));
            let focus = focus.and_then(|stick| Some((stick, self.surroundings(stick)?)));
            table::pile(view, focus, &ranking, rooms.table, canvas);
        }
        match input.chosen.filter(|_| canvas.can_move()) {
            Some(stick) => controls::techniques(view, stick, &rooms, canvas),
            None if canvas.can_move() => controls::easiest(view, &ranking, &rooms, canvas),
            None => controls::legend(&rooms, canvas),
        }
    }

    fn on_click(
        &self,
        view: &View,
        input: &mut Input,
        click: Click,
    ) -> Result<Option<Move>, Message> {
        input.click(self, view, click.id)
    }

    fn report(change: &Change<'_, Self>, happenings: &mut Vec<Happening>) {
        report::report(change, happenings);
    }

    fn refusal_message(illegal: &Illegal) -> Message {
        messages::refusal(*illegal)
    }

    fn ending_message(ending: &Ending) -> Message {
        shared::ending(*ending)
    }
}
