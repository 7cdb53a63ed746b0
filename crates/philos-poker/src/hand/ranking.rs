//! Hands with wild cards, from short decks, and with skip straights.

use philos_core::{
    List,
    cards::{Card, CardBag, Pack, Rank},
};

use super::{Hand, HandValue, tables::MAX_CARDS, wilds::Wilds};

/// How hands are ranked: the deck, the wild rank, and whether skip straights count.
///
/// Jokers are always wild. A wild card is whichever card of the deck makes the best hand; it may
/// repeat one of the five only to make five of a kind. An ace may play low in a straight, under
/// the deck's lowest rank.
///
/// ```
/// use philos_core::cards::{CardBag, Pack, Rank};
/// use philos_poker::Ranking;
///
/// let ranking = Ranking::new(Pack::PIQUET).with_wild(Rank::Jack);
/// let best = ranking.best_five("As 7c 8d 9h Jc Kd Ks".parse::<CardBag>()?)?;
/// assert_eq!(best.value.to_string(), "a straight, ten high");
/// assert_eq!(best.cards.to_string(), "7c 8d 9h Jc As");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Ranking(Wilds);

/// The five cards that play, and what they are worth.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct BestFive {
    /// The cards. A wild one is given as itself.
    pub cards: CardBag,
    /// The value of the five cards.
    pub value: HandValue,
}

/// Why some cards are no poker hand.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BadHand {
    /// There are only so many cards.
    #[error("a hand has at least five cards, not {0}")]
    TooFew(usize),
    /// There is an eighth card.
    #[error("a hand has at most seven cards")]
    TooMany,
    /// This card is there twice, or is a fifth joker.
    #[error("{0} is there too often")]
    Repeated(Card),
    /// This card is lower than any in the deck.
    #[error("{0} is not in the deck")]
    NotInDeck(Card),
}

impl Ranking {
    /// The 52 cards, with no wild rank and no skip straights.
    pub const STANDARD: Self = Self::new(Pack::STANDARD);

    /// The plain ranking for a pack, of which only the lowest rank matters.
    pub const fn new(pack: Pack) -> Self {
        Self(Wilds { lowest: pack.lowest(), ..Wilds::STANDARD })
    }

    /// This ranking with the four cards of `rank` wild.
    #[must_use]
    pub const fn with_wild(self, rank: Rank) -> Self {
        Self(Wilds { wild: Some(rank), ..self.0 })
    }

    /// This ranking with [`Category::SkipStraight`](super::Category::SkipStraight).
    #[must_use]
    pub const fn with_skip_straights(self) -> Self {
        Self(Wilds { skip_straights: true, ..self.0 })
    }

    /// The value of the best five cards of `hand`, which should all be in the deck.
    #[inline]
    pub fn value(self, hand: Hand) -> HandValue {
        if self == Self::STANDARD { hand.value() } else { self.0.work_out(hand.parts()) }
    }

    /// The best five of five, six or seven cards.
    ///
    /// # Errors
    /// If there are more or fewer, or they cannot come from the deck.
    pub fn best_five(self, cards: impl IntoIterator<Item = Card>) -> Result<BestFive, BadHand> {
        let (mut hand, mut all) = (Hand::EMPTY, List::<Card, MAX_CARDS>::new());
        for card in cards {
            all.try_push(card).map_err(|_| BadHand::TooMany)?;
            if card.rank().is_some_and(|rank| rank < self.0.lowest) {
                return Err(BadHand::NotInDeck(card));
            } else if !hand.insert(card) {
                return Err(BadHand::Repeated(card));
            }
        }
        // Of choices that are worth the same, the same one is given in whatever order cards come.
        all.sort_unstable();
        let chosen = |bits: u8| {
            all.iter().enumerate().filter(move |(i, _)| bits >> i & 1 != 0).map(|(_, &card)| card)
        };
        let value = self.value(hand);
        (0..1u8 << all.len())
            .find(|&bits| bits.count_ones() == 5 && self.value(chosen(bits).collect()) == value)
            .map(|bits| BestFive { cards: chosen(bits).collect(), value })
            .ok_or(BadHand::TooFew(all.len()))
    }

    /// The value without straights and flushes, as of the cards that show in stud.
    pub(crate) fn showing(self, hand: Hand) -> HandValue {
        self.0.showing(hand.parts())
    }
}

impl Default for Ranking {
    fn default() -> Self {
        Self::STANDARD
    }
}
