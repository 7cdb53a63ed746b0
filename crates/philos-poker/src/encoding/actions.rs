//! The actions. Those of the showdown and of the exchange exist only where the options have those.

use alloc::{format, string::String};

use philos_core::{
    Game,
    cards::{Card, CardBag},
};
use philos_env::{Mask, Space};

use super::{CARDS, has_exchange};
use crate::{Choices, Exchange, Move, Phase, Poker, Rules};

const FOLD: u32 = 0;
const CALL: u32 = 1;
const FIRST_RAISE: u32 = 2;
const SHOW: u32 = FIRST_RAISE + 4;
const MUCK: u32 = SHOW + 1;

/// The actions of the exchange, counted from its first.
const STAND: u32 = 0;
const DISCARD: u32 = 1;
const DISCARD_OPEN: u32 = 2;
const FIRST_GIVE: u32 = 3;
const FIRST_TAKE: u32 = FIRST_GIVE + CARDS as u32;

fn first_of_exchange(rules: &Rules) -> u32 {
    if rules.muck { MUCK + 1 } else { SHOW }
}

pub(super) fn name(rules: &Rules, space: &mut Space) {
    space.add("fold", [1]).add("call", [1]).add("raise", [4]);
    if rules.muck {
        space.add("show", [1]).add("muck", [1]);
    }
    if has_exchange(rules) {
        space.add("stand", [1]).add("discard", [1]).add("discard-open", [1]).add("give", [CARDS]);
    }
    if rules.exchange == Exchange::Open {
        space.add("take", [CARDS]);
    }
}

/// The text of an action that chooses a card.
pub(super) fn text(rules: &Rules, action: u32) -> Option<String> {
    let choice = action.checked_sub(first_of_exchange(rules) + FIRST_GIVE)? as usize;
    let verb = if choice < CARDS { "give" } else { "take" };
    Some(format!("{verb} {}", Card::from_index(choice % CARDS)?))
}

/// What the player to move may bet, or the cards that they have chosen so far in an exchange.
#[derive(Clone, Default, Debug)]
pub struct Entered {
    pub(super) choices: Option<Choices>,
    /// The least raise, half the pot, the pot and the most; 0 if there is no raise.
    pub(super) sizes: [u64; 4],
    pub(super) give: CardBag,
    pub(super) take: CardBag,
}

impl Entered {
    #[inline]
    pub(super) fn new(game: &Poker) -> Self {
        if game.current().phase != Phase::Bet {
            return Self::default();
        }
        let spot = game.current().spot(game.rules());
        let choices = spot.choices();
        let sizes = choices.raise.map_or([0; 4], |amounts| spot.sizes(amounts));
        Self { choices: Some(choices), sizes, ..Self::default() }
    }

    #[inline]
    pub(super) fn mask(&self, game: &Poker, mask: &mut Mask) {
        let Some(choices) = self.choices else { return self.mask_of_moves(game, mask) };
        mask.allow_if(FOLD, choices.fold);
        mask.allow(CALL);
        // Of sizes that come to the same amount, only the first is offered.
        let mut last = 0;
        for (action, size) in (FIRST_RAISE..).zip(self.sizes) {
            mask.allow_if(action, size > core::mem::replace(&mut last, size));
        }
    }

    fn mask_of_moves(&self, game: &Poker, mask: &mut Mask) {
        let (first, is_fresh) = (first_of_exchange(game.rules()), self.give.is_empty());
        let (mut gives, mut takes) = (0, 0);
        for &mv in game.moves().iter() {
            match mv {
                Move::Fold => mask.allow_if(FOLD, is_fresh),
                Move::Stand => mask.allow_if(first + STAND, is_fresh),
                Move::Show(_) => mask.allow(SHOW),
                Move::Muck => mask.allow(MUCK),
                Move::Discard { cards, open } => {
                    gives |= missing(cards, self.give);
                    mask.allow_if(
                        first + if open { DISCARD_OPEN } else { DISCARD },
                        cards == self.give,
                    );
                }
                Move::Swap { give, take } if give == self.give => takes |= missing(take, self.take),
                Move::Swap { give, .. } if self.take.is_empty() => {
                    gives |= missing(give, self.give)
                }
                _ => {}
            }
        }
        mask.allow_bits(first + FIRST_GIVE, gives);
        mask.allow_bits(first + FIRST_TAKE, takes);
    }

    #[inline]
    pub(super) fn act(&mut self, game: &Poker, action: u32) -> Option<Move> {
        let round = game.current();
        match (action, self.choices) {
            (FOLD, _) => Some(Move::Fold),
            (CALL, Some(Choices { call: 0, .. })) => Some(Move::Check),
            (CALL, Some(Choices { bring_in: true, .. })) => Some(Move::BringIn),
            (CALL, _) => Some(Move::Call),
            (FIRST_RAISE..SHOW, _) => {
                let amount = self.sizes[(action - FIRST_RAISE) as usize];
                Some(if round.betting.standing == 0 {
                    Move::Bet(amount)
                } else {
                    Move::Raise(amount)
                })
            }
            _ if round.phase == Phase::Exchange => {
                self.exchange(action - first_of_exchange(game.rules()))
            }
            (SHOW, _) => Some(Move::Show(round.hands[round.player].down)),
            _ => Some(Move::Muck),
        }
    }

    fn exchange(&mut self, action: u32) -> Option<Move> {
        let card = |first: u32| Card::from_index((action - first) as usize);
        match action {
            STAND => Some(Move::Stand),
            DISCARD | DISCARD_OPEN => {
                Some(Move::Discard { cards: self.give, open: action == DISCARD_OPEN })
            }
            FIRST_GIVE..FIRST_TAKE => {
                self.give.insert(card(FIRST_GIVE)?);
                None
            }
            _ => {
                self.take.insert(card(FIRST_TAKE)?);
                let Self { give, take, .. } = *self;
                (take.len() == give.len()).then_some(Move::Swap { give, take })
            }
        }
    }
}

/// The `wanted` cards that are not `chosen` yet, a bit for each; none if another card is chosen.
fn missing(wanted: CardBag, chosen: CardBag) -> u64 {
    wanted.checked_sub(chosen).map_or(0, |rest| rest.distinct().bits())
}
