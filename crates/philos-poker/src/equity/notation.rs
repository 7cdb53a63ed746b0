//! The parts of a range's text.

use alloc::vec::Vec;

use philos_core::{
    List,
    cards::{Card, CardSet, Rank, Suit},
    text,
};

use super::RangeFault;
use crate::hand::lanes;

/// A weight of 1. Weights are whole numbers, so that their sums are exact.
pub(super) const WHOLE: u32 = 1_000_000;

/// Reads what follows a colon.
pub(super) fn weight(text: &str) -> Result<u32, RangeFault> {
    let (number, all) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    whole(number.trim().parse::<f64>().map_err(|_| RangeFault::Weight)? / all)
}

/// A `share` from 0 to 1 in millionths. Only 0 gives 0.
pub(super) fn whole(share: f64) -> Result<u32, RangeFault> {
    if !(0.0..=1.0).contains(&share) {
        return Err(RangeFault::Weight);
    }
    Ok(((share * f64::from(WHOLE) + 0.5) as u32).max((share > 0.0).into()))
}

/// Adds the hands of `size` cards that `part` stands for. Some may be added twice.
pub(super) fn expand(part: &str, size: usize, hands: &mut Vec<u64>) -> Result<(), RangeFault> {
    let plain: List<char, 24> = (part.chars().filter(|c| !c.is_whitespace()).take(24))
        .map(|c| if text::is_dash(c) { '-' } else { c.to_ascii_lowercase() })
        .collect();
    let before = hands.len();
    if plain.iter().copied().eq("random".chars()) || plain[..] == ['*'] {
        fill(&[CardSet::STANDARD; 4][..size], CardSet::STANDARD, 0, hands);
    } else if size == 2
        && let Some(classes) = classes(&plain)
    {
        classes?.iter().for_each(|class| class.fill(hands));
    } else {
        let expected = if size == 2 { RangeFault::TwoCards } else { RangeFault::FourCards };
        // In `AhKs` the `s` is a suit, and `AKh` could mean either card.
        let is_clear = |slots: &Slots| size > 2 || (slots[0].len() == 1) == (slots[1].len() == 1);
        let mut slots = pattern(&plain)
            .filter(|slots| slots.len() == size && is_clear(slots))
            .ok_or(expected)?;
        slots.sort_unstable_by_key(|slot| (slot.len(), slot.bits()));
        fill(&slots, CardSet::STANDARD, 0, hands);
    }
    if hands.len() > before { Ok(()) } else { Err(RangeFault::Impossible) }
}

/// The cards that each card of a hand may be.
type Slots = List<CardSet, 4>;

/// Adds each hand that has the cards `taken`, and one more for each slot. The first is `among` those.
fn fill(slots: &[CardSet], among: CardSet, taken: u64, hands: &mut Vec<u64>) {
    let [slot, rest @ ..] = slots else { return hands.push(taken) };
    let mut left = *slot & among;
    for card in left.iter().filter(|&card| taken & lanes::suit_bit(card) == 0) {
        left.remove(card);
        let among = if rest.first() == Some(slot) { left } else { CardSet::STANDARD };
        fill(rest, among, taken | lanes::suit_bit(card), hands);
    }
}

fn parsed<T: core::str::FromStr>(c: char) -> Option<T> {
    c.encode_utf8(&mut [0; 4]).parse().ok()
}

fn rank(text: &[char]) -> Option<(Rank, &[char])> {
    match text {
        ['1', '0', rest @ ..] => Some((Rank::Ten, rest)),
        [first, rest @ ..] => Some((parsed(*first)?, rest)),
        [] => None,
    }
}

/// Reads cards, ranks and `x` for any card: `AhKh` or `AAxx`.
fn pattern(mut text: &[char]) -> Option<Slots> {
    let mut slots = Slots::new();
    while !text.is_empty() {
        let slot;
        (slot, text) = match (text, rank(text)) {
            (['x' | '*', rest @ ..], _) => (CardSet::STANDARD, rest),
            (_, found) => {
                let (rank, rest) = found?;
                match rest.first().and_then(|&c| parsed::<Suit>(c)) {
                    Some(suit) => (Card::new(rank, suit).into(), &rest[1..]),
                    None => (CardSet::rank(rank), rest),
                }
            }
        };
        slots.try_push(slot).ok()?;
    }
    Some(slots)
}

/// Two ranks by their indices, such as `AKs`.
#[derive(Clone, Copy)]
struct Class {
    high: usize,
    low: usize,
    suited: Option<bool>,
}

impl Class {
    fn read(text: &[char]) -> Option<(Self, &[char])> {
        let (first, rest) = rank(text)?;
        let (second, rest) = rank(rest)?;
        let (suited, rest) = match rest {
            [kind @ ('s' | 'o'), rest @ ..] => (Some(*kind == 's'), rest),
            _ => (None, rest),
        };
        Some((
            Self { high: first.max(second).index(), low: first.min(second).index(), suited },
            rest,
        ))
    }

    fn fill(self, hands: &mut Vec<u64>) {
        for (a, b) in (0..4).flat_map(|a| (0..4).map(move |b| (a, b))) {
            if self.suited.is_none_or(|suited| suited == (a == b))
                && (self.high > self.low || a > b)
            {
                hands.push(1 << (16 * a + self.high) | 1 << (16 * b + self.low));
            }
        }
    }
}

/// Reads `AKs`, `QQ+` or `A5s-A2s`; `None` if `text` has none of these forms.
fn classes(text: &[char]) -> Option<Result<List<Class, 13>, RangeFault>> {
    let (from, rest) = Class::read(text)?;
    let to = match rest {
        [] => from,
        ['+'] if from.high == from.low => Class { high: 12, low: 12, ..from },
        ['+'] => Class { low: from.high - 1, ..from },
        ['-', rest @ ..] => Class::read(rest).filter(|(_, rest)| rest.is_empty())?.0,
        _ => return None,
    };
    let gaps = [from, to].map(|end| end.high - end.low);
    let same_top = from.high == to.high && !gaps.contains(&0);
    if from.suited != to.suited || !(same_top || gaps[0] == gaps[1]) {
        return Some(Err(RangeFault::Span));
    }
    let class = |low| Class { high: if same_top { from.high } else { low + gaps[0] }, low, ..from };
    Some(Ok((from.low.min(to.low)..=from.low.max(to.low)).map(class).collect()))
}
