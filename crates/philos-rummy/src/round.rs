//! One round: the deal, what each move does, and the count at the end.

use philos_core::{
    List, PerPlayer, Player, Turn,
    cards::{Card, CardSet, Dealt},
};

use crate::{MOST_MELDS, MOST_PLAYERS, Meld, Move, PACK_SIZE, Rules, Scoring};

/// How far the round, or the turn, has got.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Phase {
    /// The first card is turned up, and then the hands are dealt.
    Deal,
    /// The player is to choose between the stock and the top discard.
    Draw,
    /// The player has chosen the stock, and the card is still to come.
    Drawing,
    /// The player has drawn, may meld and lay off, and is to discard.
    Play,
    /// The last round of the game is played out.
    Over,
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
    /// Who went out; `None` if the round reached the turn limit.
    pub winner: Option<Player>,
    /// What each player scored. Penalties are negative.
    pub points: PerPlayer<i64, MOST_PLAYERS>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Round {
    pub(crate) hands: [CardSet; MOST_PLAYERS],
    /// The cards in hands that came there from the pile, for all to see.
    pub(crate) shown: CardSet,
    pub(crate) stock: CardSet,
    /// From the bottom up.
    pub(crate) pile: List<Card, PACK_SIZE>,
    pub(crate) melds: List<Meld, MOST_MELDS>,
    /// The extensions of all of `melds`, so that most turns need not look at those.
    pub(crate) extensions: CardSet,
    /// Who is to move; during the deal, who gets the next card.
    pub(crate) player: Player,
    pub(crate) phase: Phase,
    /// The card taken from the pile in this turn, while it is in the hand; else empty.
    pub(crate) taken: CardSet,
    pub(crate) melded: bool,
    pub(crate) turns: u32,
}

pub(crate) fn extensions(melds: &[Meld]) -> CardSet {
    melds.iter().fold(CardSet::EMPTY, |all, meld| all | meld.extensions())
}

impl Round {
    pub(crate) fn new(starter: Player) -> Self {
        Self {
            hands: [CardSet::EMPTY; MOST_PLAYERS],
            shown: CardSet::EMPTY,
            stock: CardSet::STANDARD,
            pile: List::new(),
            melds: List::new(),
            extensions: CardSet::EMPTY,
            player: starter,
            phase: Phase::Deal,
            taken: CardSet::EMPTY,
            melded: false,
            turns: 0,
        }
    }

    #[inline]
    pub(crate) fn is_dealing(&self) -> bool {
        matches!(self.phase, Phase::Deal | Phase::Drawing)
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
    pub(crate) fn hand(&self) -> CardSet {
        self.hands[self.player.index()]
    }

    /// Who gets the next card from the stock; `None` if it is turned up.
    #[inline]
    pub(crate) fn due(&self) -> Option<Player> {
        (!self.pile.is_empty()).then_some(self.player)
    }

    #[inline]
    pub(crate) fn deal(&mut self, rules: &Rules, dealt: Dealt) {
        self.stock.remove(dealt.card());
        let Dealt::To(to, card) = dealt else { return self.pile.push(dealt.card()) };
        self.hands[to.index()].insert(card);
        if self.phase == Phase::Drawing {
            self.phase = Phase::Play;
        } else {
            self.player = to.left(rules.players);
            if self.hand().len() == usize::from(rules.hand_size()) {
                self.phase = Phase::Draw;
            }
        }
    }

    /// Makes a move. If that ends the round, the phase is `Over`.
    #[inline]
    pub(crate) fn make(&mut self, rules: &Rules, mv: Move) {
        match mv {
            Move::Stock => {
                if self.stock.is_empty() {
                    self.restock();
                }
                self.phase = Phase::Drawing;
            }
            Move::Take => {
                self.taken = self.pile.pop().map_or(CardSet::EMPTY, CardSet::of);
                self.hands[self.player.index()] |= self.taken;
                self.shown |= self.taken;
                self.phase = Phase::Play;
            }
            Move::Meld(meld) => {
                self.melds.push(meld);
                self.extensions |= meld.extensions();
                self.melded = true;
                self.give_up(meld.cards());
            }
            Move::LayOff { card, meld } => {
                let meld = &mut self.melds[usize::from(meld)];
                *meld = meld.with(card).unwrap_or(*meld);
                self.extensions = extensions(&self.melds);
                self.give_up(card.into());
            }
            Move::Discard(card) => {
                self.pile.push(card);
                self.give_up(card.into());
                if self.phase != Phase::Over {
                    self.end_turn(rules);
                }
            }
        }
    }

    #[cold]
    fn restock(&mut self) {
        let top = self.pile.pop();
        self.stock = self.pile.iter().copied().collect();
        self.pile = top.into_iter().collect();
    }

    /// Takes `cards` out of the hand, which ends the round if they are the last.
    #[inline]
    fn give_up(&mut self, cards: CardSet) {
        self.hands[self.player.index()] -= cards;
        self.shown -= cards;
        self.taken -= cards;
        if self.hand().is_empty() {
            (self.phase, self.melded) = (Phase::Over, false);
        }
    }

    #[inline]
    fn end_turn(&mut self, rules: &Rules) {
        (self.taken, self.melded) = (CardSet::EMPTY, false);
        self.turns = self.turns.saturating_add(1);
        self.player = self.player.left(rules.players);
        self.phase = if rules.stalls_after(self.turns) { Phase::Over } else { Phase::Draw };
    }

    /// The count of a round that is over.
    pub(crate) fn result(&self, rules: &Rules) -> RoundResult {
        let winner = self.hand().is_empty().then_some(self.player);
        let count = |&hand: &CardSet| i64::from(rules.scoring.count(hand));
        let points = PerPlayer::from_fn(rules.players, |player| match rules.scoring {
            Scoring::Winner if Some(player) == winner => self.hands.iter().map(count).sum(),
            Scoring::Winner => 0,
            Scoring::Penalty => -count(&self.hands[player.index()]),
        });
        RoundResult { winner, points }
    }
}
