//! Mau-Mau as the information-set search sees it.

use philos_core::{Event, rounds::Limits};
use philos_maumau::{Call, Dealt, Declaration, MauMau, Move, Phase, Rules, Scoring, Seen, View};

use super::{
    policy,
    round::{Action, Round, cards_of, penalty},
};
use crate::information_set::{
    Bag, INPUTS, Judge, Model, News, Points, Row, Seats, Standing, Steps, Unseen, decode,
};

impl Model for Round {
    type Game = MauMau;
    type Action = Action;

    const PLAIN: &[f32] = &policy::PLAIN;
    const TRAINED: &[Row] = &decode::<{ INPUTS + policy::FEATURES }>(include_bytes!("weights.bin"));
    const MEMORY: usize = 12;
    const ACTIONS_PER_UNIT: u32 = 120;
    const BUDGET: u32 = 800;
    #[cfg(feature = "train")]
    const TRAINING: &[&str] = &[
        "players=2",
        "players=4",
        "players=2",
        "players=3 jack=wish stack-sevens=on",
        "players=2",
        "players=2 jack=wish",
        "players=2",
        "players=3 pack=52 jack=wish draw-two=none skip=none wild=8 scoring=cards",
    ];

    fn new(view: &View) -> Self {
        let hands = view.hands.iter().map(|hand| (hand.known.into(), hand.len()));
        let mut unplayed = Bag::from(view.rules.pack().cards());
        unplayed.subtract(view.pile.into());
        unplayed.remove(view.top.map_or(0, |top| 1 << top.index()));
        let (mut held_before, drawn) =
            (Bag::from(view.hands[view.player].known), Bag::from(view.drawn.known));
        held_before.subtract(drawn);
        Self {
            seats: Seats::new(hands, view.player, view.stock.len()).without(&view.dropouts),
            rules: view.rules,
            draw_two: cards_of(view.rules.draw_two),
            skip: cards_of(view.rules.skip),
            wild: cards_of(view.rules.wild),
            unplayed,
            pile: view.pile.into(),
            top: view.top.map_or(0, |top| top.index() as u8),
            demand: view.demand,
            phase: view.phase,
            usable: if view.phase == Phase::Drawn { drawn.set } else { held_before.set },
            reversed: view.reversed,
            is_uncalled: false,
            lacks: [0; 6],
            winner: None,
        }
    }

    fn unseen(view: &View) -> Unseen {
        let mut cards = Self::new(view).unplayed;
        view.hands.iter().for_each(|hand| cards.subtract(hand.known.into()));
        let recycled = view.recycled.distinct().bits();
        Unseen { cards, in_stock: if recycled == 0 { u64::MAX } else { recycled } }
    }

    fn standing(view: &View) -> Standing {
        let Rules { rounds, target, scoring, .. } = view.rules;
        let spread =
            if scoring == Scoring::Penalty { 26.0 } else { 2.0 * f32::from(view.rules.players) };
        Standing::new(&Self::new(view).seats, &view.tally, Limits { rounds, target }, false, spread)
    }

    fn seats(&self) -> &Seats {
        &self.seats
    }

    fn seats_mut(&mut self) -> &mut Seats {
        &mut self.seats
    }

    fn steps(&self, mv: Move) -> Steps<Action> {
        let Move::Play { card, wish, .. } = mv else { return (None, Action::Decline) };
        let card = card.index() as u8;
        let suit = wish.map_or(card % 4, |suit| suit as u8);
        (self.is_blunder(mv).then_some(Action::Forget), Action::Lay { card, suit })
    }

    #[inline]
    fn offer(&self, judge: &mut impl Judge<Action>) {
        let layable = self.layable();
        let card = layable.trailing_zeros() as u8;
        if layable == 0 {
            judge.offer_bare(Action::Decline);
        } else if self.seats.size() == 1 || layable.is_power_of_two() && layable & self.wild == 0 {
            judge.offer_bare(Action::Lay { card, suit: card % 4 });
        } else {
            self.offer_cards(layable, judge);
        }
    }

    #[inline]
    fn play(&mut self, action: Action) {
        match action {
            Action::Lay { card, suit } => self.lay(card, suit),
            Action::Decline => self.decline(),
            Action::Forget => self.is_uncalled = true,
        }
    }

    fn gives(action: Action) -> u64 {
        if let Action::Lay { card, .. } = action { 1 << card } else { 0 }
    }

    #[inline]
    fn outcome(&self) -> Option<Points> {
        let (winner, mut points) = (self.winner?, Points::default());
        for seat in self.seats.playing() {
            if self.rules.scoring == Scoring::Penalty {
                let sum: i32 =
                    self.seats.hands[seat].iter().map(|card| i32::from(penalty(card))).sum();
                points[seat] = -sum << (self.wild >> self.top & 1);
            } else {
                points[winner] += i32::from(self.seats.sizes[seat]);
            }
        }
        Some(points)
    }

    fn hear(&mut self, seen: &Seen) -> News<Move> {
        match *seen {
            Event::Move(mv) => return News::Move(mv),
            Event::Chance(Dealt::To(to, _)) => return News::Card(to),
            Event::Chance(Dealt::Up(card)) => {
                let pack = self.rules.pack().cards();
                self.seats = self.seats.redealt(self.rules.hand, pack.len() as u8 - 1);
                (self.unplayed, self.pile, self.top) =
                    (pack.into(), Bag::default(), card.index() as u8);
                self.unplayed.remove(1 << self.top);
                (self.demand, self.phase, self.reversed, self.lacks) =
                    (None, Phase::Play, false, [0; 6]);
                return News::NewRound;
            }
            Event::Declaration(Declaration::Forfeit(forfeit)) => {
                self.seats.leave(forfeit.player());
                if forfeit.player().index() == self.seats.mover {
                    self.demand = self.demand.filter(|_| !self.must_answer());
                    self.end_turn();
                }
            }
            _ => {}
        }
        News::Nothing
    }

    fn restock(&mut self) -> Bag {
        self.unplayed.add(self.pile.set);
        self.unplayed.add(self.pile.twice);
        core::mem::take(&mut self.pile)
    }

    #[inline]
    fn drew(&mut self, card: u64) {
        if self.phase == Phase::Drawn {
            self.usable = card;
        }
    }

    fn suppose(&mut self, older: u64, fresh: u64) {
        self.seats.hands[self.seats.mover].set |= older | fresh;
        self.usable = if self.phase == Phase::Drawn { fresh } else { self.usable | older };
    }

    fn misfits(&self, action: Action) -> u32 {
        match action {
            Action::Lay { card, .. } if self.layable() >> card & 1 == 0 => {
                (self.counted() & self.matching()).count_ones().max(1)
            }
            Action::Decline if self.must_lay() => self.layable().count_ones(),
            _ => 0,
        }
    }

    fn recall(&mut self, followed: &Self) {
        if followed.top == self.top {
            self.lacks = followed.lacks;
        }
    }

    fn is_blunder(&self, mv: Move) -> bool {
        self.rules.call == Call::SecondLast
            && self.seats.size() == 2
            && matches!(mv, Move::Play { call: false, .. })
    }

    fn absent_minded(&self, mv: Move) -> Move {
        match mv {
            Move::Play { card, wish, .. } if self.rules.call == Call::SecondLast => {
                Move::Play { card, wish, call: false }
            }
            _ => mv,
        }
    }

    fn is_worth_saying(declaration: Declaration) -> bool {
        matches!(declaration, Declaration::Catch(_))
    }
}
