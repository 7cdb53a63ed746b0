//! A round of gin rummy for the information-set search.

use philos_core::{Event, rounds::Limits};
use philos_rummy::{
    CardSet, Dealt, Gin,
    gin::{self, Move, Phase, Rules, Seen, View},
};

use super::super::melding::{Patterns, Pile, count, of_rank, sum, value};
use crate::information_set::{
    Bag, Judge, Model, News, Points, Seats, Standing, Steps, Unseen, bits, decode, weights,
};

type Meldings = Patterns<false>;

/// Where the features of each kind of action begin.
const TAKE: usize = 0;
const KNOCK: usize = TAKE + 12;
const DISCARD: usize = KNOCK + 8;
const FEATURES: usize = DISCARD + 16;

/// For gin, and for an undercut.
const BONUS: i32 = 25;
/// A discard that leaves so many cards in the stock makes the round void.
const DEAD_STOCK: u8 = 2;
/// From this turn on, nobody takes a discard that they cannot meld.
const DRAGGING: u32 = 50;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    /// Drawing from the stock, or passing the upcard.
    Decline,
    Take,
    Knock(u8),
    /// Not knocking in this turn.
    PlayOn,
    Discard(u8),
}

#[derive(Clone, Copy)]
pub(crate) struct Round {
    seats: Seats,
    rules: Rules,
    pile: Pile,
    phase: Phase,
    plays_on: bool,
    limit: i32,
    turns: u32,
    knocker: Option<usize>,
}

/// The cards of `hand` that are in no meld.
#[inline]
fn unmelded(hand: u64) -> u64 {
    let (runs, sets) = Meldings::arrange(hand, sum);
    hand & !runs & !sets
}

/// The card of `cards` that counts the most.
#[inline]
fn dearest(cards: u64) -> Option<u8> {
    let tops = cards & !of_rank(48);
    (if tops == 0 { cards } else { tops }).checked_ilog2().map(|card| card as u8)
}

impl Round {
    /// The cards that may be in the stock, for all that the mover knows.
    #[inline]
    fn live(&self) -> u64 {
        CardSet::STANDARD.bits() & !(self.seats.hand() | self.pile.cards | self.pile.shown)
    }

    /// The share of the stock that is left.
    #[inline]
    fn time_left(&self) -> f32 {
        f32::from(self.seats.stock) / 31.0
    }

    /// The discard from `hand` that leaves the least deadwood, and the unmelded cards after it.
    #[inline]
    fn lightest(hand: u64, loose: u64, taken: u64) -> (u8, u64) {
        if let Some(card) = dearest(loose & !taken) {
            return (card, loose & !(1 << card));
        }
        let each = bits(hand & !taken).map(|card| (card, unmelded(hand & !(1 << card))));
        each.min_by_key(|&(_, rest)| sum(rest)).unwrap_or((0, loose))
    }

    #[inline]
    fn offer_draws(&self, judge: &mut impl Judge<Action>) {
        judge.offer_bare(Action::Decline);
        let (hand, top) = (self.seats.hand(), self.pile.top);
        if self.phase == Phase::Passed || top == 0 {
            return;
        }
        let (before, with_top) = (unmelded(hand), unmelded(hand | top));
        let (_, after) = Self::lightest(hand | top, with_top, top);
        let (old, new) = (sum(before), sum(after));
        let (gain, time) = ((old - new) as f32, self.time_left());
        let knocks = f32::from(old > self.limit && new <= self.limit);
        if with_top & top == 0 && new < old {
            let melded = count(before) - count(after);
            let features = [
                1.0,
                1.0,
                knocks,
                0.0,
                0.0,
                0.0,
                0.0,
                0.0,
                gain,
                melded,
                time,
                f32::from(new == 0),
            ];
            judge.offer(Action::Take, TAKE, features);
        } else if gain >= 0.0 && !self.is_dragging() {
            let outs = |loose| count(Meldings::outs(loose) & self.live());
            let (more, points) =
                (outs(after) - outs(before), f32::from(value(top.trailing_zeros() as u8)));
            if more > 0.0 || points <= 4.0 || knocks > 0.0 {
                judge.offer(
                    Action::Take,
                    TAKE,
                    [1.0, 0.0, knocks, gain, more, points, time, 1.0 / count(before).max(1.0)],
                );
            }
        }
    }

    #[inline]
    fn offer_knock(&self, judge: &mut impl Judge<Action>) {
        let hand = self.seats.hand();
        let (card, loose) = Self::lightest(hand, unmelded(hand), self.pile.taken);
        let deadwood = sum(loose);
        if deadwood == 0 {
            return judge.offer_bare(Action::Knock(card));
        }
        judge.offer_bare(Action::PlayOn);
        if deadwood <= self.limit {
            let (points, time) = (deadwood as f32, self.time_left());
            let is_near_gin = f32::from(loose.is_power_of_two());
            let gin_outs = is_near_gin * count(Meldings::outs(hand & !loose) & self.live());
            let is_last = f32::from(self.seats.stock <= DEAD_STOCK + 1);
            let features =
                [1.0, points, time, points * time, time * time, gin_outs, count(loose), is_last];
            judge.offer(Action::Knock(card), KNOCK, features);
        }
    }

    #[inline]
    fn offer_discards(&self, judge: &mut impl Judge<Action>) {
        let hand = self.seats.hand();
        let loose = unmelded(hand);
        let choices = loose & !self.pile.taken;
        if choices & choices.wrapping_sub(1) == 0 {
            return judge
                .offer_bare(Action::Discard(Self::lightest(hand, loose, self.pile.taken).0));
        }
        let (live, theirs, time) = (self.live(), self.pile.shown & !hand, self.time_left());
        let (all_outs, wanted) = (Meldings::outs(loose) & live, Meldings::outs(theirs));
        let nearness = 1.0 / count(loose);
        for card in bits(choices) {
            let rest = loose & !(1 << card);
            let [twins, neighbours, gaps] = Meldings::kin(card, rest);
            let lost = count(all_outs & !Meldings::outs(rest));
            let (points, danger) = (f32::from(value(card)), Meldings::uses(card, live | theirs));
            let near = of_rank(card) | Meldings::beside(1 << card, 1);
            let features = [
                twins,
                neighbours,
                gaps,
                points,
                points * time,
                points * nearness,
                lost,
                lost * time,
                lost * points,
                lost * nearness,
                lost.min(1.0),
                danger,
                danger * time,
                Meldings::uses(card, live | hand),
                f32::from(wanted >> card & 1 == 1),
                f32::from(near & theirs != 0),
            ];
            judge.offer(Action::Discard(card), DISCARD, features);
        }
    }

    fn showdown(&self, knocker: usize) -> Points {
        let [own, other] = [knocker, 1 - knocker].map(|seat| self.seats.hands[seat].set);
        let (runs, sets) = Meldings::arrange(own, sum);
        let deadwood = i32::from(gin::deadwood(CardSet::from_bits(own)));
        let mut loose = unmelded(other);
        if deadwood > 0 {
            loose &= !Meldings::laid_on(loose, runs)
                & !bits(sets).fold(0, |all, card| all | of_rank(card));
        }
        let (lead, mut points) = (sum(loose) - deadwood, Points::default());
        match deadwood {
            0 => points[knocker] = lead + BONUS,
            _ if lead > 0 => points[knocker] = lead,
            _ => points[1 - knocker] = BONUS - lead,
        }
        points
    }
}

impl Model for Round {
    type Game = Gin;
    type Action = Action;

    /// It takes what melds, knocks when it can, and throws the dearest card that has no kin.
    const PLAIN: &[f32] = &weights::<FEATURES>(&[
        (TAKE, &[-0.06, 0.14, 0.1]),
        (KNOCK, &[0.1]),
        (DISCARD, &[-0.025, -0.025, -0.012, 0.005]),
    ]);
    const TRAINED: &[f32] = &decode::<FEATURES>(include_bytes!("weights.bin"));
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
