//! Backgammon, click by click. A `Draft` says what may be clicked, and why not.

mod layout;
mod paint;
mod scene;

use macroquad::prelude::*;
use philos::{
    Event, Game, Turn,
    backgammon::{Backgammon, Chance, Draft, Move, Phase, Play, Point, RoundResult, View},
    dice::Roll,
    table::Sender,
};

use crate::{
    Screen,
    duel::{BOT, Duel, YOU},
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
    duel: Duel<Backgammon>,
    /// The play that is being made, by you or by the bot.
    draft: Draft,
    /// The place of the checker that you have picked up.
    held: Option<Point>,
    /// The play that the bot has made and the board before it, while its steps are shown.
    planned: Option<(Play, View)>,
    /// When the latest step was made.
    stepped_at: f64,
    /// The opening roll, while it lies on the board.
    opening: Option<Chance>,
}

impl Board {
    pub(crate) fn new(duel: Duel<Backgammon>) -> Self {
        let draft = Draft::new(duel.session.game());
        Self { duel, draft, held: None, planned: None, stepped_at: 0.0, opening: None }
    }

    fn view(&self) -> View {
        self.planned.as_ref().map_or_else(|| self.duel.session.view(YOU), |planned| planned.1)
    }

    /// The game that has just ended. It stays on the board until the next one begins.
    fn result(&self) -> Option<RoundResult> {
        let view = self.view();
        let between = matches!(view.phase, Phase::Opening | Phase::Over) && self.opening.is_none();
        view.last_round.filter(|_| between)
    }

    fn is_your_play(&self) -> bool {
        self.duel.session.game().turn() == Turn::Player(YOU)
            && self.duel.session.game().roll().is_some()
    }

    fn play(&mut self, mv: Move) {
        let roll = self.duel.session.game().roll();
        self.duel.play(mv);
        self.note(mv, roll);
        self.go_on(mv);
    }

    /// Words the log's last line, which is of `mv`.
    fn note(&mut self, mv: Move, roll: Option<Roll>) {
        match (mv, roll, self.duel.log.last_mut()) {
            (Move::Play(_), Some(roll), Some((_, text))) => *text = format!("{roll}:  {text}"),
            (Move::Roll, ..) => drop(self.duel.log.pop()),
            _ => {}
        }
    }

    /// Shows the board as it is after `mv`.
    fn go_on(&mut self, mv: Move) {
        (self.draft, self.held) = (Draft::new(self.duel.session.game()), None);
        (self.planned, self.opening) = (None, None);
        self.duel.pause(if mv == Move::Roll { 0.0 } else { 0.4 });
    }

    fn roll(&mut self) {
        if self.duel.your_moves().contains(&Move::Roll) {
            self.play(Move::Roll);
        }
        let (phase, outcome) = (self.view().phase, self.duel.session.roll(Sender::Host));
        self.opening = match self.duel.explain(outcome) {
            Some(Event::Chance(dice)) if phase == Phase::Opening => Some(dice),
            _ => None,
        };
        self.draft = Draft::new(self.duel.session.game());
        self.duel.pause(0.8);
    }

    fn let_the_bot_act(&mut self) {
        let view = self.view();
        if let Some((play, _)) = self.planned {
            match play.steps().get(self.draft.steps().len()) {
                Some(&step) => {
                    self.draft.push(step).expect("a play lists its steps in a legal order");
                    self.stepped_at = get_time();
                    self.duel.pause(STEP_SECONDS + 0.15);
                }
                None => self.go_on(play.into()),
            }
        } else if matches!(self.duel.session.game().turn(), Turn::Chance { .. })
            && view.player == BOT
        {
            self.roll();
        } else {
            let roll = self.duel.session.game().roll();
            let Some(Event::Move(mv)) = self.duel.think() else { return };
            self.note(mv, roll);
            match mv {
                Move::Play(play) => self.planned = Some((play, view)),
                _ => self.go_on(mv),
            }
        }
    }

    /// Picks a checker up, puts it back, or puts it down.
    fn click(&mut self, point: Point) {
        let Some(from) = self.held else {
            self.held = self.duel.explain(self.draft.targets(point)).map(|_| point);
            return;
        };
        let outcome = self.draft.push_span(from, point);
        if outcome.is_ok() {
            (self.held, self.stepped_at, self.duel.refusal) = (None, get_time(), None);
        } else if self.draft.targets(point).is_ok() {
            (self.held, self.duel.refusal) = ((point != from).then_some(point), None);
        } else {
            self.duel.explain(outcome);
        }
    }

    fn take_back(&mut self) {
        if self.held.take().is_none() {
            self.draft.pop();
        }
        (self.stepped_at, self.duel.refusal) = (0.0, None);
    }

    fn buttons(&self, view: &View) -> Vec<(String, Button)> {
        let mut buttons = Vec::new();
        if self.planned.is_some() {
            return buttons;
        } else if self.is_your_play() {
            let begun = !self.draft.steps().is_empty();
            if let Some(mv) = self.draft.finish() {
                buttons.push((if begun { "Done" } else { "Pass" }.into(), Button::Play(mv)));
            }
            if begun || self.held.is_some() {
                buttons.push(("Take back".into(), Button::TakeBack));
            }
        } else if matches!(self.duel.session.game().turn(), Turn::Chance { .. })
            && view.player == YOU
        {
            let label = if self.result().is_some() { "Next game" } else { "Roll" };
            buttons.push((label.into(), Button::Roll));
        } else {
            for mv in self.duel.your_moves() {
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
        if !self.duel.is_paused() {
            self.let_the_bot_act();
        }
        let view = self.view();
        self.draw(ui, &view);
        let cube = layout::cube(view.cube.owner);

        match ui.buttons(layout::LEFT.center(), &self.buttons(&view)) {
            Some(Button::Roll) => self.roll(),
            Some(Button::Play(mv)) => self.play(mv),
            Some(Button::TakeBack) => self.take_back(),
            None if ui::clicked() && view.player == YOU && cube.contains(ui::mouse()) => {
                let allowed = self.duel.session.game().check(Event::Move(Move::Double));
                if self.duel.explain(allowed).is_some() {
                    self.play(Move::Double);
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
