//! Arranging a hand by trying everything, to compare the library with.

use philos_core::Rng;
use philos_rummy::{CardSet, Meld, Rank};

/// Whether `meld` is one in gin rummy, where no ace follows a king.
pub(crate) fn is_ace_low(meld: &Meld) -> bool {
    !meld.is_run() || meld.iter().last().unwrap().rank() != Some(Rank::Ace)
}

/// Every way to take `allowed` melds from `hand`, with the cards that it leaves.
pub(crate) fn arrangements(hand: CardSet, allowed: fn(&Meld) -> bool) -> Vec<(Vec<Meld>, CardSet)> {
    let Some(first) = hand.first() else { return vec![(Vec::new(), hand)] };
    let mut all = arrangements(hand - first.into(), allowed);
    all.iter_mut().for_each(|(_, left)| *left |= first.into());
    for meld in Meld::all_in(hand).filter(|meld| allowed(meld) && meld.cards().contains(first)) {
        let others = arrangements(hand - meld.cards(), allowed).into_iter();
        all.extend(others.map(|(melds, left)| ([vec![meld], melds].concat(), left)));
    }
    all
}

/// The cards of so many neighbouring `ranks`, which may lie on both sides of the ace. Hands from
/// them have many melds that overlap.
pub(crate) fn narrow_pack(ranks: u64, rng: &mut Rng) -> CardSet {
    let low = rng.below(13);
    (low..low + ranks).flat_map(|index| CardSet::rank(Rank::ALL[index as usize % 13])).collect()
}

/// This many cards of `pack`, at random.
pub(crate) fn some_of(pack: CardSet, count: usize, rng: &mut Rng) -> CardSet {
    let mut cards: Vec<_> = pack.iter().collect();
    rng.shuffle(&mut cards);
    cards.into_iter().take(count).collect()
}
