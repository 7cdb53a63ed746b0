//! Hands with wild cards, from short decks, and with skip straights.

use philos_core::{
    List,
    cards::{Card, CardBag, Pack, Rank},
};

use super::{ALL_RANKS, Category, Hand, HandValue, ranks_in, tables::MOST_CARDS, value::highest};

const ACE: u16 = 1 << Rank::Ace.index();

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
pub struct Ranking {
    lowest: Rank,
    wild: Option<Rank>,
    skip_straights: bool,
}

/// The five cards that play, and what they are worth.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct BestFive {
    /// The cards. A wild one is given as itself.
    pub cards: CardBag,
    /// Their value.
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

/// A hand, sorted for ranking.
struct Sorted {
    /// The ranks in each suit, without the wild cards.
    suits: [u16; 4],
    wilds: u32,
}

impl Ranking {
    /// The 52 cards, with no wild rank and no skip straights.
    pub const STANDARD: Self = Self::new(Pack::STANDARD);

    /// The same for another pack, of which only the lowest rank matters.
    pub const fn new(pack: Pack) -> Self {
        Self { lowest: pack.lowest(), wild: None, skip_straights: false }
    }

    /// The same with the four cards of `rank` wild.
    #[must_use]
    pub const fn with_wild(self, rank: Rank) -> Self {
        Self { wild: Some(rank), ..self }
    }

    /// The same with [`Category::SkipStraight`].
    #[must_use]
    pub const fn with_skip_straights(self) -> Self {
        Self { skip_straights: true, ..self }
    }

    /// The value of the best five cards of `hand`, which should all be in the deck.
    #[inline]
    pub fn value(self, hand: Hand) -> HandValue {
        if self == Self::STANDARD { hand.value() } else { self.work_out(hand) }
    }

    /// The best five of five, six or seven cards.
    ///
    /// # Errors
    /// If there are more or fewer, or they cannot come from the deck.
    pub fn best_five(self, cards: impl IntoIterator<Item = Card>) -> Result<BestFive, BadHand> {
        let (mut hand, mut all) = (Hand::EMPTY, List::<Card, MOST_CARDS>::new());
        for card in cards {
            all.try_push(card).map_err(|_| BadHand::TooMany)?;
            if card.rank().is_some_and(|rank| rank < self.lowest) {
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
        self.sort(hand).groups()
    }

    /// The value of any hand, without the tables.
    pub(super) fn work_out(self, hand: Hand) -> HandValue {
        let sorted @ Sorted { suits, wilds } = self.sort(hand);
        let made = |category, top: Option<u16>| top.map(|top| HandValue::new(category, top, 0));
        let in_one_suit = |ranks: u16| {
            made(Category::StraightFlush, self.straight(ranks, wilds)).unwrap_or_else(|| {
                let add_best = |ranks: u16, _| ranks | highest(!ranks & ALL_RANKS);
                HandValue::new(Category::Flush, (0..wilds.min(5)).fold(ranks, add_best), 0)
            })
        };
        let flushes = suits.into_iter().filter(|ranks| ranks.count_ones() + wilds >= 5);
        let ranks = suits.into_iter().fold(0, |all, ranks| all | ranks);
        let straight = made(Category::Straight, self.straight(ranks, wilds))
            .or_else(|| made(Category::SkipStraight, self.skip_straight(ranks, wilds)));
        flushes.map(in_one_suit).chain(straight).fold(sorted.groups(), HandValue::max)
    }

    fn sort(self, hand: Hand) -> Sorted {
        let wild = self.wild.map_or(0, |rank| 1 << rank.index());
        let suits = [0, 1, 2, 3].map(|suit| ranks_in(hand.suits, suit));
        let of_rank = suits.iter().filter(|&ranks| ranks & wild != 0).count() as u32;
        Sorted {
            suits: suits.map(|ranks| ranks & !wild),
            wilds: of_rank + u32::from(hand.key.jokers()),
        }
    }

    /// The top of the best straight that so many `wilds` can complete.
    fn straight(self, ranks: u16, wilds: u32) -> Option<u16> {
        let lowest = self.lowest.index();
        let with_low_ace = (ranks & ACE != 0) as u32 + (ranks >> lowest & 0xf).count_ones();
        self.run(0b1_1111, ranks, wilds)
            .or_else(|| (with_low_ace + wilds >= 5).then_some(8 << lowest))
    }

    fn skip_straight(self, ranks: u16, wilds: u32) -> Option<u16> {
        self.skip_straights.then(|| self.run(0b1_0101_0101, ranks, wilds)).flatten()
    }

    /// The top of `pattern`, shifted as high within the deck as it lacks at most `wilds` ranks.
    fn run(self, pattern: u16, ranks: u16, wilds: u32) -> Option<u16> {
        let shifts = self.lowest.index() as u32..=pattern.leading_zeros() - ACE.leading_zeros();
        let mut runs = shifts.rev().map(|shift| pattern << shift);
        runs.find(|run| (run & !ranks).count_ones() <= wilds).map(highest)
    }
}

impl Default for Ranking {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl Sorted {
    /// The best that cards of equal rank make.
    fn groups(&self) -> HandValue {
        // The ranks that are held at least so many times.
        let mut held = [ALL_RANKS, 0, 0, 0, 0];
        for ranks in self.suits {
            for times in (1..5).rev() {
                held[times] |= held[times - 1] & ranks;
            }
        }
        let wilds = self.wilds as usize;
        if let Some(&ranks) = held.get(5usize.saturating_sub(wilds)).filter(|&&ranks| ranks != 0) {
            return HandValue::new(Category::FiveOfAKind, ranks, 0);
        }
        // Short of five of a kind, the wild cards do most in the best group.
        let most = held.iter().rposition(|&ranks| ranks != 0).unwrap_or(0);
        let best = highest(held[most]);
        held[most..=most + wilds].iter_mut().for_each(|ranks| *ranks |= best);
        let [_, groups @ ..] = held;
        HandValue::of_groups(groups)
    }
}
