//! Entering a move: a click on the token, or on the square where it is to land. A token that can
//! use either of two dice is picked up first.

use alloc::vec::Vec;

use philos_core::{Event, Game};
use philos_scene::{Button, Canvas, Id, Message, Rect, message};

use super::{grid::Grid, messages::refusal, places::Place};
use crate::{Effect, Illegal, Ludo, Move, Phase};

const PASS: &str = "pass";

/// A target is made this wide for a finger, unless another is nearer.
const FINGER: f32 = 84.0;

/// A move that is partly entered.
#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
pub struct Input {
    /// The progress of the token that is picked up.
    pub(super) held: Option<u8>,
}

/// A place that may be clicked.
pub(super) struct Offer {
    pub(super) place: Place,
    pub(super) step: Step,
}

/// What a click does.
pub(super) enum Step {
    Play(Plan),
    /// It picks up the token with this progress, or puts it down again.
    Hold(u8),
}

/// A legal move of a token.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) mv: Move,
    pub(super) effect: Effect,
    /// The token's progress before it; `None` in the yard.
    pub(super) from: Option<u8>,
    pub(super) end: u8,
}

impl Plan {
    pub(super) fn of(game: &Ludo, mv: Move) -> Option<Self> {
        let effect = game.effect(mv).ok()?;
        let from = if let Move::Advance { from, .. } = mv { Some(from) } else { None };
        Some(Self { mv, effect, from, end: *effect.route.last()? })
    }
}

impl Input {
    pub(super) fn offers(&self, game: &Ludo) -> Vec<Offer> {
        let (Phase::Play { dice, .. }, owner) = (game.phase, game.owner()) else {
            return Vec::new();
        };
        let moves: Vec<_> = game.moves().into_iter().filter_map(|mv| Plan::of(game, mv)).collect();
        let open = || moves.iter().filter(|plan| self.held.is_none() || plan.from == self.held);
        let starts = |progress| moves.iter().filter(|plan| plan.from == Some(progress)).count();
        let ends = |progress| open().filter(|plan| plan.end == progress).count();
        let mut offers: Vec<Offer> = Vec::new();
        let mut offer = |place, step| {
            if offers.iter().all(|offer| offer.place != place) {
                offers.push(Offer { place, step });
            }
        };

        // A square where one move starts and another ends means the start, unless a token is held.
        for &plan in &moves {
            match plan.from {
                None => offer(Place::Yard(owner), Step::Play(plan)),
                Some(from) if self.held.is_some() && ends(from) == 1 => {}
                Some(from) if starts(from) > 1 => {
                    offer(Place::Token(owner, from), Step::Hold(from))
                }
                Some(from) => offer(Place::Token(owner, from), Step::Play(plan)),
            }
        }
        for &plan in open() {
            if ends(plan.end) == 1 && (self.held.is_some() || starts(plan.end) == 0) {
                offer(Place::square(&game.rules, owner, plan.end), Step::Play(plan));
            }
            if let (Move::Advance { by, .. }, Some(_)) = (plan.mv, self.held) {
                let index = u8::from(by != dice.distances(&game.rules).0);
                offer(Place::Die(game.player, index), Step::Play(plan));
            }
        }
        offers
    }

    pub(super) fn add_targets(
        &self,
        game: &Ludo,
        grid: &Grid,
        offers: &[Offer],
        canvas: &mut Canvas<'_>,
    ) {
        let located = || offers.iter().filter_map(|offer| Some((offer, grid.locate(offer.place)?)));
        for (offer, rect) in located() {
            let apart = |(_, other): (_, Rect)| {
                let run = other.center() - rect.center();
                run.x.abs().max(run.y.abs())
            };
            let others = located().filter(|(other, _)| other.place != offer.place);
            let side = others.map(apart).fold(FINGER, f32::min).max(rect.width);
            canvas.target(offer.place.id(), rect.resized(side, side), self.label(game, offer));
        }
        let may_pass = game.check(Event::Move(Move::Pass)).is_ok();
        if may_pass {
            canvas.button(Button::new(PASS, message!("button-pass")).main(offers.is_empty()));
        }
        canvas.prompt(match (offers.is_empty(), may_pass) {
            _ if self.held.is_some() => message!("ludo-prompt-die"),
            (true, _) => message!("ludo-prompt-pass"),
            (_, true) => message!("ludo-prompt-token-or-pass"),
            _ if game.owner() != game.player => message!("ludo-prompt-partner"),
            _ => message!("ludo-prompt-token"),
        });
    }

    fn label(&self, game: &Ludo, offer: &Offer) -> Message {
        match offer.step {
            Step::Hold(from) if self.held == Some(from) => message!("ludo-target-put-down"),
            Step::Hold(from) => message!("ludo-target-pick-up", from),
            Step::Play(Plan { mv, effect, end, .. }) => {
                let deed = match mv {
                    Move::Advance { from, by } => message!("ludo-target-move", from, by),
                    _ => message!("ludo-target-enter"),
                };
                match effect.capture {
                    Some(capture) => message!("ludo-target-capture", deed, victim = capture.owner),
                    None if effect.bounce => message!("ludo-target-bounce", deed),
                    None if end == game.rules.board.house() => {
                        message!("ludo-target-house", deed)
                    }
                    None => deed,
                }
            }
        }
    }

    pub(super) fn click(&mut self, game: &Ludo, id: Id) -> Result<Option<Move>, Message> {
        let attempt = |mv| game.check(Event::Move(mv)).map(|()| Some(mv)).map_err(refusal);
        if id == PASS {
            return attempt(Move::Pass);
        }
        let (Some(place), Phase::Play { dice, .. }) = (Place::of(id), game.phase) else {
            return Err(message!("ludo-refused-no-token-there"));
        };
        let (offers, owner) = (self.offers(game), game.owner());
        match (offers.iter().find(|offer| offer.place == place).map(|offer| &offer.step), place) {
            (Some(Step::Play(plan)), _) => Ok(Some(plan.mv)),
            (Some(&Step::Hold(from)), _) => {
                self.held = Some(from).filter(|_| self.held != Some(from));
                Ok(None)
            }
            (_, Place::Token(other, _) | Place::Yard(other)) if other != owner => {
                Err(message!("ludo-refused-not-yours", owner = other))
            }
            (_, Place::Token(_, from)) => {
                attempt(Move::Advance { from, by: dice.distances(&game.rules).0 })
            }
            (_, Place::Yard(_)) => attempt(Move::Enter),
            _ if offers.is_empty() => Err(message!("ludo-prompt-pass")),
            (_, Place::House(_)) if id.parent().is_some() => Err(refusal(Illegal::InHouse)),
            _ if self.held.is_some() => Err(message!("ludo-refused-not-a-goal")),
            _ => Err(message!("ludo-refused-no-token-there")),
        }
    }
}
