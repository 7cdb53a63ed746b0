//! What a hand counts in gin rummy, where the ace is low.

use philos_core::cards::CardSet;

use crate::{
    Arrangement, Scoring,
    arrangement::Search,
    ladder::{self, Ladder},
};

/// Gin rummy counts cards as this scoring of rummy does: an ace 1, and a court card 10.
pub(super) const SCORING: Scoring = Scoring::Winner;
const NO_HIGH_ACES: CardSet = CardSet::EMPTY;

/// The melds that leave `hand` the least deadwood. An ace is low only, and counts 1.
///
/// The hand may be of any size; a joker stays unmelded and counts nothing. For rummy, where an ace
/// may follow the king, there is [`Scoring::arrange`].
///
/// ```
/// use philos_rummy::gin;
///
/// // The seven of spades does more in the run than in the set.
/// let best = gin::arrange("Ah 2h 3h 7c 7d 7s 8s 9s Qh Kh".parse()?);
/// assert_eq!(best.to_string(), "[Ah 2h 3h] [7s 8s 9s] 7c 7d Qh Kh");
/// assert_eq!(best.deadwood, 34);
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
pub fn arrange(hand: CardSet) -> Arrangement {
    Search::ace_low(hand, SCORING).arrangement(hand)
}

/// The least deadwood of `hand`: what [`arrange`] finds, without listing the melds.
///
/// ```
/// assert_eq!(philos_rummy::gin::deadwood("Qh Kh Ah 4c 4d 4s".parse()?), 21);
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
pub fn deadwood(hand: CardSet) -> u16 {
    Search::ace_low(hand, SCORING).deadwood
}

/// The arrangement of `hand` with these `sets`.
pub(super) fn with_sets(hand: CardSet, sets: CardSet) -> Arrangement {
    Arrangement::new(hand, sets, NO_HIGH_ACES, SCORING)
}

/// The members of `cards` that are one of three in sequence.
#[inline]
pub(super) fn in_runs(cards: CardSet) -> CardSet {
    Ladder::new(cards, NO_HIGH_ACES).in_runs().cards()
}

/// The members of `discards` that leave `hand` at most so much deadwood as the `limit`.
#[inline]
pub(super) fn knocks(hand: CardSet, discards: CardSet, limit: u8) -> CardSet {
    // Most hands are ruled out by the cards that fit no meld at all, of which one can be discarded.
    let hopeless = hand - in_runs(hand) - ladder::in_sets(hand);
    if SCORING.count(hopeless) > u16::from(limit) + 10 {
        return CardSet::EMPTY;
    }
    discards.iter().filter(|&card| deadwood(hand - card.into()) <= limit.into()).collect()
}
