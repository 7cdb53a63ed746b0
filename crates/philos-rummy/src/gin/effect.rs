use philos_core::cards::Card;

use super::{Move, Rules, deadwood::deadwood, round::Round};

/// What a move will do, for a screen to show beforehand. It holds nothing that the player to move
/// may not know, and so not who wins after a knock.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// The card that comes from the pile into the hand.
    pub takes: Option<Card>,
    /// The card that leaves the hand.
    pub gives: Option<Card>,
    /// The least deadwood of the ten cards that a discard or a knock leaves.
    pub deadwood: Option<u16>,
    /// Whether it is a knock without deadwood.
    pub goes_gin: bool,
    /// Whether the round ends: by a knock, or as void.
    pub ends_round: bool,
}

impl Round {
    /// The effect of `mv`, which is legal.
    pub(super) fn effect(&self, rules: &Rules, mv: Move) -> Effect {
        let mut after = *self;
        let ends_round = after.make(rules, mv).is_some();
        let (hand, left) = (self.hand(), after.hands[self.player.index()]);
        let gives = (hand - left).first();
        let deadwood = gives.map(|_| deadwood(left));
        let goes_gin = matches!(mv, Move::Knock(_)) && deadwood == Some(0);
        Effect { takes: (left - hand).first(), gives, deadwood, goes_gin, ends_round }
    }
}
