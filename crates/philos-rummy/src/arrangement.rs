//! The melds that leave a hand the least deadwood.
//!
//! Once it is settled which cards go into sets, the runs need no search: every other card that is
//! one of three in sequence goes into a run. So only the sets are chosen.

use core::fmt;

use philos_core::{
    List,
    cards::{CardSet, Rank},
};

use crate::{
    MAX_MELDS, Meld, Scoring,
    ladder::{self, Ladder},
};

/// A hand that is sorted into melds and unmelded cards. It is written
/// `[7c 7d 7s] [Ah 2h 3h] 4c Kd`.
///
/// [`gin::arrange`](crate::gin::arrange) finds the best one for gin rummy, and
/// [`Scoring::arrange`] for rummy.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Arrangement {
    /// The sets by rank, and then the runs by their lowest card. No two share a card, and no run
    /// continues another.
    pub melds: List<Meld, MAX_MELDS>,
    /// The cards that are in no meld.
    pub unmelded: CardSet,
    /// What the unmelded cards count.
    pub deadwood: u16,
}

impl Arrangement {
    /// The arrangement with these `sets`, and with the runs among the other cards of `hand`. The
    /// `high` aces stand after the king, and the others before the two.
    pub(crate) fn new(hand: CardSet, sets: CardSet, high: CardSet, scoring: Scoring) -> Self {
        let runs = Ladder::new(hand - sets, high).in_runs();
        let melds = ladder::ranks(sets).chain(runs.sequences());
        let unmelded = hand - sets - runs.cards();
        Self {
            melds: melds.filter_map(|cards| Meld::new(cards).ok()).collect(),
            unmelded,
            deadwood: scoring.count(unmelded),
        }
    }
}

impl Scoring {
    /// The melds of rummy that leave the least of `hand` to be counted. An ace stands before the
    /// two or after the king. The hand may be of any size; a joker stays unmelded and counts nothing.
    /// A hand of most of the pack can take some hundredths of a second.
    ///
    /// ```
    /// use philos_rummy::Scoring;
    ///
    /// let best = Scoring::Penalty.arrange("2h 3h Qh Kh Ah 7c 7d 7s".parse()?);
    /// assert_eq!((best.to_string(), best.deadwood), ("[7c 7d 7s] [Qh Kh Ah] 2h 3h".into(), 5));
    /// # Ok::<(), philos_core::SyntaxError>(())
    /// ```
    pub fn arrange(self, hand: CardSet) -> Arrangement {
        let could_be_high = Ladder::new(hand, hand).in_runs().cards() & CardSet::rank(Rank::Ace);
        let mut best = Search::ace_low(hand, self);
        let mut high = could_be_high;
        while !high.is_empty() {
            best.branch(high, hand, ladder::in_sets(hand), CardSet::EMPTY);
            high = CardSet::from_bits(high.bits() - 1) & could_be_high;
        }
        best.arrangement(hand)
    }
}

/// A branch-and-bound search for the best sets, with the best that it has found.
pub(crate) struct Search {
    high: CardSet,
    scoring: Scoring,
    sets: CardSet,
    pub(crate) deadwood: u16,
}

impl Search {
    /// Finds the best sets of `hand`, where every ace stands before the two.
    pub(crate) fn ace_low(hand: CardSet, scoring: Scoring) -> Self {
        let none = CardSet::EMPTY;
        let mut search = Self { high: none, scoring, sets: none, deadwood: u16::MAX };
        search.branch(none, hand, ladder::in_sets(hand), CardSet::EMPTY);
        search
    }

    pub(crate) fn arrangement(&self, hand: CardSet) -> Arrangement {
        Arrangement::new(hand, self.sets, self.high, self.scoring)
    }

    /// The `sets` are chosen. Of the `rest`, the `open` cards may still go into sets. The `high`
    /// aces stand after the king.
    ///
    /// The bound lets each open card serve a run and a set at once. It is reached unless the runs
    /// leave some rank one or two open cards, and only such a rank is branched on.
    fn branch(&mut self, high: CardSet, rest: CardSet, open: CardSet, sets: CardSet) {
        let loose = rest - Ladder::new(rest, high).in_runs().cards();
        let bound = self.scoring.count(loose - open);
        if bound >= self.deadwood {
            return;
        }
        let free_sets = ladder::in_sets(loose & open);
        let Some(contested) = ladder::ranks((loose & open) - free_sets).next() else {
            (self.high, self.sets, self.deadwood) = (high, sets | free_sets, bound);
            return;
        };
        let of_rank = open & ladder::whole_ranks(contested);
        for set in choices_of_set(of_rank) {
            self.branch(high, rest - set, open - of_rank, sets | set);
        }
    }
}

/// Each set of `cards`, which are three or four of one rank, and then none.
pub(crate) fn choices_of_set(cards: CardSet) -> impl Iterator<Item = CardSet> {
    let spare = if cards.len() == 4 { cards } else { CardSet::EMPTY };
    let threes = spare.iter().map(move |card| cards - card.into());
    [cards].into_iter().chain(threes).chain([CardSet::EMPTY])
}

impl fmt::Display for Arrangement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = "";
        for meld in &self.melds {
            write!(f, "{gap}[{meld}]")?;
            gap = " ";
        }
        let is_all_melded = self.unmelded.is_empty() && !self.melds.is_empty();
        if is_all_melded { Ok(()) } else { write!(f, "{gap}{}", self.unmelded) }
    }
}
