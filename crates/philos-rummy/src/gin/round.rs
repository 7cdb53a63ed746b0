//! One round: the deal, and what each move does.

use philos_core::{
    List, Player, Turn,
    cards::{Card, CardSet, Dealt},
};

use super::{DEAD_STOCK, HAND_SIZE, Move, PLAYERS, Rules, showdown::End};
use crate::PACK_SIZE;

/// How far the round, or the turn, has got.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Phase {
    /// The hands are dealt, and then a card is turned up.
    Deal,
    /// The non-dealer is to take the upcard or pass.
    FirstOffer,
    /// The non-dealer has passed, and the dealer is to take the upcard or pass.
    SecondOffer,
    /// Both have passed, and the non-dealer is to draw from the stock.
    Passed,
    /// The player is to choose between the stock and the top card of the pile.
    Draw,
    /// The player has chosen the stock, and the card is still to come.
    Drawing,
    /// The player has drawn, and is to discard or knock.
    Discard,
    /// The last round of the game is played out.
    Over,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) struct Round {
    pub(super) hands: [CardSet; PLAYERS as usize],
    /// The cards in hands that came there from the pile, for all to see.
    pub(super) shown: CardSet,
    pub(super) stock: CardSet,
    /// From the bottom up.
    pub(super) pile: List<Card, PACK_SIZE>,
    /// The card that was turned up after the deal.
    pub(super) upcard: Option<Card>,
    /// Who is to move; during the deal, who gets the next card.
    pub(super) player: Player,
    pub(super) phase: Phase,
    /// The card taken from the pile in this turn; else empty.
    pub(super) taken: CardSet,
    pub(super) turns: u32,
}

impl Round {
    pub(super) fn new(non_dealer: Player) -> Self {
        Self {
            hands: [CardSet::EMPTY; PLAYERS as usize],
            shown: CardSet::EMPTY,
            stock: CardSet::STANDARD,
            pile: List::new(),
            upcard: None,
            player: non_dealer,
            phase: Phase::Deal,
            taken: CardSet::EMPTY,
            turns: 0,
        }
    }

    #[inline]
    pub(super) fn is_dealing(&self) -> bool {
        matches!(self.phase, Phase::Deal | Phase::Drawing)
    }

    #[inline]
    pub(super) fn turn(&self) -> Turn {
        if self.is_dealing() {
            Turn::Chance { outcomes: self.stock.len() as u64 }
        } else {
            Turn::Player(self.player)
        }
    }

    #[inline]
    pub(super) fn hand(&self) -> CardSet {
        self.hands[self.player.index()]
    }

    /// Who gets the next card from the stock; `None` if it is turned up.
    #[inline]
    pub(super) fn due(&self) -> Option<Player> {
        (self.phase != Phase::Deal || self.hand().len() < HAND_SIZE).then_some(self.player)
    }

    #[inline]
    pub(super) fn deal(&mut self, dealt: Dealt) {
        self.stock.remove(dealt.card());
        let Dealt::To(to, card) = dealt else {
            self.pile.push(dealt.card());
            (self.upcard, self.phase) = (Some(dealt.card()), Phase::FirstOffer);
            return;
        };
        self.hands[to.index()].insert(card);
        if self.phase == Phase::Drawing {
            self.phase = Phase::Discard;
        } else {
            self.player = to.left(PLAYERS);
        }
    }

    /// Makes a move, and tells how it ends the round, if it does.
    #[inline]
    pub(super) fn make(&mut self, rules: &Rules, mv: Move) -> Option<End> {
        match mv {
            Move::Stock => self.phase = Phase::Drawing,
            Move::Take => {
                self.taken = self.pile.pop().map_or(CardSet::EMPTY, CardSet::of);
                self.hands[self.player.index()] |= self.taken;
                self.shown |= self.taken;
                self.phase = Phase::Discard;
            }
            Move::Pass => {
                let is_first = self.phase == Phase::FirstOffer;
                self.phase = if is_first { Phase::SecondOffer } else { Phase::Passed };
                self.player = self.player.left(PLAYERS);
            }
            Move::Discard(card) => {
                self.end_turn(card);
                if self.stock.len() <= DEAD_STOCK {
                    return Some(End::StockSpent);
                }
                return rules.stalls_after(self.turns).then_some(End::TurnLimit);
            }
            Move::Knock(card) => {
                let knocker = self.player;
                self.end_turn(card);
                return Some(End::Knock(knocker));
            }
        }
        None
    }

    #[inline]
    fn end_turn(&mut self, discard: Card) {
        self.pile.push(discard);
        self.hands[self.player.index()].remove(discard);
        self.shown.remove(discard);
        self.taken = CardSet::EMPTY;
        self.turns = self.turns.saturating_add(1);
        (self.player, self.phase) = (self.player.left(PLAYERS), Phase::Draw);
    }
}
