//! The rules of a round of Mau-Mau, as a rollout plays them.

use philos_core::cards::CardSet;
use philos_maumau::{Answer, Demand, DrawnCard, Jack, Phase, Rules, SpecialRank, Suit};

use crate::information_set::{Bag, Seats, of_rank};

const CLUBS: u64 = CardSet::suit(Suit::Clubs).bits();
/// The penalty of each rank, from the two.
const PENALTIES: [u8; 16] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 2, 3, 4, 11, 0, 0, 0];
/// The cards that a player takes who is caught without the call.
const CATCH_PENALTY: u8 = 5;

pub(super) const fn of_suit(card: u8) -> u64 {
    CLUBS << (card % 4)
}

pub(super) const fn penalty(card: u8) -> u8 {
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
    pub(super) seats: Seats,
    pub(super) rules: Rules,
    /// The cards of the ranks with these effects.
    pub(super) draw_two: u64,
    pub(super) skip: u64,
    pub(super) wild: u64,
    /// The cards that have not been laid.
    pub(super) unplayed: Bag,
    pub(super) pile: Bag,
    pub(super) top: u8,
    pub(super) demand: Option<Demand>,
    pub(super) phase: Phase,
    /// After a draw, the cards that may still be laid in this turn.
    pub(super) usable: u64,
    pub(super) reversed: bool,
    pub(super) is_uncalled: bool,
    /// The cards that each player seems to be without, as they drew rather than follow.
    pub(super) lacks: [u64; 6],
    pub(super) winner: Option<usize>,
}

impl Round {
    /// The cards that follow the top one, apart from the wild ones.
    #[inline]
    pub(super) fn matching(&self) -> u64 {
        match self.demand {
            None => of_rank(self.top) | of_suit(self.top),
            Some(Demand::Wish(suit)) => CardSet::suit(suit).bits(),
            Some(_) if self.rules.answer == Answer::Same => of_rank(self.top),
            Some(_) => of_rank(self.top) | of_suit(self.top) & (self.draw_two | self.skip),
        }
    }

    #[inline]
    pub(super) fn must_answer(&self) -> bool {
        matches!(self.demand, Some(Demand::Draw(_) | Demand::Skip))
    }

    /// The cards by which it is judged whether a wild one may be laid.
    #[inline]
    pub(super) fn counted(&self) -> u64 {
        if self.phase == Phase::Penalised { self.usable } else { self.seats.hand() }
    }

    #[inline]
    pub(super) fn layable(&self) -> u64 {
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
    pub(super) fn must_lay(&self) -> bool {
        self.has_nothing_to_draw() && self.phase == Phase::Play && !self.must_answer()
    }

    #[inline]
    pub(super) fn end_turn(&mut self) {
        (self.seats.mover, self.phase) =
            (self.seats.after(self.seats.mover, self.reversed), Phase::Play);
    }

    #[inline]
    pub(super) fn lay(&mut self, card: u8, suit: u8) {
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
    pub(super) fn decline(&mut self) {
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
}

#[inline]
pub(super) fn cards_of(special: SpecialRank) -> u64 {
    special.rank().map_or(0, |rank| CardSet::rank(rank).bits())
}
