//! The order of the starting hands of hold'em and Omaha, which a few runouts would not reveal.

use philos_core::List;
use philos_poker::{Card, CardBag, Rank, Rules, Variant};

use super::worth::ace_low;

/// Roughly the share of the pot that `hole` cards take against a random hand.
pub(super) fn score(rules: &Rules, hole: CardBag) -> f32 {
    let cards: List<Card, 4> = hole.iter().take(4).collect();
    let (mut sum, mut best, mut count) = (0.0, 0.0f32, 0.0f32);
    for (place, &high) in cards.iter().enumerate() {
        for &low in &cards[..place] {
            // A third card of a pair's rank cannot play, and is one out fewer.
            let is_blocked = cards.iter().filter(|card| card.rank() == low.rank()).count() > 2;
            let worth = if is_blocked { 0.35 } else { of_two(rules, low, high) };
            (sum, best, count) = (sum + worth, best.max(worth), count + 1.0);
        }
    }
    let high = 0.75 * sum / count.max(1.0) + 0.25 * best;
    if rules.variant == Variant::OmahaHiLo { 0.6 * high + 0.2 * for_low(&cards) } else { high }
}

fn of_two(rules: &Rules, low: Card, high: Card) -> f32 {
    let natural = |card: Card| card.rank().filter(|&rank| Some(rank) != rules.wild.0);
    let height = |rank: Rank| rank.index() as f32;
    match (natural(low), natural(high)) {
        (None, None) => 1.0,
        (None, Some(rank)) | (Some(rank), None) => 0.78 + 0.012 * height(rank),
        (Some(one), Some(other)) if one == other => 0.53 + 0.024 * height(one),
        (Some(one), Some(other)) => {
            let suited = if low.suit() == high.suit() { 0.035 } else { 0.0 };
            let connected = 0.007 * (4.0 - (height(other) - height(one))).max(0.0);
            0.3 + 0.018 * height(other) + 0.01 * height(one) + suited + connected
        }
    }
}

/// How well `cards` draw to a low, from 0 to about 1.
fn for_low(cards: &[Card]) -> f32 {
    let ranks = cards.iter().fold(0u16, |ranks, card| ranks | 1 << ace_low(*card));
    let mut lows = (0..8u8).filter(|rank| ranks >> rank & 1 != 0).map(f32::from);
    let (Some(first), Some(second)) = (lows.next(), lows.next()) else { return 0.0 };
    0.95 - 0.06 * (first + second) + lows.next().map_or(0.0, |spare| 0.16 - 0.02 * spare)
}
