//! Dealing a street's cards, and who opens once they lie.

use core::cmp::Reverse;

use philos_core::{
    Player,
    cards::{Card, CardBag},
};

use super::Round;
use crate::{
    Cards, Chance, Hand, LowValue, Phase, Place, Reshuffle, Rules, order,
    rules::street::{Draw, Opener},
    seat,
};

/// Who opens by that `rule`, of the players who are `showing` these cards from the dealer's left.
#[inline]
pub(crate) fn opener(
    rules: &Rules,
    rule: Opener,
    mut showing: impl Iterator<Item = (Player, CardBag)>,
) -> Option<Player> {
    let ace_low = |card: Card| (card.index() + 4) % 52;
    // Of equals, `min_by_key` gives the first.
    let first = match rule {
        Opener::DealersLeft => showing.next(),
        Opener::LowCard => showing.min_by_key(|(_, up)| up.iter().next()),
        Opener::HighCard => showing.min_by_key(|(_, up)| Reverse(up.iter().map(ace_low).max())),
        Opener::HighHand => {
            let ranking = rules.ranking();
            showing.min_by_key(|&(_, up)| Reverse(ranking.showing(Hand::from_iter(up))))
        }
        Opener::LowHand => {
            showing.min_by_key(|(_, up)| Reverse(LowValue::ace_to_five(up.distinct())))
        }
    };
    first.map(|(player, _)| player)
}

impl Round {
    #[inline]
    pub(crate) fn deal(&mut self, rules: &Rules, chance: Chance) {
        self.stock.remove(chance.card());
        match chance {
            Chance::Down(player, card) => _ = self.hands[player].down.insert(card),
            Chance::Up(player, card) => {
                let Cards { up, up_order, .. } = &mut self.hands[player];
                order::put(card, up, up_order);
            }
            Chance::Board(card) => order::put(card, &mut self.board, &mut self.board_order),
        }
        match self.phase {
            Phase::Drawing(_) if self.hands[self.player].len() < self.plan(rules).held => {
                self.restock()
            }
            Phase::Drawing(_) => self.pass_exchange_on(rules),
            Phase::Deal(Place::Board) if self.board.len() < self.plan(rules).board => {}
            Phase::Deal(Place::Board) => self.end_deal(rules),
            _ => self.pass_deal_on(rules),
        }
    }

    #[inline]
    pub(super) fn pass_deal_on(&mut self, rules: &Rules) {
        self.player = seat::next_in(&self.seats, self.player);
        self.go_on_dealing(rules);
    }

    /// Starts any street but the first.
    pub(super) fn begin_street(&mut self, rules: &Rules) {
        self.player = self.first_in();
        let plan = self.plan(rules);
        let is_short = |round: &Self| plan.may_share && round.stock.len() < round.count_in();
        if is_short(self) || rules.reshuffle == Reshuffle::Always && plan.draw == Draw::None {
            self.reshuffle(None);
        }
        if is_short(self) {
            self.phase = Phase::Deal(Place::Board);
        } else {
            self.go_on_dealing(rules);
        }
    }

    #[inline]
    fn go_on_dealing(&mut self, rules: &Rules) {
        let plan = self.plan(rules);
        match plan.place(self.hands[self.player].len(), self.board) {
            Some(place) => self.phase = Phase::Deal(place),
            None => self.end_deal(rules),
        }
    }

    #[inline]
    fn end_deal(&mut self, rules: &Rules) {
        match self.plan(rules).draw {
            Draw::None => self.open_betting(rules),
            Draw::InTurn | Draw::Together => self.phase = Phase::Exchange,
        }
    }
}
