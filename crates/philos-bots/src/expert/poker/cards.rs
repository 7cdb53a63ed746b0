//! Dealing imagined cards, and which cards are where.

use philos_core::{Player, Rng};
use philos_poker::{CardBag, Seat, Status, View};

use super::{
    layout::{Family, Layout},
    worth::Worth,
};

pub(super) fn joined(some: CardBag, more: CardBag) -> CardBag {
    some.checked_add(more).unwrap_or(some)
}

/// `cards` without those of `gone` that are among them.
pub(super) fn without(mut cards: CardBag, gone: CardBag) -> CardBag {
    cards.checked_sub(gone).unwrap_or_else(|| {
        gone.iter().for_each(|card| _ = cards.remove(card));
        cards
    })
}

/// Takes `count` cards out of `stock` at random, or as many as it has.
pub(super) fn deal(stock: &mut CardBag, count: usize, rng: &mut Rng) -> CardBag {
    (0..count).map_while(|_| stock.draw(rng)).collect()
}

/// A number from 0 up to 1.
pub(super) fn uniform(rng: &mut Rng) -> f32 {
    (rng.next_u32() >> 8) as f32 / (1 << 24) as f32
}

/// Cards that are dealt runout after runout, and are shuffled only when they run short. Each card
/// so comes about equally often, which makes a few runouts as good as many.
#[derive(Clone, Copy)]
pub(super) struct Shoe {
    all: CardBag,
    left: CardBag,
}

impl Shoe {
    pub(super) fn new(all: CardBag) -> Self {
        Self { all, left: all }
    }

    pub(super) fn deal(&mut self, count: usize, rng: &mut Rng) -> CardBag {
        if self.left.len() < count {
            self.left = self.all;
        }
        deal(&mut self.left, count, rng)
    }
}

/// All the cards of the player to move.
pub(super) fn own(view: &View) -> CardBag {
    joined(view.hands[view.player].down.known, view.hands[view.player].up)
}

/// The cards that are part of every hand.
pub(super) fn shared(view: &View) -> CardBag {
    if Layout::of(&view.rules).family == Family::Draw { CardBag::EMPTY } else { view.board }
}

/// The cards that the player to move has not seen, without those that were `folded` face up.
pub(super) fn unseen(view: &View, folded: CardBag) -> CardBag {
    /// With fewer cards than this left, the folded ones come back into play.
    const SHORT: usize = 24;

    let known = [own(view), view.hands[view.player].discards.known, view.board];
    let seen = rivals(view).map(|rival| view.hands[rival].up).chain(known);
    let unseen = seen.fold(view.rules.pack().cards(), without);
    Some(without(unseen, folded)).filter(|live| live.len() >= SHORT).unwrap_or(unseen)
}

pub(super) fn is_in(seat: &Seat) -> bool {
    seat.status == Status::In
}

/// The players who are still in against the player to move.
pub(super) fn rivals(view: &View) -> impl Iterator<Item = Player> + Clone {
    let still_in = view.seats.entries().filter(|(_, seat)| is_in(seat));
    still_in.map(|(player, _)| player).filter(|&player| player != view.player)
}

/// Whether a hand that has been shown takes all that the player to move could win.
pub(super) fn is_beaten(view: &View) -> bool {
    let worth = |cards| Worth::of(&view.rules, cards, shared(view));
    let own = worth(own(view));
    rivals(view).any(|rival| {
        view.hands[rival].down.is_empty()
            && view.seats[rival].staked >= view.seats[view.player].staked
            && own.halves(worth(view.hands[rival].up)) == [0.0; 2]
    })
}
