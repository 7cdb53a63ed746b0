//! Backgammon, click by click. A `Draft` says what may be clicked, and why not.

mod layout;
mod paint;
mod scene;

use macroquad::prelude::*;
use philos::{
    Event, Game, Player, Turn,
    backgammon::{Backgammon, Chance, Draft, Move, Phase, Point, RoundResult, View},
};

use crate::{
    Screen,
    session::{BOT, Session, YOU},
    ui::{self, Ui},
};

const STEP_SECONDS: f64 = 0.3;

#[derive(Clone, Copy)]
enum Button {
    Roll,
    Play(Move),
    TakeBack,
}

pub(crate) struct Board {
    session: Session<Backgammon>,
    /// The play that is being made, by you or by the bot.
    draft: Draft,
    /// The place of the checker that you have picked up.
    held: Option<Point>,
    /// The play that the bot has chosen, while its steps are shown.
    planned: Option<Move>,
    /// When the latest step was made.
    stepped_at: f64,
    /// The opening roll, while it lies on the board.
    opening: Option<Chance>,
}

impl Board {
    pub(crate) fn new(session: Session<Backgammon>) -> Self {
        let draft = Draft::new(session.table.game());
        Self { session, draft, held: None, planned: None, stepped_at: 0.0, opening: None }
    }

    fn view(&self) -> View {
        self.session.table.view(YOU)
    }

    /// The game that has just ended. It stays on the board until the next one begins.
    fn result(&self) -> Option<RoundResult> {
        let view = self.view();
        let between = matches!(view.phase, Phase::Opening | Phase::Over) && self.opening.is_none();
        view.last_round.filter(|_| between)
    }

    fn is_your_play(&self) -> bool {
        self.session.table.turn() == Turn::Player(YOU) && self.session.table.game().roll().is_some()
    }

    fn play(&mut self, seat: Player, mv: Move) {
        let roll = self.session.table.game().roll();
        self.session.submit(seat, Event::Move(mv));
        match (mv, roll, self.session.log.last_mut()) {
            (Move::Play(_), Some(roll), Some((_, text))) => *text = format!("{roll}:  {text}"),
            (Move::Roll, ..) => drop(self.session.log.pop()),
            _ => {}
        }
        (self.draft, self.held) = (Draft::new(self.session.table.game()), None);
        (self.planned, self.opening) = (None, None);
        self.session.pause(if mv == Move::Roll { 0.0 } else { 0.4 });
    }

    fn roll(&mut self) {
        if self.session.your_moves().contains(&Move::Roll) {
            self.play(YOU, Move::Roll);
        }
        let (phase, outcome) = (self.view().phase, self.session.table.roll());
        self.opening = self.session.explain(outcome).filter(|_| phase == Phase::Opening);
        self.draft = Draft::new(self.session.table.game());
        self.session.pause(0.8);
    }

    fn let_the_bot_act(&mut self) {
        let view = self.view();
        if let Some(Move::Play(play)) = self.planned {
            match play.steps().get(self.draft.steps().len()) {
                Some(&step) => {
                    self.draft.push(step).expect("a play lists its steps in a legal order");
                    self.stepped_at = get_time();
                    self.session.pause(STEP_SECONDS + 0.15);
                }
                None => self.play(BOT, play.into()),
            }
        } else if matches!(self.session.table.turn(), Turn::Chance { .. }) && view.player == BOT {
            self.roll();
        } else {
            match self.session.think() {
                Some(Event::Move(mv @ Move::Play(_))) => self.planned = Some(mv),
                Some(Event::Move(mv)) => self.play(BOT, mv),
                Some(declaration) => self.session.submit(BOT, declaration),
                None => {}
            }
        }
    }

    /// Picks a checker up, puts it back, or puts it down.
    fn click(&mut self, point: Point) {
        let Some(from) = self.held else {
            self.held = self.session.explain(self.draft.targets(point)).map(|_| point);
            return;
        };
        let outcome = self.draft.push_span(from, point);
        if outcome.is_ok() {
            (self.held, self.stepped_at, self.session.refusal) = (None, get_time(), None);
        } else if self.draft.targets(point).is_ok() {
            (self.held, self.session.refusal) = ((point != from).then_some(point), None);
        } else {
            self.session.explain(outcome);
        }
    }

    fn take_back(&mut self) {
        if self.held.take().is_none() {
            self.draft.pop();
        }
        (self.stepped_at, self.session.refusal) = (0.0, None);
    }

    fn buttons(&self, view: &View) -> Vec<(String, Button)> {
        let mut buttons = Vec::new();
        if self.is_your_play() {
            let begun = !self.draft.steps().is_empty();
            if let Some(mv) = self.draft.finish() {
                buttons.push((if begun { "Done" } else { "Pass" }.into(), Button::Play(mv)));
            }
            if begun || self.held.is_some() {
                buttons.push(("Take back".into(), Button::TakeBack));
            }
        } else if matches!(self.session.table.turn(), Turn::Chance { .. }) && view.player == YOU {
            let label = if self.result().is_some() { "Next game" } else { "Roll" };
            buttons.push((label.into(), Button::Roll));
        } else {
            for mv in self.session.your_moves() {
                let mut label = mv.to_string();
                label[..1].make_ascii_uppercase();
                buttons
                    .push((label, if mv == Move::Roll { Button::Roll } else { Button::Play(mv) }));
            }
        }
        buttons
    }
}

impl Screen for Board {
    fn frame(&mut self, ui: &Ui) {
        if !self.session.is_paused() {
            self.let_the_bot_act();
        }
        let view = self.view();
        self.draw(ui, &view);
        let cube = layout::cube(view.cube.owner);

        match ui.buttons(layout::LEFT.center(), &self.buttons(&view)) {
            Some(Button::Roll) => self.roll(),
            Some(Button::Play(mv)) => self.play(YOU, mv),
            Some(Button::TakeBack) => self.take_back(),
            None if ui::clicked() && view.player == YOU && cube.contains(ui::mouse()) => {
                let allowed = self.session.table.game().check(Event::Move(Move::Double));
                if self.session.explain(allowed).is_some() {
                    self.play(YOU, Move::Double);
                }
            }
            None if !self.is_your_play() => {}
            None if is_mouse_button_pressed(MouseButton::Right) => self.take_back(),
            None => {
                if let Some(point) = layout::point_at(ui::mouse()).filter(|_| ui::clicked()) {
                    self.click(point);
                }
            }
        }
    }
}
