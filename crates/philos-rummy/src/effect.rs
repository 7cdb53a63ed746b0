use philos_core::cards::{Card, CardSet};

use crate::{Meld, Move, Phase, Rules, round::Round};

/// What a move will do, for a screen to show beforehand. It holds nothing that the player to move
/// may not know.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// The card that comes from the pile into the hand.
    pub takes: Option<Card>,
    /// Whether the discards become the stock first.
    pub restocks: bool,
    /// The cards that leave the hand.
    pub gives: CardSet,
    /// The number of the meld that is put down or added to, and what it then is.
    pub meld: Option<(u8, Meld)>,
    /// Whether the player goes out.
    pub goes_out: bool,
    /// Whether the round ends: by going out, or at the turn limit.
    pub ends_round: bool,
}

impl Round {
    /// The effect of `mv`, which is legal.
    pub(crate) fn effect(&self, rules: &Rules, mv: Move) -> Effect {
        let mut after = *self;
        after.make(rules, mv);
        let (hand, left) = (self.hand(), after.hands[self.player.index()]);
        Effect {
            takes: (left - hand).first(),
            restocks: after.stock != self.stock,
            gives: hand - left,
            meld: (0..).zip(after.melds).find(|(_, meld)| !self.melds.contains(meld)),
            goes_out: left.is_empty(),
            ends_round: after.phase == Phase::Over,
        }
    }
}
