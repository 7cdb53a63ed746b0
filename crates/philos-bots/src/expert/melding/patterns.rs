//! Sets, runs and the cards that would complete them, by bit operations on a `CardSet`'s word.

use philos_core::cards::{CardSet, Rank, Suit};

use crate::information_set::{bits, of_rank};

const PACK: u64 = CardSet::STANDARD.bits();
const CLUBS: u64 = CardSet::suit(Suit::Clubs).bits();
pub(crate) const ACES: u64 = CardSet::rank(Rank::Ace).bits();

/// What `card` counts, where an ace is 1.
#[inline]
pub(crate) const fn value(card: u8) -> u8 {
    [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1, 0, 0, 0][card as usize / 4 % 16]
}

/// What `cards` count, where an ace is 1.
#[inline]
pub(crate) fn sum(cards: u64) -> i32 {
    bits(cards).map(|card| i32::from(value(card))).sum()
}

/// The melds of a game in which an ace may follow the king, or else is low only.
pub(crate) struct Patterns<const HIGH_ACE: bool>;

impl<const HIGH_ACE: bool> Patterns<HIGH_ACE> {
    /// `cards` in the order of a run, so that a shift by four bits is a step along every suit.
    #[inline]
    const fn spread(cards: u64) -> u64 {
        (if HIGH_ACE { cards } else { cards & !ACES }) << 4 | cards >> 48
    }

    #[inline]
    const fn gathered(spread: u64) -> u64 {
        spread >> 4 & if HIGH_ACE { PACK } else { PACK & !ACES } | (spread & 0xf) << 48
    }

    /// The cards of the same suit that are so many `steps` from one of `cards`.
    #[inline]
    pub(crate) const fn beside(cards: u64, steps: u32) -> u64 {
        let spread = Self::spread(cards);
        Self::gathered(spread << (4 * steps) | spread >> (4 * steps))
    }

    /// The members of `cards` that are one of three in sequence.
    #[inline]
    pub(crate) const fn in_runs(cards: u64) -> u64 {
        let spread = Self::spread(cards);
        let starts = spread & spread >> 4 & spread >> 8;
        Self::gathered(starts | starts << 4 | starts << 8)
    }

    /// The members of `cards` that are one of three or four of a rank.
    #[inline]
    const fn in_sets(cards: u64) -> u64 {
        let (both, either) = (cards & cards >> 2, cards | cards >> 2);
        cards & (((both & either >> 1 | either & both >> 1) & CLUBS) * 0xf)
    }

    /// The cards that would make a meld with two of `cards`. Some may be among `cards`.
    #[inline]
    pub(crate) const fn outs(cards: u64) -> u64 {
        let spread = Self::spread(cards);
        let (pairs, gaps) = (spread & spread >> 4, spread << 4 & spread >> 4);
        let (both, either) = (cards & cards >> 2, cards | cards >> 2);
        let twins = (both | both >> 1 | either & either >> 1) & CLUBS;
        Self::gathered(pairs >> 4 | pairs << 8 | gaps) | (twins * 0xf)
    }

    /// The runs and the sets of `hand`. Where they compete for a card, either all runs or all sets
    /// come first, whichever leaves the lower `cost`. That is nearly always the best arrangement.
    #[inline]
    pub(crate) fn arrange(hand: u64, cost: impl Fn(u64) -> i32) -> (u64, u64) {
        let (runs, sets) = (Self::in_runs(hand), Self::in_sets(hand));
        if runs & sets == 0 {
            return (runs, sets);
        }
        let (later_sets, later_runs) = (Self::in_sets(hand & !runs), Self::in_runs(hand & !sets));
        if cost(hand & !runs & !later_sets) <= cost(hand & !sets & !later_runs) {
            (runs, later_sets)
        } else {
            (later_runs, sets)
        }
    }

    /// The lowest unbroken sequence in `cards`.
    #[inline]
    pub(crate) fn first_run(cards: u64) -> u64 {
        let spread = Self::spread(cards);
        let starts = spread & spread >> 4 & spread >> 8;
        let (mut next, mut run) = (starts & starts.wrapping_neg(), 0);
        while spread & next != 0 {
            (run, next) = (run | next, next << 4);
        }
        Self::gathered(run)
    }

    /// The members of `cards` that can be laid off one after another on these `runs`.
    #[inline]
    pub(crate) fn laid_on(cards: u64, runs: u64) -> u64 {
        let mut laid = 0;
        loop {
            // A run ends at an ace.
            let more = cards & Self::beside((runs | laid) & !ACES, 1);
            if more == laid {
                return laid;
            }
            laid = more;
        }
    }

    /// What `card` has to do with the `other` cards: how many are of its rank, beside it in its
    /// suit, and one further.
    #[inline]
    pub(crate) fn kin(card: u8, others: u64) -> [f32; 3] {
        let few = |cards: u64| {
            f32::from(u8::from(cards != 0) + u8::from(cards & cards.wrapping_sub(1) != 0))
        };
        let others = others & !(1 << card);
        [of_rank(card), Self::beside(1 << card, 1), Self::beside(1 << card, 2)]
            .map(|near| few(near & others))
    }

    /// In how many ways `card` makes a meld with two of the `other` cards, roughly.
    #[inline]
    pub(crate) fn uses(card: u8, others: u64) -> f32 {
        let (own, all) = (Self::spread(1 << card), Self::spread(others | 1 << card));
        let starts = all & all >> 4 & all >> 8;
        let twins = others & of_rank(card) & !(1 << card);
        let runs = [own, own >> 4, own >> 8].map(|start| u8::from(starts & start != 0));
        let two = twins & twins.wrapping_sub(1);
        let sets = u8::from(two != 0) + 2 * u8::from(two & two.wrapping_sub(1) != 0);
        f32::from(runs[0] + runs[1] + runs[2] + sets)
    }
}
