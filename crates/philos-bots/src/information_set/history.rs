//! What a seat remembers of the others' play.

use alloc::{collections::VecDeque, vec::Vec};

use philos_core::{Game, Player, table::Actor};

use super::{
    bag::bits,
    model::{Model, News, ViewOf, in_order},
    opponent::Belief,
    seats::MAX_SEATS,
};

/// An action, with the public state in which it was chosen.
#[derive(Clone, Copy)]
pub(crate) struct Clue<M: Model> {
    pub(crate) model: M,
    pub(crate) action: M::Action,
}

/// A card that came into a hand unseen.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    /// The time of the player's first action with it.
    pub(crate) from: u32,
    /// The cards that it could have been.
    pub(crate) source: u64,
}

/// One player's hidden cards and actions. Time counts that player's actions, from 1.
#[derive(Clone)]
pub(crate) struct Trail<M: Model> {
    /// From the oldest. Which of them a revealed card came in is not known.
    pub(crate) slots: Vec<Slot>,
    /// The cards that came out of the slots, each with the time of its action.
    pub(crate) revealed: VecDeque<(u8, u32)>,
    pub(crate) clues: VecDeque<Clue<M>>,
    /// The time of the first clue.
    pub(crate) start: u32,
}

impl<M: Model> Trail<M> {
    /// A number of `hidden` cards from `source`, of which nothing else is known.
    pub(crate) fn new(hidden: usize, source: u64) -> Self {
        let slots = alloc::vec![Slot { from: 0, source }; hidden];
        Self { slots, revealed: VecDeque::new(), clues: VecDeque::new(), start: 1 }
    }

    /// How many cards are still hidden.
    pub(crate) fn hidden(&self) -> usize {
        self.slots.len() - self.revealed.len()
    }

    fn now(&self) -> u32 {
        self.start + self.clues.len() as u32
    }

    fn note(&mut self, model: &M, action: M::Action) {
        for card in bits(M::gives(action) & !model.seats().hand()).take(self.hidden()) {
            self.revealed.push_back((card, self.now()));
        }
        self.clues.push_back(Clue { model: *model, action });
        if self.clues.len() > M::MEMORY {
            self.forget_oldest();
        }
    }

    fn forget_oldest(&mut self) {
        while let Some(&(card, _)) = self.revealed.front().filter(|&&(_, at)| at == self.start) {
            let fits = |slot: &Slot| slot.from <= self.start && slot.source >> card & 1 == 1;
            self.slots.remove(self.slots.iter().position(fits).unwrap_or(0));
            self.revealed.pop_front();
        }
        self.clues.pop_front();
        self.start += 1;
    }
}

/// The round as one seat has seen it go.
pub(crate) struct History<M: Model> {
    seat: usize,
    table: M,
    trails: [Trail<M>; MAX_SEATS],
    beliefs: [Belief; MAX_SEATS],
    /// The cards that the stock may hold.
    source: u64,
}

impl<M: Model> History<M> {
    pub(crate) fn new(view: &ViewOf<M>, seat: Player) -> Self {
        let table = M::new(view);
        let trails = Self::blank(&table, u64::MAX);
        let beliefs = [Belief::EVEN; MAX_SEATS];
        Self { seat: seat.index(), table, trails, beliefs, source: M::unseen(view).in_stock }
    }

    fn blank(table: &M, source: u64) -> [Trail<M>; MAX_SEATS] {
        core::array::from_fn(|seat| Trail::new(table.seats().hidden(seat), source))
    }

    /// The public state.
    pub(crate) fn table(&self) -> &M {
        &self.table
    }

    /// The trail of `seat`, unless this is that seat's own history.
    pub(crate) fn trail(&self, seat: usize) -> Option<&Trail<M>> {
        (seat != self.seat).then(|| &self.trails[seat])
    }

    /// What the earlier rounds say of how `seat` plays.
    pub(crate) fn belief(&self, seat: usize) -> Belief {
        self.beliefs[seat]
    }

    pub(crate) fn observe(&mut self, actor: Actor, seen: &<M::Game as Game>::Seen) {
        let players = self.table.seats().players;
        match (self.table.hear(seen), actor) {
            (News::Move(mv), Actor::Player(mover)) if mover.index() < players => {
                self.table.seats_mut().mover = mover.index();
                for action in in_order(self.table.steps(mv)) {
                    if mover.index() != self.seat {
                        self.trails[mover.index()].note(&self.table, action);
                    }
                    self.table.play(action);
                }
            }
            (News::Card(to), _) if to.index() < players => self.deal(to.index()),
            (News::NewRound, _) => {
                self.beliefs.iter_mut().zip(&self.trails).for_each(|(it, trail)| it.update(trail));
                (self.trails, self.source) = (Self::blank(&self.table, u64::MAX), u64::MAX);
            }
            _ => {}
        }
    }

    fn deal(&mut self, to: usize) {
        if self.table.seats().stock == 0 {
            // All that is unseen is now in the hands, which says more than the clues did.
            let stock = self.table.restock();
            let gone = if stock.twice == 0 { stock.set } else { stock.twice };
            (self.trails, self.source) = (Self::blank(&self.table, !gone), stock.set);
            self.table.seats_mut().stock = stock.iter().count() as u8;
        }
        let seats = self.table.seats_mut();
        seats.receive(to, 0);
        (seats.stock, seats.owed) = (seats.stock.saturating_sub(1), (0, 0));
        if to != self.seat {
            let slot = Slot { from: self.trails[to].now(), source: self.source };
            self.trails[to].slots.push(slot);
        }
    }
}
