//! From clicks to a move.

use philos_core::{
    Event, Game,
    cards::{Card, CardBag},
};
use philos_scene::{Click, Id, Message, Spread, id, message};

use super::{ids, refusals::refusal};
use crate::{
    Amounts, DealingOrder, Exchange, Illegal, Move, Phase, Poker, View, round::MAX_SWAPPED,
};

/// The targets that choose the size of a bet, and do not yet make it.
pub(super) const SLIDER: &str = "size";
pub(super) const LESS: &str = "size.less";
pub(super) const MORE: &str = "size.more";
pub(super) const QUICK_SIZES: [&str; 4] = ["size.least", "size.half", "size.pot", "size.most"];

/// A bet or an exchange that is partly entered.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub struct Input {
    /// By how much the bet is more than the least.
    extra: u64,
    /// The chosen cards of the hand and of the board, with a bit for each from the left.
    pub(super) given: u8,
    pub(super) taken: u8,
}

/// The cards that the player to move can give, and those that they can take, from the left.
fn rows(view: &View) -> [DealingOrder; 2] {
    let hand = view.hands[view.player].down.known;
    [ids::in_order(hand, DealingOrder::new()), ids::in_order(view.board, view.board_order)]
}

fn chosen(row: &[Card], bits: u8) -> CardBag {
    row.iter()
        .enumerate()
        .filter(|(index, _)| bits >> index & 1 != 0)
        .map(|(_, &card)| card)
        .collect()
}

/// Whether the cards with these `bits` leave room for one more.
pub(super) fn has_room(view: &View, bits: u8) -> bool {
    view.rules.exchange_in_force() != Exchange::Open || (bits.count_ones() as usize) < MAX_SWAPPED
}

/// The least, half the pot, the pot and the most, each as a legal amount.
pub(super) fn quick_sizes(game: &Poker, amounts: Amounts) -> [u64; 4] {
    game.current().spot(game.rules()).sizes(amounts)
}

impl Input {
    /// What the bet or the raise goes to.
    pub(super) fn amount(self, amounts: Amounts) -> u64 {
        amounts.round_down(amounts.least.saturating_add(self.extra))
    }

    /// The move, legal or not, of the button `id`.
    pub(super) fn button(self, view: &View, id: Id, amount: Option<u64>) -> Option<Move> {
        let own =
            view.choices.and_then(|choices| choices.raise).map(|amounts| self.amount(amounts));
        let (amount, [hand, board]) = (amount.or(own).unwrap_or(0), rows(view));
        let cards = chosen(&hand, self.given);
        Some(match id.as_str() {
            "bet" => Move::Bet(amount),
            "raise" => Move::Raise(amount),
            "discard" => Move::discard(cards),
            "discard-open" => Move::Discard { cards, open: true },
            "swap" => Move::Swap { give: cards, take: chosen(&board, self.taken) },
            "show" => Move::Show(view.hands[view.player].down.known),
            "fold" | "check" | "call" | "bring-in" | "stand" | "muck" => id.after("")?,
            _ => return None,
        })
    }

    pub(super) fn click(
        &mut self,
        game: &Poker,
        view: &View,
        Click { id, amount, .. }: Click,
    ) -> Result<Option<Move>, Message> {
        if let Some(mv) = self.button(view, id, amount) {
            return game.check(Event::Move(mv)).map(|()| Some(mv)).map_err(refusal);
        }
        if id.as_str().starts_with(SLIDER) {
            self.size(game, id, amount)?;
        } else {
            self.choose(view, id)?;
        }
        Ok(None)
    }

    fn size(&mut self, game: &Poker, id: Id, amount: Option<u64>) -> Result<(), Message> {
        let nothing = || message!("refused-no-target");
        let amounts = game.choices().and_then(|choices| choices.raise).ok_or_else(nothing)?;
        let (now, Amounts { least, most, step }) = (self.amount(amounts), amounts);
        let wanted = match id.as_str() {
            SLIDER => amount.unwrap_or(now),
            LESS if now == least => return Err(refusal(Illegal::TooLittle(least))),
            MORE if now == most => return Err(message!("poker-refused-most", most)),
            LESS => now - 1,
            MORE => now + step,
            _ => {
                let index =
                    QUICK_SIZES.iter().position(|&quick| id == quick).ok_or_else(nothing)?;
                quick_sizes(game, amounts)[index]
            }
        };
        self.extra = amounts.round_down(wanted) - least;
        Ok(())
    }

    /// Chooses a card for the exchange, or puts it back.
    fn choose(&mut self, view: &View, id: Id) -> Result<(), Message> {
        let [hand, board] = rows(view);
        let (bits, index) = match ids::index(&board, ids::BOARD.into(), id) {
            Some(_) if view.rules.exchange_in_force() != Exchange::Open => {
                return Err(message!("poker-refused-shared-card"));
            }
            index @ Some(_) => (&mut self.taken, index),
            None => {
                Spread::clicked::<Card>(view.player, id)?;
                (&mut self.given, ids::index(&hand, id!("hand{}", view.player), id))
            }
        };
        match (view.phase, index) {
            (Phase::Bet, _) => Err(refusal(Illegal::BettingDue)),
            (Phase::Showdown, _) => Err(refusal(Illegal::ShowdownDue)),
            (_, None) => Err(message!("refused-no-target")),
            (_, Some(index)) if *bits >> index & 1 == 0 && !has_room(view, *bits) => {
                Err(refusal(Illegal::SwapCount))
            }
            (_, Some(index)) => {
                *bits ^= 1 << index;
                Ok(())
            }
        }
    }
}
