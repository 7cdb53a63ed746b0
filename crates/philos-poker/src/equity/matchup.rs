use alloc::vec::Vec;
use core::fmt;

use philos_core::cards::{CardSet, Pack};

use super::{EquityError, MAX_RANGES, Range};
use crate::{
    Exchange, Variant,
    hand::{community::Ranks, lanes, scoring::High},
};

/// One hand of a range.
#[derive(Clone, Copy)]
pub(super) struct Combo {
    pub(super) cards: u64,
    pub(super) ranks: Ranks,
    pub(super) weight: u32,
}

/// Two to six hands or ranges against each other, with the cards that are known.
#[derive(Clone)]
pub struct Matchup {
    pub(super) high: High,
    pub(super) hand_size: usize,
    /// The hands that can be dealt, sorted by their cards.
    pub(super) ranges: Vec<Vec<Combo>>,
    pub(super) board: u64,
    /// The cards that are neither on the board nor dead.
    pub(super) deck: u64,
    /// How many cards the board lacks.
    pub(super) to_come: usize,
}

/// Sets the board and the dead cards of a [`Matchup`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[must_use]
pub struct MatchupBuilder {
    variant: Variant,
    board: CardSet,
    dead: CardSet,
}

impl Matchup {
    /// A builder for hold'em, short deck or Omaha, with no board and no dead cards.
    pub const fn builder(variant: Variant) -> MatchupBuilder {
        MatchupBuilder { variant, board: CardSet::EMPTY, dead: CardSet::EMPTY }
    }

    /// How many hands of each range can be dealt, given the board and the dead cards.
    pub fn range_sizes(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.ranges.iter().map(Vec::len)
    }
}

impl MatchupBuilder {
    /// Sets the cards that are on the board already: up to five.
    pub const fn board(self, board: CardSet) -> Self {
        Self { board, ..self }
    }

    /// Sets the cards that nobody can get.
    pub const fn dead(self, dead: CardSet) -> Self {
        Self { dead, ..self }
    }

    /// The matchup of these `ranges`.
    ///
    /// # Errors
    /// If the variant has no equities, or the ranges and the cards do not fit it or each other.
    pub fn build(self, ranges: &[Range]) -> Result<Matchup, EquityError> {
        let Self { variant, board, dead } = self;
        let description = variant.description(Exchange::Book);
        let high =
            description.high.filter(|_| description.low.is_none() && variant.board_size() == 5);
        let high = high.ok_or(EquityError::Variant(variant))?;
        if !(2..=MAX_RANGES).contains(&ranges.len()) {
            return Err(EquityError::Ranges(ranges.len()));
        }
        let to_come = 5usize.checked_sub(board.len()).ok_or(EquityError::Board(board.len()))?;
        let pack =
            description.deck.and_then(Pack::new).unwrap_or(Pack::STANDARD).cards().distinct();
        if let Some(card) = ((board | dead) - pack).first() {
            return Err(EquityError::NotInDeck(card));
        } else if let Some(card) = (board & dead).first() {
            return Err(EquityError::Repeated(card));
        }
        let (deck, hand_size) = (lanes::of(pack - board - dead), variant.hand_size());
        if (deck.count_ones() as usize) < to_come + hand_size * ranges.len() {
            return Err(EquityError::TooFewCards);
        }
        let live = |(index, range): (usize, &Range)| {
            if range.hands.first().is_some_and(|hand| hand.0.count_ones() as usize != hand_size) {
                return Err(EquityError::HandSize(index));
            }
            let hands = range.hands.iter().filter(|&&(cards, _)| cards & !deck == 0);
            let combos =
                hands.map(|&(cards, weight)| Combo { cards, ranks: Ranks::of(cards), weight });
            Some(combos.collect::<Vec<_>>())
                .filter(|combos| !combos.is_empty())
                .ok_or(EquityError::EmptyRange(index))
        };
        let ranges = ranges.iter().enumerate().map(live).collect::<Result<_, _>>()?;
        Ok(Matchup { high, hand_size, ranges, board: lanes::of(board), deck, to_come })
    }
}

impl fmt::Debug for Matchup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sizes: Vec<_> = self.range_sizes().collect();
        f.debug_struct("Matchup").field("range_sizes", &sizes).finish_non_exhaustive()
    }
}

/// How many ways there are to take `count` of so many `things`.
pub(super) const fn choose(things: usize, count: usize) -> u64 {
    match count {
        0 => 1,
        _ if count > things => 0,
        _ => choose(things - 1, count - 1) * things as u64 / count as u64,
    }
}
