//! The rule-of-thumb players of `benches/peers/sparring/family.py`, without the pipe, and one like
//! them for gin.

use std::cmp::Reverse;

use philos_bots::Bot;
use philos_core::{
    Event, EventOf, Game, Invalid, Player, Rng,
    cards::{Card, CardSet},
};
use philos_dominoes::Dominoes;
use philos_maumau::MauMau;
use philos_rummy::{Gin, Meld, Move, Rummy, gin};

/// A game with a casual player's way to choose.
pub(crate) trait RuleOfThumb: Game {
    /// How much the player to move likes `mv`. The first of the best moves is played.
    fn liking(view: &Self::View, mv: Self::Move) -> [i32; 4];
}

pub(crate) struct Thumb;

impl<G: RuleOfThumb> Bot<G> for Thumb {
    fn choose(&mut self, view: &G::View, seat: Player) -> Result<Option<EventOf<G>>, Invalid> {
        let game = G::imagine(view, &mut Rng::new(0))?;
        if game.turn().player() != Some(seat) {
            return Ok(None);
        }
        Ok(game.moves().into_iter().min_by_key(|&mv| Reverse(G::liking(view, mv))).map(Event::Move))
    }
}

/// It lays doubles first, and else its heaviest tile.
impl RuleOfThumb for Dominoes {
    fn liking(_: &Self::View, mv: Self::Move) -> [i32; 4] {
        mv.tile().map_or([0; 4], |tile| [tile.is_double().into(), tile.pips().into(), 0, 0])
    }
}

/// It lays whenever it can: sevens and eights first, jacks last, else from its longest suit.
impl RuleOfThumb for MauMau {
    fn liking(view: &Self::View, mv: Self::Move) -> [i32; 4] {
        let philos_maumau::Move::Play { card, .. } = mv else { return [-1; 4] };
        let in_suit = view.hands[view.player].known.iter().filter(|it| it.suit() == card.suit());
        let rank = number(card);
        let points = [11, 12, 13, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1].iter().position(|&it| it == rank);
        let (length, points) = (in_suit.count() as i32, points.unwrap_or(0) as i32);
        [(rank != 11).into(), matches!(rank, 7 | 8).into(), length, points]
    }
}

/// It takes a discard that it can use at once, lays all that it can, and throws loose cards.
impl RuleOfThumb for Rummy {
    fn liking(view: &Self::View, mv: Move) -> [i32; 4] {
        let hand = view.hands[view.player].known.distinct();
        let is_useful = |&top: &Card| {
            view.melds.iter().any(|meld| meld.extensions().contains(top))
                || Meld::all_in(hand | CardSet::from(top)).any(|meld| meld.cards().contains(top))
        };
        match mv {
            Move::Take => [if view.pile.last().is_some_and(is_useful) { 1 } else { -1 }, 0, 0, 0],
            Move::Meld(meld) => [2, meld.cards().len() as i32, 0, 0],
            Move::LayOff { .. } => [1, 0, 0, 0],
            Move::Discard(card) => [0, -kin(card, hand), number(card), 0],
            _ => [0; 4],
        }
    }
}

/// It takes a discard that melds, knocks as soon as it can, and throws loose cards.
impl RuleOfThumb for Gin {
    fn liking(view: &Self::View, mv: gin::Move) -> [i32; 4] {
        let hand = view.hands[view.player].known.distinct();
        let loose = |hand| gin::arrange(hand).unmelded;
        let melds = |&top: &Card| !loose(hand | CardSet::from(top)).contains(top);
        match mv {
            gin::Move::Take => [if view.pile.last().is_some_and(melds) { 1 } else { -1 }, 0, 0, 0],
            gin::Move::Knock(card) => {
                [2, -i32::from(gin::deadwood(hand - CardSet::from(card))), 0, 0]
            }
            gin::Move::Discard(card) => {
                let loose = loose(hand);
                [loose.contains(card).into(), -kin(card, loose), number(card), 0]
            }
            _ => [0; 4],
        }
    }
}

/// The rank of `card`, from the ace's 1 to the king's 13.
fn number(card: Card) -> i32 {
    (card.index() as i32 / 4 + 1) % 13 + 1
}

/// How well `card` goes with the others in `hand`.
fn kin(card: Card, hand: CardSet) -> i32 {
    let worth = |other: Card| match (other.suit() == card.suit(), number(other) - number(card)) {
        (false, 0) | (true, -1 | 1) => 2,
        (true, -2 | 2) => 1,
        _ => 0,
    };
    hand.iter().map(worth).sum()
}
