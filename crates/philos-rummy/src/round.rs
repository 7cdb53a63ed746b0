//! One round: the deal, and what each move does.

use philos_core::{
    List, PerPlayer, Player, Turn,
    cards::{Card, CardSet, Dealt},
    declarations::Dropouts,
};

use crate::{FinalTable, MAX_MELDS, MOST_PLAYERS, Meld, Move, PACK_SIZE, Rules};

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

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Round {
    pub(crate) hands: [CardSet; MOST_PLAYERS],
    /// The cards in hands that came there from the pile, for all to see.
    pub(crate) shown: CardSet,
    pub(crate) stock: CardSet,
    /// From the bottom up.
    pub(crate) pile: List<Card, PACK_SIZE>,
    pub(crate) melds: List<Meld, MAX_MELDS>,
    /// The extensions of all of `melds`, so that most turns need not look at those.
    pub(crate) extensions: CardSet,
    /// Who is to move; during the deal, who gets the next card.
    pub(crate) player: Player,
    pub(crate) phase: Phase,
    /// The card taken from the pile in this turn, while it is in the hand; else empty.
    pub(crate) taken: CardSet,
    pub(crate) melded: bool,
    pub(crate) turns: u32,
    /// Who has left, in this round or an earlier one.
    pub(crate) dropouts: Dropouts<MOST_PLAYERS>,
}

pub(crate) fn extensions(melds: &[Meld]) -> CardSet {
    melds.iter().fold(CardSet::EMPTY, |all, meld| all | meld.extensions())
}

impl Round {
    pub(crate) fn new(starter: Player, dropouts: Dropouts<MOST_PLAYERS>) -> Self {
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
            dropouts,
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
        (self.phase == Phase::Drawing || !self.pile.is_empty()).then_some(self.player)
    }

    #[inline]
    pub(crate) fn deal(&mut self, rules: &Rules, dealt: Dealt) {
        self.stock.remove(dealt.card());
        let Dealt::To(to, card) = dealt else { return self.pile.push(dealt.card()) };
        self.hands[to.index()].insert(card);
        if self.phase == Phase::Drawing {
            self.phase = Phase::Play;
        } else {
            self.deal_on(rules);
        }
    }

    /// Turns to the next hand, and ends the deal if that one is full.
    #[inline]
    fn deal_on(&mut self, rules: &Rules) {
        self.player = self.next_player(rules);
        if self.hand().len() == usize::from(rules.hand_size()) {
            self.phase = Phase::Draw;
        }
    }

    #[inline]
    fn next_player(&self, rules: &Rules) -> Player {
        self.dropouts.first_in(self.player.left(rules.players), rules.players)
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
        self.turns = self.turns.saturating_add(1);
        self.begin_turn(rules);
        if rules.stalls_after(self.turns) {
            self.phase = Phase::Over;
        }
    }

    #[inline]
    fn begin_turn(&mut self, rules: &Rules) {
        (self.taken, self.melded) = (CardSet::EMPTY, false);
        (self.player, self.phase) = (self.next_player(rules), Phase::Draw);
    }

    /// Passes over `leaver`, who has just dropped out. Their hand stays where it is.
    #[cold]
    pub(crate) fn pass_over(&mut self, rules: &Rules, leaver: Player) {
        if leaver != self.player {
            return;
        }
        if self.phase == Phase::Deal {
            self.deal_on(rules);
        } else {
            self.begin_turn(rules);
            if self.stock.is_empty() && self.pile.is_empty() {
                self.phase = Phase::Over;
            }
        }
    }

    /// Who went out, in a round that is over.
    pub(crate) fn winner(&self) -> Option<Player> {
        self.hand().is_empty().then_some(self.player)
    }

    /// What everyone is shown of a round that is over.
    pub(crate) fn final_table(&self, rules: &Rules) -> FinalTable {
        let hands = PerPlayer::from_fn(rules.players, |player| {
            if self.dropouts.contains(player) { CardSet::EMPTY } else { self.hands[player.index()] }
        });
        FinalTable { hands, pile: self.pile, melds: self.melds }
    }
}
