//! What a player may do in the exchange of five-card draw.

use philos_core::{
    List,
    cards::{Card, CardBag},
};

use crate::{Exchange, Illegal, Move, Moves, Rules, order, round::Round};

pub(crate) const MOST_SWAPPED: usize = 3;

/// Each different choice of `count` of five `cards`.
fn selections(cards: CardBag, count: usize) -> List<CardBag, 10> {
    let cards: List<Card, 5> = cards.iter().collect();
    // Of two jokers, the second is taken only with the first.
    let twin = cards.windows(2).position(|pair| pair[0] == pair[1]);
    let wanted = |bits: &u8| {
        bits.count_ones() as usize == count && twin.is_none_or(|first| bits >> first & 3 != 2)
    };
    let chosen = |bits: u8| {
        cards.iter().enumerate().filter(|(i, _)| bits >> i & 1 != 0).map(|(_, &c)| c).collect()
    };
    (0..1 << cards.len()).filter(wanted).map(chosen).collect()
}

/// The first of `cards` that is not `among` those, or not so often.
fn missing(cards: CardBag, mut among: CardBag) -> Option<Card> {
    cards.iter().find(|&card| !among.remove(card))
}

fn may_discard(exchange: Exchange, count: usize) -> bool {
    matches!((exchange, count), (Exchange::Book, 1 | 2 | 3 | 5) | (Exchange::Any, 1..=5))
}

impl Round {
    pub(crate) fn list_exchanges(&self, rules: &Rules, moves: &mut Moves) {
        let hand = self.hands[self.player].down;
        if self.fold_in_exchange(rules).is_ok() {
            moves.push(Move::Fold);
        }
        moves.push(Move::Stand);
        for count in (1..=5).filter(|&count| may_discard(rules.exchange, count)) {
            moves.extend(selections(hand, count).into_iter().map(Move::discard));
        }
        if rules.exchange == Exchange::Book {
            let face_up = |card: Card| Move::Discard { cards: card.into(), open: true };
            moves.extend(hand.distinct().iter().map(face_up));
        } else if rules.exchange == Exchange::Open {
            for count in 1..=MOST_SWAPPED {
                let offered = selections(self.board, count);
                for give in selections(hand, count) {
                    moves.extend(offered.iter().map(|&take| Move::Swap { give, take }));
                }
            }
        }
    }

    pub(crate) fn check_exchange(&self, rules: &Rules, mv: Move) -> Result<(), Illegal> {
        let held = |cards| missing(cards, self.hands[self.player].down).map(Illegal::NotHeld);
        let fault = match (mv, rules.exchange) {
            (Move::Stand, _) => None,
            (Move::Fold, _) => self.fold_in_exchange(rules).err(),
            (Move::Discard { .. }, Exchange::Open) => Some(Illegal::SwapDue),
            (Move::Discard { open: true, .. }, Exchange::Any) => Some(Illegal::NoOpenCard),
            (Move::Discard { open: true, cards }, _) if cards.len() != 1 => {
                Some(Illegal::OneOpenCard)
            }
            (Move::Discard { cards, .. }, exchange) => held(cards).or_else(|| {
                let count = cards.len();
                (!may_discard(exchange, count)).then_some(Illegal::DiscardCount(count as u8))
            }),
            (Move::Swap { give, take }, Exchange::Open) => {
                if give.len() == take.len() && (1..=MOST_SWAPPED).contains(&give.len()) {
                    held(give).or_else(|| missing(take, self.board).map(Illegal::NotOffered))
                } else {
                    Some(Illegal::SwapCount)
                }
            }
            (Move::Swap { .. }, _) => Some(Illegal::NoSwap),
            (Move::Check | Move::Call | Move::Bet(_) | Move::Raise(_), _) => {
                Some(Illegal::ExchangeDue)
            }
        };
        fault.map_or(Ok(()), Err)
    }

    fn fold_in_exchange(&self, rules: &Rules) -> Result<(), Illegal> {
        if rules.exchange != Exchange::Book {
            Err(Illegal::FoldInExchange)
        } else if self.seats[self.player].is_all_in() {
            Err(Illegal::AllIn)
        } else if self.seats.iter().filter(|seat| seat.can_bet()).count() == 1 {
            Err(Illegal::OthersAllIn)
        } else {
            Ok(())
        }
    }

    pub(crate) fn discard(&mut self, cards: CardBag) {
        let hand = &mut self.hands[self.player];
        transfer(cards, &mut hand.down, &mut hand.discards);
    }

    pub(crate) fn swap(&mut self, give: CardBag, take: CardBag) {
        let hand = &mut self.hands[self.player];
        for card in take {
            order::take(card, &mut self.board, &mut self.board_order);
            order::put(card, &mut hand.up, &mut hand.up_order);
        }
        for card in give {
            hand.down.remove(card);
            order::put(card, &mut self.board, &mut self.board_order);
        }
    }

    /// Makes a new stock if it is empty, of all that the players but the drawing one have put down.
    pub(crate) fn restock(&mut self) {
        if self.stock.is_empty() {
            for (seat, hand) in self.hands.iter_mut().enumerate() {
                if seat != self.player.index() {
                    transfer(hand.discards, &mut hand.discards, &mut self.stock);
                }
            }
        }
    }
}

#[inline]
pub(crate) fn transfer(cards: CardBag, from: &mut CardBag, to: &mut CardBag) {
    for card in cards {
        from.remove(card);
        to.insert(card);
    }
}
