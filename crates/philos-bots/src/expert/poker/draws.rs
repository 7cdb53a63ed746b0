//! How a sensible player draws, by rules of thumb.

use core::cmp::Reverse;

use philos_core::{List, Rng};
use philos_poker::{Card, CardBag, Category, Exchange, Rank, Rules, Variant};

use super::{
    cards::{deal, joined},
    worth::{ace_low, badugi},
};

/// Every [`Sorted::class`] is less than this.
pub(super) const CLASSES: usize = 2 * 5 * 14;

/// The cards of a hand from the most wanted, and how many of them are worth keeping.
pub(super) struct Sorted {
    cards: List<Card, 5>,
    kept: usize,
}

impl Sorted {
    /// Sorts `held` for the first of so many `draws`.
    pub(super) fn new(rules: &Rules, held: CardBag, draws: u8) -> Self {
        let cards = held.iter().take(5).collect();
        match rules.variant {
            Variant::Badugi => Self::for_badugi(cards),
            Variant::SingleDraw | Variant::TripleDraw => Self::for_deuce_to_seven(cards, draws),
            _ => Self::for_high(rules, cards),
        }
    }

    /// How many cards are drawn.
    pub(super) fn count(&self) -> usize {
        self.cards.len() - self.kept
    }

    /// What is left when `count` cards are discarded.
    pub(super) fn keep(&self, count: usize) -> CardBag {
        self.cards[..self.cards.len().saturating_sub(count)].iter().copied().collect()
    }

    /// A number that is the same for drawing hands with like prospects: they draw as many cards, to
    /// a pair of one rank or else to the same last card. A pat hand has none.
    pub(super) fn class(&self) -> Option<usize> {
        let rank = |card: &Card| card.index() / 4;
        let (is_paired, rank) = match &self.cards[..self.kept] {
            [one, other, ..] if rank(one) == rank(other) => (true, rank(one)),
            kept => (false, kept.last().map_or(0, rank)),
        };
        Some((self.count().checked_sub(1)? * 14 + rank) * 2 + usize::from(is_paired))
    }

    /// `cards` with those first that are at the `places` of that bit set.
    fn keeping(cards: &[Card], places: u8) -> Self {
        let (mut cards, mut kept): (List<Card, 5>, _) = (cards.iter().copied().collect(), 0);
        for place in (0..cards.len()).filter(|place| places >> place & 1 != 0) {
            cards.swap(kept, place);
            kept += 1;
        }
        Self { cards, kept }
    }

    fn for_badugi(mut cards: List<Card, 5>) -> Self {
        cards.sort_unstable_by_key(|&card| (ace_low(card), card));
        let mut sorted = Self::keeping(&cards, badugi(&cards).1);
        if sorted.kept < 4 {
            let is_nine_or_less = |card: &&Card| ace_low(**card) < 9;
            sorted.kept = sorted.cards[..sorted.kept].iter().filter(is_nine_or_less).count();
        }
        sorted
    }

    fn for_deuce_to_seven(cards: List<Card, 5>, draws: u8) -> Self {
        let (pat, low) =
            if draws > 1 { (Rank::Nine, Rank::Eight) } else { (Rank::Jack, Rank::Nine) };
        let is_new = |&place: &usize| place == 0 || cards[place - 1].rank() != cards[place].rank();
        let different = (0..cards.len()).filter(is_new).fold(0, |set, place| set | 1 << place);
        let mut sorted = Self::keeping(&cards, different);
        let is_made = sorted.kept == 5
            && cards[4].rank() <= Some(pat)
            && cards[4].index() / 4 - cards[0].index() / 4 > 4
            && cards.iter().any(|card| card.suit() != cards[0].suit());
        if !is_made {
            let is_low = |card: &&Card| card.rank() <= Some(low);
            sorted.kept = sorted.cards[..sorted.kept].iter().filter(is_low).count().min(4);
        }
        sorted
    }

    fn for_high(rules: &Rules, mut cards: List<Card, 5>) -> Self {
        let is_wild = |card: &Card| card.is_joker() || card.rank() == rules.wild.0;
        let mut copies = [0u8; 14];
        cards.iter().for_each(|card| copies[card.index() / 4] += 1);
        let group = |card: &Card| if is_wild(card) { 5 } else { copies[card.index() / 4] };
        cards.sort_unstable_by_key(|card| Reverse((group(card), *card)));
        let grouped = cards.iter().filter(|card| group(card) > 1).count();
        let wilds = cards.iter().filter(|card| is_wild(card)).count();

        let made = rules.ranking().value(cards.iter().copied().collect()).category();
        if made > Category::ThreeOfAKind {
            return Self { kept: cards.len(), cards };
        }
        if grouped == 0 && cards.len() == 5 {
            let others = |out: usize| (0..5).filter(move |&i| i != out).map(|i| cards[i].index());
            let is_flush_draw = |&out: &usize| {
                others(out).fold(0u8, |suits, card| suits | 1 << (card % 4)).is_power_of_two()
            };
            let is_open_ended = |&out: &usize| {
                let ranks = others(out).fold(0u16, |ranks, card| ranks | 1 << (card / 4));
                ranks >> ranks.trailing_zeros() == 0xf && ranks >> Rank::Ace.index() == 0
            };
            if let Some(out) = (0..5).find(is_flush_draw).or_else(|| (0..5).find(is_open_ended)) {
                return Self::keeping(&cards, 0x1f ^ 1 << out);
            }
        }
        Self { kept: grouped.max(wilds + 1).max(2).min(cards.len()), cards }
    }
}

/// Whether it may be right to draw to `kept`. In lowball that rules out most choices.
pub(super) fn is_worth_drawing_to(rules: &Rules, kept: CardBag) -> bool {
    let cards: List<Card, 5> = kept.iter().take(5).collect();
    match rules.variant {
        Variant::Badugi => badugi(&cards).1.count_ones() as usize == cards.len(),
        Variant::SingleDraw | Variant::TripleDraw => {
            cards.is_sorted_by(|one, other| one.rank() < other.rank())
                && cards.last().is_none_or(|card| card.rank() <= Some(Rank::Jack))
        }
        _ => true,
    }
}

/// What `held` becomes in so many `draws` from `stock`.
pub(super) fn draw_out(
    rules: &Rules,
    mut held: CardBag,
    draws: u8,
    stock: &mut CardBag,
    rng: &mut Rng,
) -> CardBag {
    for left in (1..=draws).rev() {
        let sorted = Sorted::new(rules, held, left);
        let (count, kept) = (sorted.count(), sorted.keep(sorted.count()));
        let mut drawn = || joined(kept, deal(stock, count, rng));
        held = match rules.exchange {
            _ if count == 0 => break,
            // A choice among the face-up cards is about as good as the best of a few draws.
            Exchange::Open => ([held, drawn(), drawn(), drawn()].into_iter())
                .max_by_key(|&cards| rules.strength(cards, CardBag::EMPTY).high)
                .unwrap_or(held),
            _ => drawn(),
        };
    }
    held
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    #[test]
    fn a_made_hand_is_kept_and_otherwise_the_best_draw() {
        for (options, draws, held, kept) in [
            ("triple-draw", 3, "2c 3d 5h 8s 9c", "2c 3d 5h 8s 9c"),
            ("triple-draw", 2, "2c 3d 5h 8s Jc", "2c 3d 5h 8s"),
            ("triple-draw", 1, "2c 3d 5h 8s Jc", "2c 3d 5h 8s Jc"),
            ("triple-draw", 3, "2c 2d 7h Ks Ac", "2c 7h"),
            ("single-draw", 1, "2c 3d 4h 5s 6c", "2c 3d 4h 5s"),
            ("badugi", 3, "Ac 2c 3h Kd", "3h Ac"),
            ("badugi", 3, "Ac Ad 2c 3h", "Ad 2c 3h"),
            ("badugi", 3, "Ac 2s 3h Kd", "2s 3h Kd Ac"),
            ("draw", 1, "4c 4d 9h Js Ac", "4c 4d"),
            ("draw", 1, "2h 6h 9h Jh Ac", "2h 6h 9h Jh"),
            ("draw", 1, "5c 6d 7h 8s Kc", "5c 6d 7h 8s"),
            ("draw", 1, "5c 6d 7h 8s 9c", "5c 6d 7h 8s 9c"),
            ("draw wild=2", 1, "2c 4d 9h Js Kc", "2c Kc"),
        ] {
            let rules = format!("variant={options}").parse().unwrap();
            let sorted = Sorted::new(&rules, held.parse().unwrap(), draws);
            assert_eq!(sorted.keep(sorted.count()), kept.parse().unwrap(), "{options}: {held}");
        }
    }
}
