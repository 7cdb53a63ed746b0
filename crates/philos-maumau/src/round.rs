//! One round: the deal, and what each move does.

use philos_core::{
    PerPlayer, Player, Turn,
    cards::{Card, CardBag, Dealt, Suit},
};

use crate::{Call, DrawnCard, FinalTable, MOST_PLAYERS, Move, PackSize, Rules, seating::Seating};

pub(crate) const SEVENS_PENALTY: u8 = 2;
const CATCH_PENALTY: u8 = 5;
/// A round is void after so many stalls. The cards that are set aside may be the very ones without
/// which nobody can go out.
pub(crate) const MAX_STALLS: u8 = 20;

/// No greater penalty could be dealt, even from two packs.
pub(crate) fn most_penalty(rules: &Rules) -> u8 {
    if rules.pack == PackSize::Piquet { 64 } else { 104 }
}

/// How a move ends the round.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Finish {
    /// The player goes out with this card.
    Out(Card),
    /// The round has stalled too often, and is not scored.
    Void,
}

/// How far the turn has got.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// Whether the cards that are `owed` are the penalty of a catch.
    pub(crate) caught: bool,
    pub(crate) seating: Seating,
    /// How many turns have begun with nothing to draw while a hand was set aside.
    pub(crate) stalls: u8,
}

impl Round {
    pub(crate) fn new(rules: &Rules, seating: Seating, starter: Player) -> Self {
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
            caught: false,
            seating,
            stalls: 0,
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

    #[inline]
    pub(crate) fn has_nothing_to_draw(&self) -> bool {
        self.stock.is_empty() && self.pile.is_empty()
    }

    /// Whether a player who has left took cards out of this round.
    fn has_hand_set_aside(&self) -> bool {
        let mut leavers = self.seating.dropouts.forfeits().iter();
        leavers.any(|forfeit| !self.hands[forfeit.player().index()].is_empty())
    }

    /// Who gets the next card from the stock; `None` if it is turned up.
    #[inline]
    pub(crate) fn due(&self, rules: &Rules) -> Option<Player> {
        self.owed
            .map(|owed| owed.to)
            .or_else(|| (self.hand().len() < rules.hand.into()).then_some(self.player))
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
            Phase::Deal => self.player = self.seating.after(to, rules.players),
            Phase::Drawn | Phase::Penalised => _ = self.drawn.insert(card),
            Phase::Play => {}
        }
        if let Some(owed) = self.owed {
            self.owe(to, owed.cards - 1);
            self.caught &= self.owed.is_some();
        }
    }

    /// Makes a move, and tells how the round ends if it does.
    #[inline]
    pub(crate) fn make(&mut self, rules: &Rules, mv: Move) -> Option<Finish> {
        let player = self.player;
        let stalled =
            self.has_nothing_to_draw() && self.phase == Phase::Play && self.has_hand_set_aside();
        match (mv, self.demand) {
            (Move::Play { card, wish, call }, _) => {
                self.lay(rules, card, wish);
                let left = self.hand();
                let owes_call = rules.call == Call::SecondLast && !call && left.len() == 1;
                self.uncalled = owes_call.then_some(player);
                self.end_turn(rules);
                if left.is_empty() {
                    return Some(Finish::Out(card));
                }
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
        if stalled {
            self.stalls += 1;
            return (self.stalls == MAX_STALLS).then_some(Finish::Void);
        }
        None
    }

    /// Goes on without `leaver`, who has just joined the dropouts. `starter` began the round.
    pub(crate) fn go_on_without(&mut self, rules: &Rules, leaver: Player, starter: Player) {
        let first_in = |player| self.seating.dropouts.first_in(player, rules.players);
        if self.phase == Phase::Deal {
            (self.player, self.seating.starter) = (first_in(self.player), Some(first_in(starter)));
            return;
        }
        self.seating.starter = Some(starter);
        self.owed = self.owed.filter(|owed| owed.to != leaver);
        self.caught &= self.owed.is_some();
        self.uncalled = self.uncalled.filter(|&offender| offender != leaver);
        if self.player == leaver {
            self.demand = self.demand.filter(|demand| matches!(demand, Demand::Wish(_)));
            self.end_turn(rules);
        }
    }

    /// The table once a player has gone out with `top`.
    pub(crate) fn final_table(&self, rules: &Rules, top: Card) -> FinalTable {
        let hands = PerPlayer::from_fn(rules.players, |player| {
            let has_left = self.seating.dropouts.contains(player);
            if has_left { CardBag::EMPTY } else { self.hands[player.index()] }
        });
        FinalTable { hands, pile: self.pile, top }
    }

    pub(crate) fn catch(&mut self) {
        if let Some(offender) = self.uncalled.take() {
            self.owe(offender, CATCH_PENALTY);
            self.caught = self.owed.is_some();
        }
    }

    #[inline]
    fn lay(&mut self, rules: &Rules, card: Card, wish: Option<Suit>) {
        self.hands[self.player.index()].remove(card);
        if let Some(covered) = self.top.replace(card) {
            self.pile.insert(covered);
        }
        self.seating.reversed ^= rules.reverse.contains(card);
        self.demand = match (rules.draw_two.contains(card), self.demand) {
            (true, Some(Demand::Draw(cards))) if rules.stack_sevens => {
                Some(Demand::Draw((cards + SEVENS_PENALTY).min(most_penalty(rules))))
            }
            (true, _) => Some(Demand::Draw(SEVENS_PENALTY)),
            _ if rules.skip.contains(card) => Some(Demand::Skip),
            _ => wish.map(Demand::Wish),
        };
    }

    #[inline]
    fn end_turn(&mut self, rules: &Rules) {
        (self.player, self.phase, self.drawn) =
            (self.seating.after(self.player, rules.players), Phase::Play, CardBag::EMPTY);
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
