//! Rummy as the information-set search sees it.

use philos_core::{Event, rounds::Limits};
use philos_rummy::{CardSet, Dealt, Declaration, Move, Phase, Rules, Rummy, Scoring, Seen, View};

use super::{
    super::melding::{ACES, Pile, sum},
    policy,
    round::{Action, Round, Stage, Table},
};
use crate::information_set::{
    Bag, INPUTS, Judge, Model, News, Points, Row, Seats, Standing, Steps, Unseen, decode,
};

/// From this turn on, nobody takes a discard that they cannot use.
const DRAGGING: u32 = 80;

impl Model for Round {
    type Game = Rummy;
    type Action = Action;

    const PLAIN: &[f32] = &policy::PLAIN;
    const TRAINED: &[Row] = &decode::<{ INPUTS + policy::FEATURES }>(include_bytes!("weights.bin"));
    const MEMORY: usize = 18;
    const ACTIONS_PER_UNIT: u32 = 100;
    const BUDGET: u32 = 1500;
    #[cfg(feature = "train")]
    const TRAINING: &[&str] =
        &["", "players=3", "", "melds=many go-out=discard", "", "scoring=penalty"];

    fn new(view: &View) -> Self {
        let hands = view.hands.iter().map(|hand| (hand.known.into(), hand.len()));
        let mut table = Table::default();
        view.melds.iter().for_each(|meld| table.add(meld.cards().bits()));
        Self {
            seats: Seats::new(hands, view.player, view.stock.len()).without(&view.dropouts),
            rules: view.rules,
            pile: Pile::new(&view.pile, view.taken, view.shown),
            table,
            stage: if view.phase == Phase::Draw { Stage::Draw } else { Stage::Lay },
            has_melded: view.melded,
            turns: view.turns,
            winner: None,
        }
    }

    fn unseen(view: &View) -> Unseen {
        let Self { seats, pile, table, .. } = Self::new(view);
        let seen = seats.hands.iter().fold(pile.cards | table.cards, |all, hand| all | hand.set);
        Unseen { cards: Bag::of(CardSet::STANDARD.bits() & !seen), in_stock: u64::MAX }
    }

    fn standing(view: &View) -> Standing {
        let Rules { rounds, target, .. } = view.rules;
        Standing::new(&Self::new(view).seats, &view.tally, Limits { rounds, target }, false, 30.0)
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
            Move::Meld(meld) => (None, Action::Meld(meld.cards().bits())),
            Move::LayOff { card, meld } => {
                let on_run = self.table.are_runs.wrapping_shr(meld.into()) & 1 == 1;
                (None, Action::LayOff { card: card.index() as u8, on_run })
            }
            Move::Discard(card) => (Some(Action::Hold), Action::Discard(card.index() as u8)),
            _ => (None, Action::Stock),
        }
    }

    #[inline]
    fn offer(&self, judge: &mut impl Judge<Action>) {
        match self.stage {
            Stage::Draw => self.offer_draws(judge),
            Stage::Lay => self.offer_lays(judge),
            Stage::Discard => self.offer_discards(judge),
        }
    }

    #[inline]
    fn play(&mut self, action: Action) {
        let mover = self.seats.mover;
        match action {
            Action::Stock => (self.seats.owed, self.stage) = ((mover, 1), Stage::Lay),
            Action::Take => {
                self.pile.take(&mut self.seats);
                self.stage = Stage::Lay;
            }
            Action::Meld(meld) => {
                self.put_down(meld);
                self.table.add(meld);
                self.has_melded = true;
            }
            Action::LayOff { card, on_run } => {
                self.put_down(1 << card);
                self.table.cards |= 1 << card;
                self.table.runs |= u64::from(on_run) << card;
            }
            Action::Hold => self.stage = Stage::Discard,
            Action::Discard(card) => {
                self.pile.discard(&mut self.seats, card);
                (self.stage, self.has_melded) = (Stage::Draw, false);
                (self.turns, self.seats.mover) =
                    (self.turns.saturating_add(1), self.seats.after(mover, false));
            }
        }
        if self.seats.sizes[mover] == 0 {
            self.winner = Some(mover);
        }
    }

    fn gives(action: Action) -> u64 {
        match action {
            Action::Meld(cards) => cards,
            Action::LayOff { card, .. } | Action::Discard(card) => 1 << card,
            _ => 0,
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Points> {
        if self.winner.is_none() && !(1..=self.turns).contains(&self.rules.turn_limit.into()) {
            return None;
        }
        let mut points = Points::default();
        for seat in self.seats.playing() {
            let hand = self.seats.hands[seat].set;
            if self.rules.scoring == Scoring::Penalty {
                points[seat] = -sum(hand) - 10 * (hand & ACES).count_ones() as i32;
            } else if let Some(winner) = self.winner {
                points[winner] += sum(hand);
            }
        }
        Some(points)
    }

    fn hear(&mut self, seen: &Seen) -> News<Move> {
        match *seen {
            Event::Move(mv) => News::Move(mv),
            Event::Chance(Dealt::To(to, _)) => News::Card(to),
            Event::Chance(Dealt::Up(card)) => {
                (self.seats, self.table) = (self.seats.redealt(0, 51), Table::default());
                self.pile = Pile::new(&[card], None, CardSet::EMPTY);
                (self.stage, self.has_melded, self.turns) = (Stage::Draw, false, 0);
                News::NewRound
            }
            Event::Declaration(Declaration::Forfeit(forfeit)) => {
                let leaver = forfeit.player();
                self.seats.leave(leaver);
                if leaver.index() == self.seats.mover {
                    (self.stage, self.has_melded, self.pile.taken) = (Stage::Draw, false, 0);
                }
                News::Nothing
            }
            _ => News::Nothing,
        }
    }

    fn restock(&mut self) -> Bag {
        Bag::of(core::mem::replace(&mut self.pile.cards, self.pile.top) & !self.pile.top)
    }

    #[inline]
    fn is_dragging(&self) -> bool {
        self.turns >= DRAGGING
    }
}
