//! One round: the deal, what each move does, and the count at the end.

use philos_core::{
    PerPlayer, Player, Turn,
    cards::{Card, CardBag, Dealt, Rank, Suit},
};

use crate::{Call, DrawnCard, MOST_PLAYERS, Move, Rules, Scoring};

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
    Open,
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
pub enum Effect {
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

/// How a round came out.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct RoundResult {
    /// Who went out.
    pub winner: Player,
    /// With which card.
    pub last_card: Card,
    /// What each player scored. Penalties are negative.
    pub points: PerPlayer<i64, MOST_PLAYERS>,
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
    pub(crate) effect: Option<Effect>,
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
            effect: None,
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
            (self.top, self.phase) = (Some(dealt.card()), Phase::Open);
            return;
        };
        self.hands[to.index()].insert(card);
        match self.phase {
            Phase::Deal => self.player = to.left(rules.players),
            Phase::Drawn | Phase::Penalised => _ = self.drawn.insert(card),
            Phase::Open => {}
        }
        if let Some(owed) = self.owed {
            self.owe(to, owed.cards - 1);
        }
    }

    /// Makes a move, and returns the round's result if that ends it.
    #[inline]
    pub(crate) fn make(&mut self, rules: &Rules, mv: Move) -> Option<RoundResult> {
        let player = self.player;
        match (mv, self.effect) {
            (Move::Play { card, wish, call }, _) => {
                self.lay(rules, card, wish);
                let left = self.hand();
                let owes_call = rules.call == Call::SecondLast && !call && left.len() == 1;
                self.uncalled = owes_call.then_some(player);
                self.end_turn(rules);
                return left.is_empty().then(|| self.result(rules, player, card));
            }
            (Move::Draw, Some(Effect::Draw(cards))) => {
                (self.effect, self.phase, self.uncalled) = (None, Phase::Penalised, None);
                self.owe(player, cards);
            }
            (Move::Draw, _) => {
                (self.phase, self.uncalled) = (Phase::Drawn, None);
                self.owe(player, 1);
                if rules.drawn_card == DrawnCard::Later {
                    self.end_turn(rules);
                }
            }
            (Move::Pass, effect) => {
                self.effect = effect.filter(|&effect| effect != Effect::Skip);
                self.end_turn(rules);
            }
        }
        None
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
        self.effect = match (card.rank(), self.effect) {
            (Some(Rank::Seven), Some(Effect::Draw(cards))) if rules.stack_sevens => {
                Some(Effect::Draw((cards + SEVENS_PENALTY).min(MOST_PENALTY)))
            }
            (Some(Rank::Seven), _) => Some(Effect::Draw(SEVENS_PENALTY)),
            (Some(Rank::Eight), _) => Some(Effect::Skip),
            _ => wish.map(Effect::Wish),
        };
    }

    #[inline]
    fn end_turn(&mut self, rules: &Rules) {
        (self.player, self.phase, self.drawn) =
            (self.player.left(rules.players), Phase::Open, CardBag::EMPTY);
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

    fn result(&self, rules: &Rules, winner: Player, last_card: Card) -> RoundResult {
        let factor = if last_card.rank() == Some(Rank::Jack) { 2 } else { 1 };
        let points = PerPlayer::from_fn(rules.players, |player| match rules.scoring {
            Scoring::Penalty => {
                -factor * self.hands[player.index()].iter().map(penalty).sum::<i64>()
            }
            Scoring::Cards if player == winner => {
                self.hands.iter().map(|hand| hand.len() as i64).sum()
            }
            Scoring::Cards => 0,
        });
        RoundResult { winner, last_card, points }
    }
}

fn penalty(card: Card) -> i64 {
    match card.rank() {
        Some(Rank::Jack) => 2,
        Some(Rank::Queen) => 3,
        Some(Rank::King) => 4,
        Some(Rank::Ace) => 11,
        number => number.map_or(0, |rank| rank.number().into()),
    }
}
