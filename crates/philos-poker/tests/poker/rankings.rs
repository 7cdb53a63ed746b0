//! Omaha, the low hands and ranking by the slice, each against trying every five cards.

use std::array;

use philos_core::Rng;
use philos_poker::{Card, CardSet, HandValue, LowValue, Rank, Suit};

/// Hands from decks of few ranks or few suits too, so that every category is common.
fn hands<const N: usize>(count: usize) -> Vec<[Card; N]> {
    let mut rng = Rng::new(N as u64);
    let hand = |_| {
        let (lowest, ranks, suits) = (rng.below(13), 5 + rng.below(9), 2 + rng.below(3));
        let card = |n| {
            Card::new(
                Rank::ALL[((lowest + n / suits) % 13) as usize],
                Suit::ALL[((lowest + n % suits) % 4) as usize],
            )
        };
        let mut deck: Vec<_> = (0..ranks * suits).map(card).collect();
        rng.shuffle(&mut deck);
        array::from_fn(|index| deck[index])
    };
    (0..count).map(hand).collect()
}

fn subsets(cards: &[Card], size: u32) -> impl Iterator<Item = Vec<Card>> {
    let chosen =
        |bits: u32| (0..cards.len()).filter(|i| bits >> i & 1 != 0).map(|i| cards[i]).collect();
    (0..1u32 << cards.len()).filter(move |bits| bits.count_ones() == size).map(chosen)
}

fn omaha_fives(hole: &[Card], board: &[Card]) -> impl Iterator<Item = Vec<Card>> {
    subsets(hole, 2).flat_map(|two| subsets(board, 3).map(move |three| [&two[..], &three].concat()))
}

fn set(cards: &[Card]) -> CardSet {
    cards.iter().copied().collect()
}

/// The sizes of the groups and then their ranks, with the ace as 0. Less is better.
fn ace_low(cards: &[Card]) -> (Vec<usize>, Vec<usize>) {
    let count = |rank| cards.iter().filter(|card| (card.index() / 4 + 1) % 13 == rank).count();
    let mut groups: Vec<_> =
        (0..13).map(|rank| (count(rank), rank)).filter(|group| group.0 > 0).collect();
    groups.sort_unstable_by(|a, b| b.cmp(a));
    groups.into_iter().unzip()
}

fn is_eight_or_better((sizes, ranks): &(Vec<usize>, Vec<usize>)) -> bool {
    sizes[0] == 1 && ranks[0] < 8
}

/// Checks that values order as their `slow` keys do, of which the least is the best.
fn check_order<K: Ord + std::fmt::Debug>(mut ranked: Vec<(K, LowValue)>) {
    ranked.sort();
    for pair in ranked.windows(2) {
        assert_eq!(pair[0].0.cmp(&pair[1].0), pair[1].1.cmp(&pair[0].1), "{pair:?}");
        let json = serde_json::to_string(&pair[0].1).unwrap();
        assert_eq!(serde_json::from_str::<LowValue>(&json).unwrap(), pair[0].1);
    }
}

#[test]
fn an_omaha_hand_is_the_best_of_its_sixty_fives() {
    for (cards, end) in hands::<9>(30_000).iter().zip([9, 9, 8, 7].into_iter().cycle()) {
        let (hole, board) = (&cards[..4], &cards[4..end]);
        let best = omaha_fives(hole, board).map(|five| HandValue::of(&five)).max();
        assert_eq!(Some(HandValue::omaha(hole, board)), best, "{hole:?} {board:?}");
    }
}

#[test]
fn an_omaha_low_is_the_best_five_of_eight_or_better() {
    for cards in hands::<9>(1500) {
        let (hole, board) = cards.split_at(4);
        let lows = omaha_fives(hole, board).filter(|five| is_eight_or_better(&ace_low(five)));
        let best = lows.map(|five| LowValue::ace_to_five(set(&five))).max();
        assert_eq!(LowValue::omaha(set(hole), set(board)), best, "{cards:?}");
    }
}

#[test]
fn an_ace_to_five_low_is_the_lowest_five_and_qualifies_with_eight_or_better() {
    let rank = |cards: [Card; 7]| {
        let (slow, value) = (
            subsets(&cards, 5).map(|five| ace_low(&five)).min().unwrap(),
            LowValue::ace_to_five(set(&cards)),
        );
        assert_eq!(
            LowValue::eight_or_better(set(&cards)),
            is_eight_or_better(&slow).then_some(value)
        );
        (slow, value)
    };
    let mut all = hands::<7>(3000);
    all.push(array::from_fn(|index| Card::from_index(index).unwrap()));
    check_order(all.into_iter().map(rank).collect());
}

#[test]
fn a_badugi_is_the_most_cards_of_different_ranks_and_suits_and_then_the_lowest() {
    let rank = |cards: [Card; 4]| {
        let differ = |some: &Vec<Card>| {
            subsets(some, 2)
                .all(|two| two[0].rank() != two[1].rank() && two[0].suit() != two[1].suit())
        };
        let playable = (1..=4).flat_map(|size| subsets(&cards, size)).filter(differ);
        (
            playable.map(|some| (4 - some.len(), ace_low(&some).1)).min().unwrap(),
            LowValue::badugi(set(&cards)),
        )
    };
    check_order(hands::<4>(3000).into_iter().map(rank).collect());
}

#[test]
fn in_deuce_to_seven_the_ace_is_high_and_straights_and_flushes_count_against() {
    let from_best = [
        "7c 5d 4h 3s 2c",
        "Kc Qd Jh Ts 8c",
        "Ac 5d 4h 3s 2c",
        "Ac 6d 4h 3s 2c",
        "2c 2d 3h 4s 5c",
        "6c 5d 4h 3s 2c",
        "7c 5c 4c 3c 2c",
        "Ac 5c 4c 3c 2c",
        "2c 2d 2h 3s 3c",
    ];
    let value = |text: &str| {
        LowValue::deuce_to_seven(
            text.parse::<philos_core::cards::Deck>().unwrap()[..].try_into().unwrap(),
        )
    };
    check_order(from_best.into_iter().map(value).enumerate().collect());
}

#[test]
fn a_slice_of_hands_is_ranked_as_each_would_be_by_itself() {
    fn check<const N: usize>(count: usize) {
        let mut hands = hands::<N>(count);
        hands.iter_mut().step_by(1000).for_each(|hand| hand[0] = Card::JOKER);
        let mut values = vec![HandValue::default(); count];
        HandValue::of_each(&hands, &mut values);
        hands
            .iter()
            .zip(values)
            .for_each(|(hand, value)| assert_eq!(value, HandValue::of(hand), "{hand:?}"));
    }
    check::<7>(100_000);
    check::<6>(20_000);
    check::<5>(20_000);
    check::<2>(1000);
    check::<8>(100);
    (0..70).for_each(check::<7>);
}
