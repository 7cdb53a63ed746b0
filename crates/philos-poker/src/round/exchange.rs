//! Discarding, swapping and drawing cards.

use philos_core::{
    List, Player,
    cards::{Card, CardBag},
};

use super::Round;
use crate::{
    Exchange, Illegal, Move, Moves, Phase, Place, Reshuffle, Rules, cards::transfer, hand::lanes,
    order, rules::street::Draw, seat,
};

pub(crate) const MAX_SWAPPED: usize = 3;

/// The sets of five places, by their size and then from the least.
static SETS: [([u8; 10], usize); 6] = {
    let (mut sets, mut bits) = ([([0; 10], 0); 6], 0u8);
    while bits < 32 {
        let (of_size, len) = &mut sets[bits.count_ones() as usize];
        of_size[*len] = bits;
        (*len, bits) = (*len + 1, bits + 1);
    }
    sets
};

/// Each different choice of `count` of up to five `cards`.
fn selections(cards: CardBag, count: usize) -> List<CardBag, 10> {
    let cards: List<Card, 5> = cards.iter().collect();
    // Of two jokers, the second is taken only with the first.
    let twin = cards.windows(2).position(|pair| pair[0] == pair[1]);
    let wanted =
        |bits: &u8| bits >> cards.len() == 0 && twin.is_none_or(|first| bits >> first & 3 != 2);
    let chosen = |bits: u8| lanes::bits(bits.into()).map(|place| cards[place]).collect();
    let (sets, len) = &SETS[count];
    sets[..*len].iter().copied().filter(wanted).map(chosen).collect()
}

/// The first of `cards` that is not `among` those, or not so often.
fn missing(cards: CardBag, mut among: CardBag) -> Option<Card> {
    cards.iter().find(|&card| !among.remove(card))
}

fn may_discard(exchange: Exchange, count: usize) -> bool {
    matches!((exchange, count), (Exchange::Book, 1 | 2 | 3 | 5) | (Exchange::Any, 1..=5))
}

impl Round {
    pub(super) fn list_exchanges(&self, rules: &Rules, moves: &mut Moves) {
        let hand = self.hands[self.player].down;
        if self.fold_in_exchange(rules).is_ok() {
            moves.push(Move::Fold);
        }
        moves.push(Move::Stand);
        for count in (1..=5).filter(|&count| may_discard(rules.exchange_in_force(), count)) {
            moves.extend(selections(hand, count).into_iter().map(Move::discard));
        }
        if rules.exchange_in_force() == Exchange::Book {
            let face_up = |card: Card| Move::Discard { cards: card.into(), open: true };
            moves.extend(hand.distinct().iter().map(face_up));
        } else if rules.exchange_in_force() == Exchange::Open {
            for count in 1..=MAX_SWAPPED {
                let offered = selections(self.board, count);
                for give in selections(hand, count) {
                    moves.extend(offered.iter().map(|&take| Move::Swap { give, take }));
                }
            }
        }
    }

    pub(super) fn check_exchange(&self, rules: &Rules, mv: Move) -> Result<(), Illegal> {
        let held = |cards| missing(cards, self.hands[self.player].down).map(Illegal::NotHeld);
        let fault = match (mv, rules.exchange_in_force()) {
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
                if give.len() == take.len() && (1..=MAX_SWAPPED).contains(&give.len()) {
                    held(give).or_else(|| missing(take, self.board).map(Illegal::NotOffered))
                } else {
                    Some(Illegal::SwapCount)
                }
            }
            (Move::Swap { .. }, _) => Some(Illegal::NoSwap),
            (Move::Show(_) | Move::Muck, _) => Some(Illegal::NoShowdown),
            (Move::Check | Move::Call | Move::BringIn | Move::Bet(_) | Move::Raise(_), _) => {
                Some(Illegal::ExchangeDue)
            }
        };
        fault.map_or(Ok(()), Err)
    }

    fn fold_in_exchange(&self, rules: &Rules) -> Result<(), Illegal> {
        if rules.exchange_in_force() != Exchange::Book {
            Err(Illegal::FoldInExchange)
        } else if self.seats[self.player].is_all_in() {
            Err(Illegal::AllIn)
        } else if self.seats.iter().filter(|seat| seat.can_bet()).count() == 1 {
            Err(Illegal::OthersAllIn)
        } else {
            Ok(())
        }
    }

    pub(super) fn discard(&mut self, rules: &Rules, cards: CardBag, open: bool) {
        let hand = &mut self.hands[self.player];
        transfer(cards, &mut hand.down, &mut hand.discards);
        if self.plan(rules).draw == Draw::InTurn {
            self.phase = Phase::Drawing(if open { Place::Up } else { Place::Down });
            self.restock();
        }
    }

    pub(super) fn swap(&mut self, give: CardBag, take: CardBag) {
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

    /// Gives the turn to whoever is next to exchange or to get cards, or else opens the betting.
    pub(super) fn pass_exchange_on(&mut self, rules: &Rules) {
        let from_dealer = |player: Player| (player <= self.dealer, player);
        let next = seat::still_in(&self.seats, self.dealer)
            .find(|&next| from_dealer(next) > from_dealer(self.player));
        let together = self.plan(rules).draw == Draw::Together;
        match next {
            Some(player) if !together || self.phase == Phase::Exchange => {
                (self.phase, self.player) = (Phase::Exchange, player);
            }
            _ if together => self.draw_together(rules),
            _ => self.open_betting(rules),
        }
    }

    /// Once all have discarded, turns to the first player who lacks cards.
    fn draw_together(&mut self, rules: &Rules) {
        if self.phase == Phase::Exchange && rules.reshuffle == Reshuffle::Always {
            self.reshuffle(None);
        }
        let held = self.plan(rules).held;
        let next =
            seat::still_in(&self.seats, self.dealer).find(|&one| self.hands[one].len() < held);
        let Some(player) = next else { return self.open_betting(rules) };
        (self.phase, self.player) = (Phase::Drawing(Place::Down), player);
        self.restock();
    }

    /// Makes a new stock if it is empty, of all that the players but the drawing one have put down.
    pub(super) fn restock(&mut self) {
        if self.stock.is_empty() {
            self.reshuffle(Some(self.player));
        }
    }

    /// Puts all discards and folded cards into the stock, but for those of one player.
    pub(super) fn reshuffle(&mut self, except: Option<Player>) {
        for (seat, hand) in self.hands.iter_mut().enumerate() {
            if except.is_none_or(|player| player.index() != seat) {
                transfer(hand.discards, &mut hand.discards, &mut self.stock);
            }
        }
    }
}
