//! Mikado, drawn from its view, which also has the odds of every attempt.

mod layout;
mod paint;

use std::cmp::Reverse;

use macroquad::prelude::*;
use philos::{
    Event, Game, Player, Turn,
    mikado::{Chance, Mikado, Move, Odds, Stick, View},
    table::Sender,
};

use self::layout::Frame;
use crate::{
    Screen,
    duel::{BOT, Duel, YOU},
    ui::{self, MARK, TABLE, Ui, WARNING},
};

const LANDINGS_A_SECOND: f64 = 50.0;

pub(crate) struct Pile {
    duel: Duel<Mikado>,
    frame: Frame,
    /// When the sticks were thrown. They are shown to land one by one.
    thrown_at: f64,
    /// Whether a round has ended, and you have not yet asked for the next.
    resting: bool,
}

/// The ways to try `stick`, the likeliest first.
fn odds_of(view: &View, stick: Stick) -> Vec<Odds> {
    let mut odds: Vec<_> =
        view.odds.into_iter().filter(|odds| odds.attempt.stick == stick).collect();
    odds.sort_by_key(|odds| Reverse(odds.steady));
    odds
}

impl Pile {
    pub(crate) fn new(duel: Duel<Mikado>) -> Self {
        Self { duel, frame: Frame::default(), thrown_at: 0.0, resting: false }
    }

    /// Plays whatever does not wait for you: an attempt's outcome, a throw, or the bot's move.
    fn go_on(&mut self) {
        let (round, duel) = (self.duel.session.game().round(), &mut self.duel);
        if let Some(attempt) = duel.session.view(YOU).attempt {
            let steady = duel.session.roll(Sender::Host) == Ok(Event::Chance(Chance::Steady));
            if let Some((_, text)) = duel.log.last_mut() {
                let (technique, stick) = (attempt.technique, attempt.stick);
                let outcome = if steady { format!("+{}", stick.points()) } else { "slip".into() };
                *text = format!("{technique} a {}:  {outcome}", stick.kind());
            }
            self.resting = duel.session.game().round() > round;
            duel.pause(0.2);
        } else if matches!(duel.session.game().turn(), Turn::Chance { .. }) {
            while duel.session.roll(Sender::Host).is_ok() {}
            let pile = duel.session.view(YOU).pile;
            (self.frame, self.thrown_at) = (Frame::around(&pile), get_time());
            duel.pause(pile.len() as f64 / LANDINGS_A_SECOND);
        } else if duel.think().is_some() {
            duel.pause(0.6);
        }
    }

    fn draw_sticks(&self, view: &View, hovered: Option<Stick>) {
        let marked = hovered.or(view.attempt.map(|attempt| attempt.stick));
        let around = hovered.and_then(|stick| self.duel.session.game().surroundings(stick));
        let landed = ((get_time() - self.thrown_at) * LANDINGS_A_SECOND) as usize;
        paint::cloth();
        for lying in view.pile.iter().take(landed) {
            let weighs = around.is_some_and(|around| around.above.contains(lying.stick));
            let outline =
                (marked == Some(lying.stick)).then_some(MARK).or(weighs.then_some(WARNING));
            paint::stick(lying.stick, self.frame.ends(lying.at), outline);
        }
    }

    fn draw_panel(&self, ui: &Ui, view: &View) {
        let finished = view.last_round.filter(|_| self.resting);
        let hint = match (finished, view.player) {
            (Some(result), _) => format!(
                "In this round you took {} points and the bot {}.",
                result.points[YOU], result.points[BOT],
            ),
            (None, YOU) => {
                "Point at a stick to see its odds. A click tries the likeliest way.".into()
            }
            (None, _) => "It is the bot's turn.".into(),
        };
        let round = view.tally.rounds + u32::from(!self.resting);
        let round = match view.rules.rounds {
            0 => format!("round {round}, to {} points", view.rules.target),
            rounds => format!("round {round} of {rounds}"),
        };
        let won = finished.map_or(view.won, |result| result.won);
        let taken = |player: Player| format!("{} this round", won[player].points());
        let on_turn = (!self.resting).then_some(view.player);
        ui.panel(&self.duel, on_turn, ["Mikado", &round, &hint], taken);
    }
}

impl Screen for Pile {
    fn frame(&mut self, ui: &Ui) {
        if !self.duel.is_paused() && !self.resting {
            self.go_on();
        }
        let view = self.duel.session.view(YOU);
        let moves = if self.duel.is_paused() { Vec::new() } else { self.duel.your_moves() };
        let hovered = self.frame.stick_at(&view.pile, ui::mouse()).filter(|_| !moves.is_empty());
        self.draw_sticks(&view, hovered);
        self.draw_panel(ui, &view);

        let corner = Rect::new(TABLE.right() - 130.0, TABLE.bottom() + 11.0, 130.0, 38.0);
        if let Some(verdict) = self.duel.verdict() {
            ui.centred(verdict, TABLE.center(), 32, ui::INK);
        } else if self.resting {
            self.resting = !ui.button("Next round", ui::around(TABLE.center(), 140.0, 42.0), true);
        } else if moves.contains(&Move::Rethrow) && ui.button("Throw again", corner, false) {
            self.duel.play(Move::Rethrow);
        } else if let Some(stick) = hovered {
            let odds = odds_of(&view, stick);
            paint::odds(ui, ui::mouse(), stick, &odds);
            if let Some(best) = odds.first().filter(|_| ui::clicked()) {
                self.duel.play(best.attempt.into());
                self.duel.pause(0.3);
            }
        }
    }
}
