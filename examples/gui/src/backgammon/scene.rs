//! What is to be seen at each point of a turn.

use macroquad::time::get_time;
use philos::{
    Game, Player,
    backgammon::{Chance, Die, Finish, Phase, RoundResult, View},
};

use super::{Board, STEP_SECONDS, layout, paint};
use crate::{
    duel::{BOT, YOU},
    ui::{INK, Ui},
};

impl Board {
    /// Who is to move, or else to roll.
    fn on_turn(&self, view: &View) -> Player {
        self.duel.session.game().turn().player().unwrap_or(view.player)
    }

    fn hint(&self, view: &View) -> String {
        if let Some(RoundResult { winner, win, points, finish, .. }) = self.result() {
            let who = if winner == YOU { "You get" } else { "The bot gets" };
            let unit = if points == 1 { "point" } else { "points" };
            let what =
                if finish == Finish::Dropped { "dropped double".into() } else { win.to_string() };
            return format!("{who} {points} {unit} for a {what}.");
        }
        match (view.concession, view.phase) {
            _ if self.on_turn(view) == BOT => "It is the bot's turn.",
            (Some(offer), _) => return format!("The bot offers to give up a {}.", offer.win),
            (_, Phase::Opening) if self.opening.is_some() => "A tie: roll again.",
            (_, Phase::Opening) => "Roll to see who begins. You play the light checkers.",
            (_, Phase::Doubled | Phase::Beavered) => "The bot doubles.",
            (_, Phase::Play(_)) => match (self.draft.finish(), self.held) {
                (Some(_), _) if self.draft.steps().is_empty() => "You cannot move.",
                (Some(_), _) => "Finish your turn, or take a step back.",
                (None, Some(_)) => "Click a marked place to put the checker down.",
                (None, None) => "Click a marked checker to pick it up.",
            },
            _ => "It is your turn.",
        }
        .into()
    }

    /// The dice on the board, each with its owner and whether it is still to be played.
    fn dice(&self, view: &View) -> Vec<(Player, Die, bool)> {
        let left = self.draft.dice_left();
        match (self.opening, view.phase) {
            (Some(Chance(yours, bots)), phase) => [(YOU, yours), (BOT, bots)]
                .map(|(owner, die)| (owner, die, phase == Phase::Opening || left.contains(&die)))
                .into(),
            (None, Phase::Play(roll)) if roll.is_double() => {
                let used = self.draft.steps().len();
                (0..used + left.len())
                    .map(|index| (view.player, roll.high(), index >= used))
                    .collect()
            }
            (None, Phase::Play(roll)) => {
                [roll.high(), roll.low()].map(|die| (view.player, die, left.contains(&die))).into()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn draw(&self, ui: &Ui, view: &View) {
        let (mover, position) = match self.result() {
            Some(result) => (result.winner, result.position),
            None => (view.player, self.draft.board()),
        };
        let side = |player| if player == mover { position.mover() } else { position.opponent() };
        let progress = ((get_time() - self.stepped_at) / STEP_SECONDS) as f32;
        paint::board(ui);
        paint::dice(&self.dice(view));
        if let Some(verdict) = self.duel.verdict() {
            ui.centred(verdict, layout::LEFT.center(), 32, INK);
        } else if self.result().is_none() {
            paint::cube(ui, view.cube, matches!(view.phase, Phase::Doubled | Phase::Beavered));
        }
        paint::checkers(mover.left(2), position.opponent(), None);
        paint::checkers(
            mover,
            side(mover),
            self.draft.steps().last().map(|&step| (step, progress)),
        );
        if let Some(from) = self.held {
            paint::source(side(YOU), from, true);
            self.draft
                .targets(from)
                .into_iter()
                .flatten()
                .for_each(|to| paint::target(side(YOU), to));
        } else if self.is_your_play() && progress >= 1.0 {
            self.draft.choices().for_each(|step| paint::source(side(YOU), step.from(), false));
        }

        let stakes = match (view.rules.length, view.crawford) {
            (0, _) => "for money".into(),
            (length, false) => format!("match to {length}"),
            (length, true) => format!("match to {length}, Crawford game"),
        };
        let pips = |player| format!("pip count {}", side(player).pips());
        let on_turn = self.result().is_none().then(|| self.on_turn(view));
        ui.panel(&self.duel, on_turn, ["Backgammon", &stakes, &self.hint(view)], pips);
    }
}
