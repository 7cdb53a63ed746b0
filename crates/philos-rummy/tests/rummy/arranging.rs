//! A hand's best melds, in gin rummy and in rummy.

use philos_core::Rng;
use philos_rummy::{Arrangement, CardSet, Scoring, gin};
use philos_testkit::rows;

use crate::plain::{arrangements, is_ace_low, narrow_pack, some_of};

/// The deadwood of `found`, after a check that it uses each card of `hand` once.
#[track_caller]
fn checked(found: Arrangement, hand: CardSet, scoring: Scoring) -> u16 {
    let mut cards: Vec<_> =
        found.melds.iter().flat_map(|meld| meld.cards()).chain(found.unmelded).collect();
    cards.sort();
    assert_eq!(cards, hand.iter().collect::<Vec<_>>(), "{found}");
    assert_eq!(found.deadwood, scoring.count(found.unmelded), "{found}");
    found.deadwood
}

#[track_caller]
fn in_gin(hand: CardSet) -> u16 {
    let found = gin::arrange(hand);
    assert!(found.melds.iter().all(is_ace_low), "{found}");
    assert_eq!(gin::deadwood(hand), found.deadwood, "{hand}");
    checked(found, hand, Scoring::Winner)
}

#[test]
fn the_least_deadwood_is_that_of_openspiel() {
    let rows = rows!("deadwood");
    assert_eq!(rows.len(), 600);
    for row in rows {
        assert_eq!(in_gin(row["hand"].parse().unwrap()).to_string(), row["deadwood"], "{row:?}");
    }
}

#[test]
fn no_other_melds_leave_less() {
    let rng = &mut Rng::new(1);
    for case in 0..1500 {
        let hand = some_of(narrow_pack(4 + case % 4, rng), case as usize % 15, rng);
        let least = |scoring: Scoring, allowed| {
            arrangements(hand, allowed).iter().map(|&(_, left)| scoring.count(left)).min().unwrap()
        };
        assert_eq!(in_gin(hand), least(Scoring::Winner, is_ace_low), "{hand}");
        for scoring in [Scoring::Winner, Scoring::Penalty] {
            let found = checked(scoring.arrange(hand), hand, scoring);
            assert_eq!(found, least(scoring, |_| true), "{hand}");
        }
    }
}

#[test]
fn a_hand_of_any_size_is_arranged() {
    let rng = &mut Rng::new(2);
    for size in (0..=52).cycle().take(1060) {
        let hand = some_of(CardSet::STANDARD, size, rng);
        let in_rummy = checked(Scoring::Winner.arrange(hand), hand, Scoring::Winner);
        assert!(in_rummy <= in_gin(hand), "{hand}");
    }
    assert_eq!(gin::deadwood(CardSet::STANDARD), 0);
}

#[test]
fn an_ace_follows_the_king_in_rummy_but_not_in_gin_and_serves_only_once() {
    let hand = "2h 3h Qh Kh Ah".parse().unwrap();
    assert_eq!(gin::arrange(hand).to_string(), "[Ah 2h 3h] Qh Kh");
    assert_eq!(Scoring::Winner.arrange(hand).to_string(), "[Qh Kh Ah] 2h 3h");
}

#[test]
fn a_joker_stays_unmelded_and_counts_nothing() {
    let best = gin::arrange("7c 7d Jk".parse().unwrap());
    assert_eq!((best.to_string(), best.deadwood), ("7c 7d Jk".into(), 14));
}
