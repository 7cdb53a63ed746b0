//! What the player to move may do.

use philos_core::List;
use philos_core::cards::CardSet;

use crate::{GoOut, Illegal, Meld, Melds, Move, Moves, Phase, Rules, round::Round};

impl Round {
    #[inline]
    fn has_stock(&self) -> bool {
        !self.stock.is_empty() || self.pile.len() > 1
    }

    #[inline]
    fn may_meld(&self, rules: &Rules) -> bool {
        !self.melded || rules.melds == Melds::Many
    }

    /// Whether putting these `cards` on the table leaves what the player must keep.
    #[inline]
    fn can_spare(&self, rules: &Rules, cards: CardSet) -> bool {
        rules.go_out == GoOut::Any || cards != self.hand()
    }

    #[inline]
    fn discardable(&self) -> CardSet {
        if self.hand() == self.taken { self.taken } else { self.hand() - self.taken }
    }

    /// Each arm makes its own list, so that the short ones are written in place and not copied.
    #[inline]
    pub(crate) fn moves(&self, rules: &Rules) -> Moves {
        match self.phase {
            Phase::Draw if self.pile.is_empty() => Moves(List::from_iter([Move::Stock])),
            Phase::Draw if self.has_stock() => Moves(List::from_iter([Move::Stock, Move::Take])),
            Phase::Draw => Moves(List::from_iter([Move::Take])),
            Phase::Play => Moves::build(|moves| self.list_plays(rules, moves)),
            Phase::Deal | Phase::Drawing | Phase::Over => Moves::new(),
        }
    }

    #[inline]
    fn list_plays(&self, rules: &Rules, moves: &mut Moves) {
        let hand = self.hand();
        if self.may_meld(rules) {
            let melds = Meld::all_in(hand).filter(|meld| self.can_spare(rules, meld.cards()));
            moves.extend(melds.map(Move::Meld));
        }
        if hand.intersects(self.extensions) {
            for (meld, on_table) in (0..).zip(&self.melds) {
                let fitting = (hand & on_table.extensions()).iter();
                let spare = fitting.filter(|&card| self.can_spare(rules, card.into()));
                moves.extend(spare.map(|card| Move::LayOff { card, meld }));
            }
        }
        moves.extend(self.discardable().iter().map(Move::Discard));
    }

    #[inline]
    pub(crate) fn check(&self, rules: &Rules, mv: Move) -> Result<(), Illegal> {
        let unless = |holds: bool, illegal| holds.then_some(()).ok_or(illegal);
        let held = |cards: CardSet| {
            (cards - self.hand()).first().map_or(Ok(()), |card| Err(Illegal::NotHeld(card)))
        };
        match (mv, self.phase) {
            (Move::Stock, Phase::Draw) => unless(self.has_stock(), Illegal::NoStock),
            (Move::Take, Phase::Draw) => unless(!self.pile.is_empty(), Illegal::NoPile),
            (_, Phase::Draw) => Err(Illegal::MustDraw),
            (Move::Stock | Move::Take, _) => Err(Illegal::AlreadyDrawn),
            (Move::Meld(meld), _) => {
                held(meld.cards())?;
                unless(self.may_meld(rules), Illegal::SecondMeld)?;
                unless(self.can_spare(rules, meld.cards()), Illegal::MustKeepDiscard)
            }
            (Move::LayOff { card, meld }, _) => {
                held(card.into())?;
                let meld = *self.melds.get(usize::from(meld)).ok_or(Illegal::NoSuchMeld(meld))?;
                unless(meld.extensions().contains(card), Illegal::DoesNotFit { card, meld })?;
                unless(self.can_spare(rules, card.into()), Illegal::MustKeepDiscard)
            }
            (Move::Discard(card), _) => {
                held(card.into())?;
                unless(self.discardable().contains(card), Illegal::JustTaken(card))
            }
        }
    }
}
