use std::collections::{BTreeMap, BTreeSet};

use philos_core::{
    Rng,
    cards::{Deck, Pack},
};
use philos_poker::{Card, CardBag, Category, Hand, HandValue, Rank, Ranking, Suit};
use philos_testkit::{Row, rows};
use proptest::prelude::*;

use crate::slow::Slow;

const CATEGORIES: [(&str, Category); 10] = [
    ("high_card", Category::HighCard),
    ("pair", Category::Pair),
    ("two_pair", Category::TwoPair),
    ("trips", Category::ThreeOfAKind),
    ("straight", Category::Straight),
    ("flush", Category::Flush),
    ("full_house", Category::FullHouse),
    ("quads", Category::FourOfAKind),
    ("straight_flush", Category::StraightFlush),
    ("five_kind", Category::FiveOfAKind),
];

fn pack(row: &Row) -> Pack {
    format!("{}+{}", row["deck"], row["jokers"]).parse().unwrap()
}

fn value(ranking: Ranking, cards: &str) -> HandValue {
    ranking.value(cards.parse().unwrap())
}

fn named(ranking: Ranking, cards: &str) -> String {
    format!("{:#}", value(ranking, cards))
}

fn each_hand(hand: Hand, cards: &[Card], more: usize, visit: &mut impl FnMut(Hand)) {
    for (i, &card) in cards.iter().enumerate() {
        match more {
            1 => visit(hand.with(card)),
            _ => each_hand(hand.with(card), &cards[i + 1..], more - 1, visit),
        }
    }
}

pub(crate) fn check_showdown(row: &Row) {
    let [a, b] = ["a", "b"].map(|side| {
        let value = value(Ranking::new(pack(row)), &row[side]);
        let found = (row[&format!("category_{side}")].as_str(), value.category());
        assert!(CATEGORIES.contains(&found), "{value}: {row:?}");
        value
    });
    assert_eq!(["b", "tie", "a"][(a.cmp(&b) as i8 + 1) as usize], row["winner"], "{row:?}");
}

/// Enumerates the rows whose number of hands is `wanted`, and returns how many those were.
fn check_frequencies(wanted: impl Fn(u64) -> bool) -> usize {
    let mut rows = rows!("frequencies");
    rows.retain(|row| row["ace_low"] == "1" && wanted(row["total"].parse().unwrap()));
    for row in &rows {
        let (cards, ranking): (Vec<_>, _) =
            (pack(row).cards().iter().collect(), Ranking::new(pack(row)));
        let mut counts = [0u64; 11];
        each_hand(Hand::EMPTY, &cards, row["cards"].parse().unwrap(), &mut |hand| {
            counts[ranking.value(hand).category() as usize] += 1;
        });
        for (name, category) in CATEGORIES {
            assert_eq!(counts[category as usize].to_string(), row[name], "{name}: {row:?}");
        }
    }
    rows.len()
}

fn is_quick(hands: u64) -> bool {
    hands < 300_000 || hands == 2_598_960
}

#[test]
fn showdowns_go_as_in_other_programs() {
    rows!("showdowns").iter().for_each(check_showdown);
}

#[test]
fn each_category_is_as_frequent_as_it_should_be() {
    assert_eq!(check_frequencies(is_quick), 13);
}

#[test]
#[ignore = "it ranks 160 million hands"]
fn each_category_is_as_frequent_as_it_should_be_in_the_large_cases() {
    assert_eq!(check_frequencies(|hands| !is_quick(hands)), 15);
}

#[test]
fn five_cards_have_7462_values_in_the_order_of_the_slow_ranking() {
    let (cards, mut hands): (Vec<_>, _) =
        (Pack::STANDARD.cards().iter().collect(), vec![None; 1 << 16]);
    each_hand(Hand::EMPTY, &cards, 5, &mut |hand| hands[hand.value().bits() as usize] = Some(hand));
    let slow = Slow { lowest: Rank::Two, wild: None, skips: false };
    let worth = |hand: Hand| slow.best(&Vec::from_iter(hand.cards()));
    let hands: Vec<_> = hands.into_iter().flatten().collect();
    assert_eq!(hands.len(), 7462);
    assert!(hands.iter().map(|&hand| worth(hand)).is_sorted_by(|low, high| low < high));
    let names: BTreeSet<_> = hands.iter().map(|hand| format!("{:#}", hand.value())).collect();
    assert_eq!(names.len(), 7462);
}

#[test]
fn every_entry_of_the_tables_is_what_the_rules_work_out() {
    fn grow(cards: &mut Vec<Card>, from: usize, seen: &mut BTreeMap<usize, u32>) {
        // Skip straights are not in the tables, so this ranking goes the long way.
        let long = Ranking::STANDARD.with_skip_straights().value(cards.iter().copied().collect());
        assert!(
            long.category() == Category::SkipStraight || long == HandValue::of(cards),
            "{cards:?}"
        );
        *seen.entry(cards.len()).or_default() += 1;
        for rank in from..13 {
            let card = Card::new(Rank::ALL[rank], Suit::ALL[cards.len() % 4]);
            if cards.len() < 7 && !cards.contains(&card) {
                cards.push(card);
                grow(cards, rank, seen);
                cards.pop();
            }
        }
    }
    let mut seen = BTreeMap::new();
    grow(&mut Vec::new(), 0, &mut seen);
    assert_eq!([seen[&5], seen[&6], seen[&7]], [6175, 18_395, 49_205]);

    let hearts = Rank::ALL.map(|rank| Card::new(rank, Suit::Hearts));
    for size in 5..=7 {
        each_hand(Hand::EMPTY, &hearts, size, &mut |hand| {
            assert_eq!(hand.value(), Ranking::STANDARD.with_skip_straights().value(hand));
        });
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_hand_is_worth_what_the_slow_ranking_says(
        lowest in prop_oneof![Just(0usize), 0..9usize],
        wild in prop::option::of(0..13usize),
        (jokers, skips, size, seed) in (0..3u8, any::<bool>(), 5..8usize, any::<u64>()),
    ) {
        let slow = Slow { lowest: Rank::ALL[lowest], wild: wild.map(|i| Rank::ALL[i]), skips };
        let pack = Pack::from_lowest(slow.lowest).unwrap().with_jokers(jokers).unwrap();
        let ranking = slow.wild.into_iter().fold(Ranking::new(pack), Ranking::with_wild);
        let ranking = if skips { ranking.with_skip_straights() } else { ranking };
        let deck = pack.shuffled(&mut Rng::new(seed));
        let cards = &deck[..size];
        let wilds = cards.iter().filter(|&&card| slow.is_wild(card)).count();
        // Each further wild card makes the slow ranking some twenty times slower.
        prop_assume!(wilds <= 2 || wilds + size <= 8);

        let best = ranking.best_five(cards.iter().copied()).unwrap();
        let worth = (best.value.category(), best.value.ranks().to_vec());
        prop_assert_eq!(&slow.best(cards), &worth, "{:?}", cards);
        prop_assert_eq!(&slow.best(&Vec::from_iter(best.cards)), &worth);
        prop_assert!(CardBag::from_iter(cards.iter().copied()).checked_sub(best.cards).is_some());
        prop_assert_eq!(HandValue::of(cards), Hand::from_iter(cards.iter().copied()).value());
    }
}

#[test]
fn an_ace_plays_low_under_the_lowest_rank_of_the_deck() {
    let piquet = Ranking::new(Pack::PIQUET);
    assert_eq!(named(Ranking::STANDARD, "Ac 2d 3h 4s 5c"), "a straight, five high");
    assert!(value(piquet, "Ac 7d 8h 9s Tc") < value(piquet, "7d 8h 9s Tc Jc"));
    assert_eq!(named(piquet, "Ac 7d 8h 9s Tc"), "a straight, ten high");
    assert_eq!(value(Ranking::STANDARD, "Ac 7d 8h 9s Tc").category(), Category::HighCard);
    assert_eq!(value(Ranking::STANDARD, "Qc Kd Ah 2s 3c").category(), Category::HighCard);
}

#[test]
fn a_wild_card_repeats_another_only_for_five_of_a_kind() {
    let twos = Ranking::STANDARD.with_wild(Rank::Two);
    assert_eq!(named(twos, "Ah 9h 7h 4h 2c"), "a flush, ace high, with king, nine, seven, four");
    assert_eq!(named(twos, "9c 9d 9h 9s 2c"), "five of a kind, nines");
    assert_eq!(named(twos, "2c 2d 2h 2s 3c 3d Kh"), "five of a kind, kings");
    assert_eq!(named(twos, "2c 2d 2h 2s Jk Jk 3c"), "five of a kind, aces");
    assert_eq!(named(twos, "2c 2d 2h 5s 9s Kd Ac"), "a straight flush, nine high");
}

#[test]
fn a_skip_straight_ranks_just_under_a_straight_and_in_one_suit_is_a_flush() {
    let skips = Ranking::STANDARD.with_skip_straights();
    let skip = value(skips, "6c 8d Th Qs Ac");
    assert!(value(skips, "Ac Ad Ah Ks Qc") < skip && skip < value(skips, "Ac 2d 3h 4s 5c"));
    assert_eq!(skip.to_string(), "a skip straight, ace high");
    assert_eq!(value(skips, "4c 6c 8c Tc Qc").category(), Category::Flush);
    assert_eq!(value(skips, "Ac 3d 5h 7s 9c").category(), Category::HighCard);
    assert_eq!(value(Ranking::STANDARD, "6c 8d Th Qs Ac").category(), Category::HighCard);
}

#[test]
fn hands_are_described_in_words() {
    for (cards, words) in [
        ("-", "no cards"),
        ("Kc 9d 7h 4s 2c", "king high, with nine, seven, four, two"),
        ("6c 6d", "a pair of sixes"),
        ("6c 6d 6h As 2c", "three of a kind, sixes, with ace, two"),
        ("7c 7d 7h Ks Kc Kd", "a full house, kings over sevens"),
        ("7c 7d 7h 7s Kc Kd Ah", "four of a kind, sevens, with ace"),
        ("Th Jh Qh Kh Ah", "a royal flush"),
    ] {
        assert_eq!(named(Ranking::STANDARD, cards), words);
    }
}

#[test]
fn cards_that_are_no_hand_are_refused_or_do_no_harm() {
    let deck = |cards: &str| cards.parse::<Deck>().unwrap().to_vec();
    let error = |cards| Ranking::new(Pack::PIQUET).best_five(deck(cards)).unwrap_err().to_string();
    assert_eq!(error("7c 8c 9c Tc"), "a hand has at least five cards, not 4");
    assert_eq!(error("7c 8c 9c Tc Jc Qc Kc Ac"), "a hand has at most seven cards");
    assert_eq!(error("7c 8c 9c Tc 7c"), "7c is there too often");
    assert_eq!(error("7c 8c 9c Tc 2c"), "2c is not in the deck");
    assert!("Kh Kh".parse::<Hand>().unwrap_err().to_string().contains("each card only once"));

    let all = Pack::STANDARD.with_jokers(4).unwrap().cards();
    let mut hand = Hand::from_iter(all);
    assert!(all.iter().all(|card| !hand.insert(card)));
    assert_eq!((hand.len(), hand.cards()), (56, all));
    assert_eq!(HandValue::of(&deck("2c 2d 2h 9h 9s Jh Qh 4h")).category(), Category::FullHouse);
    for (card, copies) in all.iter().flat_map(|card| (1..20).map(move |copies| (card, copies))) {
        assert!(!HandValue::of(&vec![card; copies]).to_string().is_empty());
    }
}

#[test]
fn a_value_is_saved_as_its_category_and_ranks() {
    let json = r#"{"category":"two-pair","ranks":["K","7","A"]}"#;
    let two_pair = value(Ranking::STANDARD, "Kc Kd 7h 7s Ac");
    assert_eq!(serde_json::to_string(&two_pair).unwrap(), json);
    assert_eq!(serde_json::from_str::<HandValue>(json).unwrap(), two_pair);
    assert!(serde_json::from_str::<HandValue>(&json.replace('A', "K")).is_err());
}
