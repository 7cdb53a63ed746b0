//! What the player to move may do.

use philos_core::{List, cards::Card};

use super::{
    Illegal, Move, Moves, Phase, Rules,
    deadwood::{deadwood, knocks},
    round::Round,
};

impl Round {
    /// The most deadwood of a knock, once the deal is over.
    #[inline]
    fn knock_limit(&self, rules: &Rules) -> u8 {
        self.upcard.map_or(0, |upcard| rules.knock.limit(upcard))
    }

    #[inline]
    pub(super) fn moves(&self, rules: &Rules) -> Moves {
        match self.phase {
            Phase::FirstOffer | Phase::SecondOffer => {
                Moves(List::from_iter([Move::Take, Move::Pass]))
            }
            Phase::Passed => Moves(List::from_iter([Move::Stock])),
            Phase::Draw => Moves(List::from_iter([Move::Stock, Move::Take])),
            Phase::Discard => Moves::build(|moves| {
                let discards = self.hand() - self.taken;
                moves.extend(discards.iter().map(Move::Discard));
                let knocks = knocks(self.hand(), discards, self.knock_limit(rules));
                moves.extend(knocks.iter().map(Move::Knock));
            }),
            Phase::Deal | Phase::Drawing | Phase::Over => Moves::new(),
        }
    }

    #[inline]
    pub(super) fn check(&self, rules: &Rules, mv: Move) -> Result<(), Illegal> {
        match (self.phase, mv) {
            (Phase::FirstOffer | Phase::SecondOffer, Move::Take | Move::Pass)
            | (Phase::Passed, Move::Stock)
            | (Phase::Draw, Move::Stock | Move::Take) => Ok(()),
            (Phase::FirstOffer | Phase::SecondOffer, _) => Err(Illegal::UpcardOffered),
            (Phase::Passed, _) => Err(Illegal::UpcardPassed),
            (Phase::Draw, _) => Err(Illegal::MustDraw),
            (_, Move::Stock | Move::Take | Move::Pass) => Err(Illegal::AlreadyDrawn),
            (_, Move::Discard(card)) => self.check_discard(card),
            (_, Move::Knock(card)) => {
                self.check_discard(card)?;
                let (deadwood, limit) =
                    (deadwood(self.hand() - card.into()), self.knock_limit(rules));
                (deadwood <= limit.into())
                    .then_some(())
                    .ok_or(Illegal::TooMuchDeadwood { deadwood, limit })
            }
        }
    }

    #[inline]
    fn check_discard(&self, card: Card) -> Result<(), Illegal> {
        if !self.hand().contains(card) {
            Err(Illegal::NotHeld(card))
        } else if self.taken.contains(card) {
            Err(Illegal::JustTaken(card))
        } else {
            Ok(())
        }
    }
}
