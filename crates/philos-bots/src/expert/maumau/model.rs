//! A round of Mau-Mau for the information-set search.

use philos_core::{Event, cards::CardSet, rounds::Limits};
use philos_maumau::{
    Answer, Call, Dealt, Declaration, Demand, DrawnCard, Jack, MauMau, Move, Phase, Rules, Scoring,
    Seen, SpecialRank, Suit, View,
};

use crate::information_set::{
    Bag, Judge, Model, News, Points, Seats, Standing, Steps, Unseen, bits, decode, exp, weights,
};

/// Where the features of laying a card, and of keeping a wild one back, begin.
const LAY: usize = 0;
const KEEP: usize = 22;
const FEATURES: usize = KEEP + 4;

const CLUBS: u64 = CardSet::suit(Suit::Clubs).bits();
/// The penalty of each rank, from the two.
const PENALTIES: [u8; 16] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 2, 3, 4, 11, 0, 0, 0];
/// The cards that a player takes who is caught without the call.
const CATCH_PENALTY: u8 = 5;

const fn of_rank(card: u8) -> u64 {
    0xf << (card & !3)
}

const fn of_suit(card: u8) -> u64 {
    CLUBS << (card % 4)
}

const fn penalty(card: u8) -> u8 {
    PENALTIES[card as usize / 4 % 16]
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    /// A card, and the suit that is to follow it.
    Lay { card: u8, suit: u8 },
    /// Drawing or passing, whichever is due.
    Decline,
    /// Leaving out the call with the next card, and being caught.
    Forget,
}

#[derive(Clone, Copy)]
pub(crate) struct Round {
    seats: Seats,
    rules: Rules,
    /// The cards of the ranks with these effects.
    draw_two: u64,
    skip: u64,
    wild: u64,
    /// The cards that have not been laid.
    unplayed: Bag,
    pile: Bag,
    top: u8,
    demand: Option<Demand>,
    phase: Phase,
    /// After a draw, the cards that may still be laid in this turn.
    usable: u64,
    reversed: bool,
    is_uncalled: bool,
    /// The cards that each player seems to be without, as they drew rather than follow.
    lacks: [u64; 6],
    winner: Option<usize>,
}

impl Round {
    /// The cards that follow the top one, apart from the wild ones.
    #[inline]
    fn matching(&self) -> u64 {
        match self.demand {
            None => of_rank(self.top) | of_suit(self.top),
            Some(Demand::Wish(suit)) => CardSet::suit(suit).bits(),
            Some(_) if self.rules.answer == Answer::Same => of_rank(self.top),
            Some(_) => of_rank(self.top) | of_suit(self.top) & (self.draw_two | self.skip),
        }
    }

    #[inline]
    fn must_answer(&self) -> bool {
        matches!(self.demand, Some(Demand::Draw(_) | Demand::Skip))
    }

    /// The cards by which it is judged whether a wild one may be laid.
    #[inline]
    fn counted(&self) -> u64 {
        if self.phase == Phase::Penalised { self.usable } else { self.seats.hand() }
    }

    #[inline]
    fn layable(&self) -> u64 {
        let matching = self.matching();
        let usable = if self.phase == Phase::Play { self.seats.hand() } else { self.usable };
        if !self.rules.jack_on_jack && self.wild >> self.top & 1 == 1 {
            return usable & matching & !self.wild;
        }
        let any_wild = !self.must_answer()
            && (self.rules.jack == Jack::Wish || self.counted() & matching == 0);
        usable & (matching | if any_wild { self.wild } else { 0 })
    }

    #[inline]
    fn has_nothing_to_draw(&self) -> bool {
        self.seats.stock == 0 && self.pile.set == 0
    }

    #[inline]
    fn must_lay(&self) -> bool {
        self.has_nothing_to_draw() && self.phase == Phase::Play && !self.must_answer()
    }

    #[inline]
    fn end_turn(&mut self) {
        (self.seats.mover, self.phase) =
            (self.seats.after(self.seats.mover, self.reversed), Phase::Play);
    }

    #[inline]
    fn lay(&mut self, card: u8, suit: u8) {
        let (mover, laid) = (self.seats.mover, 1 << card);
        self.seats.give_up(laid, 1);
        self.unplayed.remove(laid);
        self.pile.add(1 << core::mem::replace(&mut self.top, card));
        self.reversed ^= cards_of(self.rules.reverse) & laid != 0;
        self.demand = match self.demand {
            Some(Demand::Draw(cards)) if self.draw_two & laid != 0 && self.rules.stack_sevens => {
                Some(Demand::Draw(cards.saturating_add(2)))
            }
            _ if self.draw_two & laid != 0 => Some(Demand::Draw(2)),
            _ if self.skip & laid != 0 => Some(Demand::Skip),
            _ if self.wild & laid != 0 && self.rules.jack == Jack::Wish => {
                Some(Demand::Wish(Suit::ALL[usize::from(suit % 4)]))
            }
            _ => None,
        };
        if self.seats.size() == 0 {
            self.winner = Some(mover);
        }
        if core::mem::take(&mut self.is_uncalled) {
            self.seats.owed = (mover, CATCH_PENALTY);
        }
        self.end_turn();
    }

    #[inline]
    fn decline(&mut self) {
        let mover = self.seats.mover;
        match (self.phase, self.demand) {
            (Phase::Play, Some(Demand::Draw(cards))) => {
                (self.demand, self.phase) = (None, Phase::Penalised);
                (self.usable, self.seats.owed, self.lacks[mover]) =
                    (self.seats.hand(), (mover, cards), 0);
            }
            (Phase::Play, Some(Demand::Skip)) => {
                self.lacks[mover] |= self.matching();
                self.demand = None;
                self.end_turn();
            }
            (Phase::Play, _) if !self.has_nothing_to_draw() => {
                (self.phase, self.usable, self.seats.owed) = (Phase::Drawn, 0, (mover, 1));
                self.lacks[mover] = self.matching() | self.wild;
                if self.rules.drawn_card == DrawnCard::Later {
                    self.end_turn();
                }
            }
            _ => self.end_turn(),
        }
    }

    /// Offers each of the `layable` cards, a wild one with each suit that it can name.
    #[inline]
    fn offer_cards(&self, layable: u64, judge: &mut impl Judge<Action>) {
        let count = |cards: u64| cards.count_ones() as f32;
        let (hand, next) =
            (self.seats.hands[self.seats.mover], self.seats.after(self.seats.mover, self.reversed));
        let theirs = (self.unplayed.set & !hand.set | self.unplayed.twice) & !self.lacks[next];
        let their_size = f32::from(self.seats.sizes[next].max(1));
        let (density, urgency) = (-1.2 * their_size / (count(theirs) + 0.1), 1.0 / their_size);
        let nearness = 1.0 / f32::from(self.seats.size().max(2) - 1);
        let plays_again = f32::from(self.seats.after(next, self.reversed) == self.seats.mover);
        for card in bits(layable) {
            let rest = hand.set & !(1 << card) | hand.twice;
            let is = |special: u64| f32::from(special >> card & 1 == 1);
            let (is_wild, draws, skips) = (is(self.wild), is(self.draw_two), is(self.skip));
            let wishes = is_wild > 0.0 && self.rules.jack == Jack::Wish;
            let points =
                f32::from(penalty(card) * u8::from(self.rules.scoring == Scoring::Penalty));
            let (tame, same_rank) = (rest & !self.wild, if wishes { 0 } else { of_rank(card) });
            for suit in if wishes { 0..4 } else { card % 4..card % 4 + 1 } {
                let (in_suit, matching) = (count(tame & of_suit(suit)), of_suit(suit) | same_rank);
                let follows = f32::from(rest & (matching | self.wild) != 0);
                let answers = if draws + skips > 0.0 { same_rank } else { matching | self.wild };
                let unanswered = exp(density * count(theirs & answers));
                let blocks = unanswered * (1.0 - draws - skips);
                let (has_twin, has_suit) = (f32::from(rest & same_rank != 0), in_suit.min(1.0));
                let features = [
                    is_wild,
                    draws,
                    skips,
                    in_suit,
                    points,
                    points * urgency,
                    is_wild * nearness,
                    is_wild * urgency,
                    draws * urgency,
                    draws * unanswered,
                    draws * has_twin,
                    draws * nearness,
                    skips * follows * plays_again,
                    skips * follows * plays_again * nearness,
                    skips * has_twin,
                    skips * urgency,
                    has_suit,
                    has_suit * nearness,
                    has_twin,
                    blocks,
                    blocks * urgency,
                    blocks * follows * nearness,
                ];
                judge.offer(Action::Lay { card, suit }, LAY, features);
            }
        }
        if layable & !self.wild == 0 && !self.must_lay() {
            let is_free = f32::from(self.phase != Phase::Play);
            judge.offer(Action::Decline, KEEP, [1.0, is_free, urgency, nearness]);
        }
    }
}

#[inline]
fn cards_of(special: SpecialRank) -> u64 {
    special.rank().map_or(0, |rank| CardSet::rank(rank).bits())
}

impl Model for Round {
    type Game = MauMau;
    type Action = Action;

    /// It attacks at once, saves the wild cards, and sheds its long suit and its dear cards.
    const PLAIN: &[f32] =
        &weights::<FEATURES>(&[(LAY, &[-0.05, 0.03, 0.03, 0.01, 0.001]), (KEEP, &[-0.2])]);
    const TRAINED: &[f32] = &decode::<FEATURES>(include_bytes!("weights.bin"));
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
