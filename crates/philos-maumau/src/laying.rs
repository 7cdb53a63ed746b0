//! What the player to move may do.

use philos_core::cards::{Card, CardSet, Rank, Suit};

use crate::{Answer, Call, Demand, Illegal, Jack, Move, Moves, Phase, Rules, round::Round};

impl Round {
    /// The cards that follow the top one, apart from a jack's privilege.
    #[inline]
    fn matching(&self, rules: &Rules) -> CardSet {
        let Some((rank, suit)) = self.top.and_then(|top| top.rank().zip(top.suit())) else {
            return CardSet::EMPTY;
        };
        match self.demand {
            None => CardSet::rank(rank) | CardSet::suit(suit),
            Some(Demand::Wish(wished)) => CardSet::suit(wished),
            Some(_) if rules.answer == Answer::Same => CardSet::rank(rank),
            Some(_) => {
                CardSet::rank(rank)
                    | CardSet::suit(suit) & (rules.draw_two.cards() | rules.skip.cards())
            }
        }
    }

    /// The cards by which the jack rule is judged: all but those of a penalty just taken.
    #[inline]
    fn counted(&self) -> CardSet {
        let held_before = || self.hand().checked_sub(self.drawn).unwrap_or_default();
        if self.phase == Phase::Penalised { held_before() } else { self.hand() }.distinct()
    }

    /// The cards that may be laid now.
    #[inline]
    fn layable(&self, rules: &Rules) -> CardSet {
        let (matching, counted) = (self.matching(rules), self.counted());
        let must_answer = matches!(self.demand, Some(Demand::Draw(_) | Demand::Skip));
        let any_jack = !must_answer && (rules.jack == Jack::Wish || !counted.intersects(matching));
        let offered = if self.phase == Phase::Drawn { self.drawn.distinct() } else { counted };
        let jacks = rules.wild.cards();
        if self.bars_jacks(rules) {
            offered & (matching - jacks)
        } else {
            offered & if any_jack { matching | jacks } else { matching }
        }
    }

    /// Whether a jack is on top, and no other may be laid on it.
    #[inline]
    fn bars_jacks(&self, rules: &Rules) -> bool {
        !rules.jack_on_jack && self.top.is_some_and(|top| rules.wild.contains(top))
    }

    /// What a player who lays no card does, if they may lay none.
    #[inline]
    fn instead(&self, layable: CardSet) -> Option<Move> {
        match (self.phase, self.demand) {
            (Phase::Drawn | Phase::Penalised, _) | (_, Some(Demand::Skip)) => Some(Move::Pass),
            (_, Some(Demand::Draw(_))) => Some(Move::Draw),
            _ if self.has_nothing_to_draw() => layable.is_empty().then_some(Move::Pass),
            _ => Some(Move::Draw),
        }
    }

    /// Whether a jack names a suit now, and the ways in which a card may come: without the call,
    /// with it, or either.
    #[inline]
    fn words(&self, rules: &Rules) -> (bool, &'static [bool]) {
        let size = self.hand().len();
        let calls: &[bool] = match (rules.call, size) {
            (Call::Last, 1) => &[true],
            (Call::SecondLast, 2) => &[false, true],
            _ => &[false],
        };
        (rules.jack == Jack::Wish && size > 1, calls)
    }

    #[inline]
    pub(crate) fn moves(&self, rules: &Rules) -> Moves {
        let (layable, (jacks_wish, calls)) = (self.layable(rules), self.words(rules));
        let mut moves = Moves::new();
        for &call in calls {
            for card in layable {
                if jacks_wish && rules.wild.contains(card) {
                    moves.extend(Suit::ALL.map(|suit| Move::Play { card, wish: Some(suit), call }));
                } else {
                    moves.push(Move::Play { card, wish: None, call });
                }
            }
        }
        moves.extend(self.instead(layable));
        moves
    }

    pub(crate) fn check(&self, rules: &Rules, mv: Move) -> Result<(), Illegal> {
        let layable = self.layable(rules);
        let Move::Play { card, wish, call } = mv else {
            return if self.instead(layable) == Some(mv) {
                Ok(())
            } else {
                Err(self.why_not_instead(mv, layable))
            };
        };
        if !layable.contains(card) {
            return Err(self.why_not_laid(rules, card));
        }
        let (jacks_wish, calls) = self.words(rules);
        match (jacks_wish && rules.wild.contains(card), wish) {
            (true, None) => Err(Illegal::WishMissing(card)),
            (false, Some(_)) => Err(Illegal::WishNotAllowed),
            _ if calls.contains(&call) => Ok(()),
            _ => Err(if call { Illegal::CallNotDue } else { Illegal::CallMissing(card) }),
        }
    }

    fn unanswered(&self) -> Option<Illegal> {
        match (self.demand?, self.top?) {
            (Demand::Draw(cards), seven) => Some(Illegal::SevenInEffect { seven, cards }),
            (Demand::Skip, eight) => Some(Illegal::EightInEffect(eight)),
            (Demand::Wish(_), _) => None,
        }
    }

    fn why_not_instead(&self, mv: Move, layable: CardSet) -> Illegal {
        self.unanswered().unwrap_or(match (mv, self.instead(layable), layable.first()) {
            (Move::Draw, ..) if self.phase == Phase::Play => Illegal::NothingToDraw,
            (Move::Draw, ..) => Illegal::AlreadyDrawn,
            (_, None, Some(card)) => Illegal::MustLay(card),
            _ => Illegal::MustLayOrDraw,
        })
    }

    fn why_not_laid(&self, rules: &Rules, card: Card) -> Illegal {
        let (top, is_wild) = (self.top.unwrap_or(card), rules.wild.contains(card));
        let jacks_are_wild = rules.wild.rank() == Some(Rank::Jack);
        if !self.hand().contains(card) {
            Illegal::NotHeld(card)
        } else if let Some(unanswered) = self.unanswered() {
            unanswered
        } else if let Some(drawn) =
            self.drawn.nth(0).filter(|&drawn| self.phase == Phase::Drawn && drawn != card)
        {
            Illegal::NotTheDrawnCard(drawn)
        } else if !self.counted().contains(card) {
            Illegal::PenaltyCard(card)
        } else if is_wild && self.bars_jacks(rules) {
            Illegal::WildOnWild(top)
        } else if let Some(Demand::Wish(suit)) = self.demand {
            match rules.wild.rank().filter(|_| rules.jack_on_jack) {
                Some(Rank::Jack) => Illegal::NotWished(suit),
                other_wild => Illegal::WishUnmet { top, suit, other_wild },
            }
        } else {
            match (self.counted() & self.matching(rules)).first().filter(|_| is_wild) {
                Some(held) if jacks_are_wild => Illegal::JackWhileMatching(held),
                Some(held) => Illegal::WildWhileMatching { wild: card, held },
                None => Illegal::NoMatch { card, top },
            }
        }
    }
}
