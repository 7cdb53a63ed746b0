//! Gin rummy as the information-set search sees it.

use philos_core::{Event, rounds::Limits};
use philos_rummy::{
    CardSet, Dealt, Gin,
    gin::{self, Move, Phase, Rules, Seen, View},
};

use super::{
    super::melding::Pile,
    policy,
    round::{Action, DEAD_STOCK, Round},
};
use crate::information_set::{
    Bag, INPUTS, Judge, Model, News, Points, Row, Seats, Standing, Steps, Unseen, decode,
};

/// From this turn on, nobody takes a discard that they cannot meld.
const DRAGGING: u32 = 50;

impl Model for Round {
    type Game = Gin;
    type Action = Action;

    const PLAIN: &[f32] = &policy::PLAIN;
    const TRAINED: &[Row] = &decode::<{ INPUTS + policy::FEATURES }>(include_bytes!("weights.bin"));
    const MEMORY: usize = 18;
    const ACTIONS_PER_UNIT: u32 = 80;
    const BUDGET: u32 = 1000;
    #[cfg(feature = "train")]
    const TRAINING: &[&str] = &["", "", "", "knock=upcard"];

    fn new(view: &View) -> Self {
        let hands = view.hands.iter().map(|hand| (hand.known.into(), hand.len()));
        Self {
            seats: Seats::new(hands, view.player, view.stock.len()),
            rules: view.rules,
            pile: Pile::new(&view.pile, view.taken, view.shown),
            phase: if view.phase == Phase::Drawing { Phase::Discard } else { view.phase },
            plays_on: false,
            limit: view.knock_limit().unwrap_or(0).into(),
            turns: view.turns,
            knocker: None,
        }
    }

    fn unseen(view: &View) -> Unseen {
        let Self { seats, pile, .. } = Self::new(view);
        let seen = pile.cards | seats.hands[0].set | seats.hands[1].set;
        Unseen { cards: Bag::of(CardSet::STANDARD.bits() & !seen), in_stock: u64::MAX }
    }

    fn standing(view: &View) -> Standing {
        let Rules { rounds, target, .. } = view.rules;
        Standing::new(&Self::new(view).seats, &view.tally, Limits { rounds, target }, false, 28.0)
    }

    fn seats(&self) -> &Seats {
        &self.seats
    }

    fn seats_mut(&mut self) -> &mut Seats {
        &mut self.seats
    }

    fn steps(&self, mv: Move) -> Steps<Action> {
        match mv {
            Move::Take => (None, Action::Take),
            Move::Knock(card) => (None, Action::Knock(card.index() as u8)),
            Move::Discard(card) => (Some(Action::PlayOn), Action::Discard(card.index() as u8)),
            _ => (None, Action::Decline),
        }
    }

    #[inline]
    fn offer(&self, judge: &mut impl Judge<Action>) {
        match self.phase {
            Phase::Discard if self.plays_on => self.offer_discards(judge),
            Phase::Discard => self.offer_knock(judge),
            _ => self.offer_draws(judge),
        }
    }

    #[inline]
    fn play(&mut self, action: Action) {
        let (mover, other) = (self.seats.mover, 1 - self.seats.mover);
        match (action, self.phase) {
            (Action::Decline, Phase::FirstOffer) => {
                (self.phase, self.seats.mover) = (Phase::SecondOffer, other)
            }
            (Action::Decline, Phase::SecondOffer) => {
                (self.phase, self.seats.mover) = (Phase::Passed, other)
            }
            (Action::Decline, _) => (self.phase, self.seats.owed) = (Phase::Discard, (mover, 1)),
            (Action::Take, _) => {
                self.pile.take(&mut self.seats);
                self.phase = Phase::Discard;
            }
            (Action::PlayOn, _) => self.plays_on = true,
            (Action::Knock(card), _) => {
                self.pile.discard(&mut self.seats, card);
                (self.phase, self.knocker) = (Phase::Over, Some(mover));
            }
            (Action::Discard(card), _) => {
                self.pile.discard(&mut self.seats, card);
                (self.turns, self.seats.mover, self.plays_on) =
                    (self.turns.saturating_add(1), other, false);
                let is_void = self.seats.stock <= DEAD_STOCK
                    || (1..=self.turns).contains(&self.rules.turn_limit.into());
                self.phase = if is_void { Phase::Over } else { Phase::Draw };
            }
        }
    }

    fn gives(action: Action) -> u64 {
        if let Action::Knock(card) | Action::Discard(card) = action { 1 << card } else { 0 }
    }

    #[inline]
    fn outcome(&self) -> Option<Points> {
        let count = || self.knocker.map_or(Points::default(), |knocker| self.showdown(knocker));
        (self.phase == Phase::Over).then(count)
    }

    fn hear(&mut self, seen: &Seen) -> News<Move> {
        match *seen {
            Event::Move(mv) => News::Move(mv),
            Event::Chance(Dealt::To(to, _)) => News::Card(to),
            Event::Chance(Dealt::Up(card)) => {
                self.seats = self.seats.redealt(gin::HAND_SIZE as u8, 51);
                self.pile = Pile::new(&[card], None, CardSet::EMPTY);
                (self.phase, self.turns) = (Phase::FirstOffer, 0);
                self.limit = self.rules.knock.limit(card).into();
                News::NewRound
            }
            _ => News::Nothing,
        }
    }

    #[inline]
    fn is_dragging(&self) -> bool {
        self.turns >= DRAGGING
    }
}
