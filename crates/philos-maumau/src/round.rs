//! One round: the deal, and what each move does.

use philos_core::{
    PerPlayer, Player, Turn,
    cards::{Card, CardBag, Dealt, Rank, Suit},
};

use crate::{Call, DrawnCard, FinalTable, MOST_PLAYERS, Move, Rules};

pub(crate) const HAND_SIZE: usize = 5;
pub(crate) const SEVENS_PENALTY: u8 = 2;
/// No greater penalty could be dealt, even from two packs.
pub(crate) const MOST_PENALTY: u8 = 64;
const CATCH_PENALTY: u8 = 5;

/// How far the turn has got.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Phase {
    /// The hands are being dealt, and then the first card is turned up.
    Deal,
    /// The player has done nothing yet.
    Play,
    /// The player has drawn a card, and may lay that one or pass.
    Drawn,
    /// The player has taken a seven's penalty, and may lay a card held before or pass.
    Penalised,
}

/// What the top card still asks of the player to move.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Demand {
    /// A seven: answer it, or draw so many cards.
    Draw(u8),
    /// An eight: answer it, or miss the turn.
    Skip,
    /// A jack: lay this suit, or another jack.
    Wish(Suit),
}

/// Cards that are being drawn.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Owed {
    /// Who gets them.
    pub to: Player,
    /// How many are still to come.
    pub cards: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Round {
    pub(crate) hands: [CardBag; MOST_PLAYERS],
    pub(crate) stock: CardBag,
    /// The pile that last became the stock; empty until one has.
    pub(crate) recycled: CardBag,
    /// The cards under the top one.
    pub(crate) pile: CardBag,
    /// `None` only during the deal.
    pub(crate) top: Option<Card>,
    pub(crate) demand: Option<Demand>,
    /// Who is to move; during the deal, who gets the next card.
    pub(crate) player: Player,
    pub(crate) phase: Phase,
    /// The cards of `player`'s hand that came in this turn.
    pub(crate) drawn: CardBag,
    /// While this is `Some`, the stock is not empty.
    pub(crate) owed: Option<Owed>,
    pub(crate) uncalled: Option<Player>,
}

impl Round {
    pub(crate) fn new(rules: &Rules, starter: Player) -> Self {
        Self {
            hands: [CardBag::EMPTY; MOST_PLAYERS],
            stock: rules.pack().cards(),
            recycled: CardBag::EMPTY,
            pile: CardBag::EMPTY,
            top: None,
            demand: None,
            player: starter,
            phase: Phase::Deal,
            drawn: CardBag::EMPTY,
            owed: None,
            uncalled: None,
        }
    }

    #[inline]
    pub(crate) fn is_dealing(&self) -> bool {
        self.phase == Phase::Deal || self.owed.is_some()
    }

    #[inline]
    pub(crate) fn turn(&self) -> Turn {
        if self.is_dealing() {
            Turn::Chance { outcomes: self.stock.len() as u64 }
        } else {
            Turn::Player(self.player)
        }
    }

    #[inline]
    pub(crate) fn hand(&self) -> CardBag {
        self.hands[self.player.index()]
    }

    /// Who gets the next card from the stock; `None` if it is turned up.
    #[inline]
    pub(crate) fn due(&self) -> Option<Player> {
        self.owed
            .map(|owed| owed.to)
            .or_else(|| (self.hand().len() < HAND_SIZE).then_some(self.player))
    }

    #[inline]
    pub(crate) fn deal(&mut self, rules: &Rules, dealt: Dealt) {
        self.stock.remove(dealt.card());
        let Dealt::To(to, card) = dealt else {
            (self.top, self.phase) = (Some(dealt.card()), Phase::Play);
            return;
        };
        self.hands[to.index()].insert(card);
        match self.phase {
            Phase::Deal => self.player = to.left(rules.players),
            Phase::Drawn | Phase::Penalised => _ = self.drawn.insert(card),
            Phase::Play => {}
        }
        if let Some(owed) = self.owed {
            self.owe(to, owed.cards - 1);
        }
    }

    /// Makes a move, and returns its card if the player goes out with it.
    #[inline]
    pub(crate) fn make(&mut self, rules: &Rules, mv: Move) -> Option<Card> {
        let player = self.player;
        match (mv, self.demand) {
            (Move::Play { card, wish, call }, _) => {
                self.lay(rules, card, wish);
                let left = self.hand();
                let owes_call = rules.call == Call::SecondLast && !call && left.len() == 1;
                self.uncalled = owes_call.then_some(player);
                self.end_turn(rules);
                return left.is_empty().then_some(card);
            }
            (Move::Draw, Some(Demand::Draw(cards))) => {
                (self.demand, self.phase, self.uncalled) = (None, Phase::Penalised, None);
                self.owe(player, cards);
            }
            (Move::Draw, _) => {
                (self.phase, self.uncalled) = (Phase::Drawn, None);
                self.owe(player, 1);
                if rules.drawn_card == DrawnCard::Later {
                    self.end_turn(rules);
                }
            }
            (Move::Pass, demand) => {
                self.demand = demand.filter(|&demand| demand != Demand::Skip);
                self.end_turn(rules);
            }
        }
        None
    }

    /// The table once a player has gone out with `top`.
    pub(crate) fn final_table(&self, rules: &Rules, top: Card) -> FinalTable {
        let hands = PerPlayer::from_fn(rules.players, |player| self.hands[player.index()]);
        FinalTable { hands, pile: self.pile, top }
    }

    pub(crate) fn catch(&mut self) {
        if let Some(offender) = self.uncalled.take() {
            self.owe(offender, CATCH_PENALTY);
        }
    }

    #[inline]
    fn lay(&mut self, rules: &Rules, card: Card, wish: Option<Suit>) {
        self.hands[self.player.index()].remove(card);
        if let Some(covered) = self.top.replace(card) {
            self.pile.insert(covered);
        }
        self.demand = match (card.rank(), self.demand) {
            (Some(Rank::Seven), Some(Demand::Draw(cards))) if rules.stack_sevens => {
                Some(Demand::Draw((cards + SEVENS_PENALTY).min(MOST_PENALTY)))
            }
            (Some(Rank::Seven), _) => Some(Demand::Draw(SEVENS_PENALTY)),
            (Some(Rank::Eight), _) => Some(Demand::Skip),
            _ => wish.map(Demand::Wish),
        };
    }

    #[inline]
    fn end_turn(&mut self, rules: &Rules) {
        (self.player, self.phase, self.drawn) =
            (self.player.left(rules.players), Phase::Play, CardBag::EMPTY);
    }

    /// Has so many `cards` dealt `to` a player, as far as there are any.
    #[inline]
    fn owe(&mut self, to: Player, cards: u8) {
        if cards > 0 && self.stock.is_empty() {
            self.recycled = core::mem::take(&mut self.pile);
            self.stock = self.recycled;
        }
        self.owed = (cards > 0 && !self.stock.is_empty()).then_some(Owed { to, cards });
    }
}
