//! Comparing finished hands.

use core::cmp::Ordering;

use philos_core::List;
use philos_poker::{Card, CardBag, HighValue, LowValue, Rules, Variant};

/// What a low hand is worth. The greater wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Low {
    Five(LowValue),
    /// The game ranks a badugi among any number of cards. Among four, that is ten times as fast.
    Badugi(u16),
}

/// What a hand is worth at the showdown. Where no pot is split, the greater wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Worth {
    pub(super) high: Option<HighValue>,
    pub(super) low: Option<Low>,
}

impl Worth {
    pub(super) fn of(rules: &Rules, own: CardBag, board: CardBag) -> Self {
        if rules.variant == Variant::Badugi {
            let cards: List<Card, 4> = own.iter().take(4).collect();
            return Self { high: None, low: Some(Low::Badugi(badugi(&cards).0)) };
        }
        let strength = rules.strength(own, board);
        Self { high: strength.high, low: strength.low.map(Low::Five) }
    }

    /// The parts of a pot's two halves that it takes against one `other`. Where a pot is not split,
    /// they are equal. Against several hands, each is about the product of those against each.
    pub(super) fn halves(self, other: Self) -> [f32; 2] {
        let part = |order: Ordering| 0.5 * f32::from(order as i8 + 1);
        let (high, low) = (part(self.high.cmp(&other.high)), part(self.low.cmp(&other.low)));
        match (self.high, self.low.or(other.low)) {
            (None, _) => [low, low],
            (_, None) => [high, high],
            _ => [high, low],
        }
    }
}

/// The place of the rank of `card`, from 0 for an ace to 12 for a king.
pub(super) fn ace_low(card: Card) -> usize {
    (card.index() / 4 + 1) % 13
}

/// The worth of the best badugi hand of up to four `cards`, and the bit set of their places.
pub(super) fn badugi(cards: &[Card]) -> (u16, u8) {
    // For each set of places: its ranks, and above them its suits.
    let mut marks = [0u32; 16];
    let mut best = (0, 0);
    for (place, &card) in cards.iter().take(4).enumerate() {
        let mark = 1 << ace_low(card) | 1 << (16 + card.index() % 4);
        for rest in 0..1usize << place {
            let set = rest | 1 << place;
            marks[set] = if marks[rest] & mark == 0 { marks[rest] | mark } else { u32::MAX };
            if marks[set] != u32::MAX {
                let size = (set.count_ones() as u16) << 13;
                best = best.max((size | !(marks[set] as u16) & 0x1fff, set as u8));
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use philos_core::Rng;

    use super::*;

    #[test]
    fn badugis_compare_as_in_the_game() {
        let (rules, mut rng): (Rules, _) = ("variant=badugi".parse().unwrap(), Rng::new(1));
        for _ in 0..3000 {
            let hands: [CardBag; 2] = rules.pack().shuffled(&mut rng).deal(4).unwrap();
            let [a, b] = hands.map(|cards| Worth::of(&rules, cards, CardBag::EMPTY));
            let [c, d] = hands.map(|cards| rules.strength(cards, CardBag::EMPTY).low);
            assert_eq!(a.cmp(&b), c.cmp(&d), "{hands:?}");
        }
    }
}
