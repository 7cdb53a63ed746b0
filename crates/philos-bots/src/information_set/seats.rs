//! What every model keeps of the players.

use philos_core::{Player, declarations::Dropouts};

use super::bag::Bag;

/// The most players of any of these games.
pub(crate) const MAX_SEATS: usize = 6;

/// What each player scores in a round.
pub(crate) type Points = [i32; MAX_SEATS];

/// The hands, whose turn it is, and the cards that are being drawn.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seats {
    /// The cards that are known to be in each hand: in a rollout, all of them.
    pub(crate) hands: [Bag; MAX_SEATS],
    /// How many cards each hand has, known or not.
    pub(crate) sizes: [u8; MAX_SEATS],
    pub(crate) players: usize,
    pub(crate) mover: usize,
    /// A bit for each player who has dropped out.
    pub(crate) left: u8,
    /// How many cards the stock has.
    pub(crate) stock: u8,
    /// Who is drawing, and how many cards are still to come.
    pub(crate) owed: (usize, u8),
}

impl Seats {
    /// The seats with these `hands`: the known cards of each, and its size.
    pub(crate) fn new(
        hands: impl Iterator<Item = (Bag, usize)>,
        mover: Player,
        stock: usize,
    ) -> Self {
        let mut seats = Self { mover: mover.index(), stock: stock as u8, ..Self::default() };
        for (seat, (known, size)) in hands.enumerate() {
            (seats.hands[seat], seats.sizes[seat], seats.players) = (known, size as u8, seat + 1);
        }
        seats
    }

    /// These seats, after the `dropouts` have left.
    pub(crate) fn without<const N: usize>(mut self, dropouts: &Dropouts<N>) -> Self {
        dropouts.forfeits().iter().for_each(|forfeit| self.leave(forfeit.player()));
        self
    }

    /// Notes that `player` has dropped out, unless nobody else would be left.
    pub(crate) fn leave(&mut self, player: Player) {
        if player.index() < self.players && self.playing().count() > 2 {
            self.left |= 1 << player.0;
        }
    }

    /// These seats with `size` unknown cards each, from a pack of so many `cards`.
    pub(crate) fn redealt(&self, size: u8, cards: u8) -> Self {
        let mut seats = Self { players: self.players, left: self.left, ..Self::default() };
        self.playing().for_each(|seat| seats.sizes[seat] = size);
        Self { stock: cards.saturating_sub(seats.sizes.iter().sum()), ..seats }
    }

    /// The players who have not dropped out.
    #[inline]
    pub(crate) fn playing(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let left = self.left;
        (0..self.players).filter(move |seat| left >> seat & 1 == 0)
    }

    /// Who plays after `seat`, to the left or else `backwards`.
    #[inline]
    pub(crate) fn after(&self, mut seat: usize, backwards: bool) -> usize {
        loop {
            seat += if backwards { self.players - 1 } else { 1 };
            seat -= if seat >= self.players { self.players } else { 0 };
            if self.left >> seat & 1 == 0 {
                return seat;
            }
        }
    }

    /// The different cards of the player to move.
    #[inline]
    pub(crate) fn hand(&self) -> u64 {
        self.hands[self.mover].set
    }

    /// How many cards the player to move has.
    #[inline]
    pub(crate) fn size(&self) -> u8 {
        self.sizes[self.mover]
    }

    /// Takes `cards`, which are so many, from the player to move.
    #[inline]
    pub(crate) fn give_up(&mut self, cards: u64, count: u8) {
        self.hands[self.mover].remove(cards);
        self.sizes[self.mover] = self.size().saturating_sub(count);
    }

    /// Gives `seat` one more card, which is 0 if it is unknown.
    #[inline]
    pub(crate) fn receive(&mut self, seat: usize, card: u64) {
        self.hands[seat].add(card);
        self.sizes[seat] = self.sizes[seat].saturating_add(1);
    }

    /// How many cards of `seat` are unknown.
    pub(crate) fn hidden(&self, seat: usize) -> usize {
        usize::from(self.sizes[seat]).saturating_sub(self.hands[seat].iter().count())
    }
}
