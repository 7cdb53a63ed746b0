//! Melds apart from a game, against the rule as it is worded.

use std::collections::HashSet;

use philos_core::Rng;
use philos_rummy::{Card, CardSet, Meld, Rank, Suit};

fn is_meld(cards: CardSet) -> bool {
    let all: Vec<_> = cards.iter().map(|c| (c.rank().unwrap().number(), c.suit())).collect();
    let in_sequence = |ace: u8| {
        let mut numbers: Vec<_> = all.iter().map(|c| if c.0 == 14 { ace } else { c.0 }).collect();
        numbers.sort();
        numbers.windows(2).all(|pair| pair[0] + 1 == pair[1])
    };
    all.len() >= 3
        && (all.iter().all(|c| c.0 == all[0].0)
            || all.iter().all(|c| c.1 == all[0].1) && (in_sequence(1) || in_sequence(14)))
}

fn subsets(cards: CardSet) -> impl Iterator<Item = CardSet> {
    let smaller = move |set: &CardSet| Some(CardSet::from_bits(set.bits().checked_sub(1)?) & cards);
    std::iter::successors(Some(cards), smaller)
}

fn every_meld() -> HashSet<CardSet> {
    let lines = Suit::ALL.map(CardSet::suit).into_iter().chain(Rank::ALL.map(CardSet::rank));
    lines.flat_map(subsets).filter(|&cards| is_meld(cards)).collect()
}

fn why_not(cards: &str) -> String {
    Meld::new(cards.parse().unwrap()).unwrap_err().to_string()
}

#[test]
fn a_meld_is_three_or_four_of_a_rank_or_three_or_more_in_sequence() {
    let mixed = "Ac As 2c 2d 2s 3c 3s Qs Kc Kd Ks".parse().unwrap();
    for cards in Suit::ALL.map(CardSet::suit).into_iter().chain([mixed]).flat_map(subsets) {
        assert_eq!(Meld::new(cards).ok().map(Meld::cards), is_meld(cards).then_some(cards));
    }
}

#[test]
fn every_meld_of_a_hand_is_found_once() {
    let (all, mut rng) = (every_meld(), Rng::new(1));
    assert_eq!((all.len(), Meld::all_in(!CardSet::EMPTY).count()), (369, 369));
    let mut pack: Vec<Card> = CardSet::STANDARD.iter().collect();
    for size in (0..=52).cycle().take(1000) {
        rng.shuffle(&mut pack);
        let hand: CardSet = pack[..size].iter().copied().collect();
        let expected: HashSet<_> = all
            .iter()
            .filter(|meld| meld.is_subset(hand))
            .map(|&m| Meld::new(m).unwrap())
            .collect();
        assert_eq!(Meld::all_in(hand).collect::<HashSet<_>>(), expected);
        assert_eq!(Meld::all_in(hand).count(), expected.len());
    }
}

#[test]
fn a_card_extends_a_meld_if_they_make_a_meld_together() {
    for meld in Meld::all_in(CardSet::STANDARD) {
        for card in CardSet::STANDARD {
            let longer = meld.cards() | card.into();
            let fits = longer != meld.cards() && is_meld(longer);
            assert_eq!(meld.extensions().contains(card), fits, "{card} on {meld}");
            assert_eq!(meld.with(card).map(Meld::cards), fits.then_some(longer));
        }
        assert_eq!(meld.to_string().parse(), Ok(meld));
        assert_eq!(
            meld.is_run(),
            meld.iter().all(|c| c.suit() == meld.cards().first().unwrap().suit())
        );
    }
}

#[test]
fn an_ace_is_written_first_if_the_meld_holds_a_two() {
    for text in ["Ah 2h 3h", "Qh Kh Ah", "Ac Ad As", "As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks"] {
        assert_eq!(Meld::new(text.parse().unwrap()).unwrap().to_string(), text);
    }
}

#[test]
fn a_run_does_not_turn_the_corner() {
    for cards in ["Kh Ah 2h", "Qc Kc Ac 2c 3c"] {
        assert!(why_not(cards).starts_with("a run does not turn the corner"), "{cards}");
    }
}

#[test]
fn cards_that_make_no_meld_are_told_why() {
    assert_eq!(why_not("7s 8s"), "a meld has at least three cards, not 2");
    assert_eq!(why_not("7s 8s Jk"), "rummy is played without jokers");
    for (cards, missing) in [("Ah 2h 4h", "3h"), ("Jh Qh Ah", "Kh"), ("2h 3h Kh", "4h")] {
        assert_eq!(why_not(cards), format!("a run has no gaps, and {missing} is missing"));
    }
    for (cards, pair) in [("7s 8s 9h", "7s and 9h"), ("7c 7d 8c", "7d and 8c")] {
        let reason = format!("a meld is of one rank or of one suit, and {pair} share neither");
        assert_eq!(why_not(cards), reason);
    }
}
