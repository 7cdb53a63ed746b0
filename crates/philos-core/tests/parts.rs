//! Dice, cards, tiles, squares and the inline list.

use std::{fmt::Debug, fmt::Display, str::FromStr};

use philos_core::{
    List, Rng, SyntaxError,
    board::{self, Bitboard, Direction, File, Square},
    cards::{Card, CardBag, CardSet, Deck, Pack, Rank, Suit},
    dice::{Die, Odds, Roll},
    tiles::{Tile, TileSet},
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde::{Serialize, de::DeserializeOwned};

trait Part: FromStr<Err = SyntaxError> + Display + Debug + Eq + Serialize + DeserializeOwned {}
impl<T: FromStr<Err = SyntaxError> + Display + Debug + Eq + Serialize + DeserializeOwned> Part
    for T
{
}

fn round_trips<T: Part>(value: T) {
    assert_eq!(value.to_string().parse::<T>().unwrap(), value);
    assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(), value);
}

fn reads<T: Part>(canonical: &str, typed: &[&str], refused: &[&str]) {
    for text in typed.iter().chain([&canonical]) {
        assert_eq!(
            text.parse::<T>().map(|value| value.to_string()).as_deref(),
            Ok(canonical),
            "{text}"
        );
    }
    for text in refused {
        assert!(text.parse::<T>().is_err(), "{text}");
        assert!(serde_json::from_value::<T>((*text).into()).is_err(), "{text} through serde");
    }
}

#[test]
fn every_value_round_trips() {
    Die::ALL.into_iter().for_each(round_trips);
    Roll::ALL.into_iter().for_each(round_trips);
    Rank::ALL.into_iter().for_each(round_trips);
    Suit::ALL.into_iter().for_each(round_trips);
    (!CardSet::EMPTY).into_iter().for_each(round_trips);
    TileSet::DOUBLE_NINE.into_iter().for_each(round_trips);
    Square::ALL.into_iter().for_each(round_trips);
    File::ALL.into_iter().for_each(round_trips);
    board::Rank::ALL.into_iter().for_each(round_trips);
    round_trips(CardSet::EMPTY);
    round_trips(Pack::STANDARD.doubled().with_jokers(4).unwrap().shuffled(&mut Rng::new(0)));
}

#[test]
fn cards_are_read_as_people_type_them() {
    reads::<Card>(
        "Th",
        &["10♥", "th", "TH", "10h", " T♡ ", "10♥\u{fe0f}"],
        &["", "T", "1h", "Tx", "hT", "Thh"],
    );
    reads::<Card>("Jk", &["JK", "joker"], &["jok"]);
    reads::<Suit>("s", &["S", "♠", "Spades", "spade"], &["", "x", "ss"]);
    reads::<Rank>("T", &["10", "t", "Ten"], &["1", "11"]);
    reads::<CardSet>("2c Th As", &["As,10♥, 2C", "AsTh2c", "as10h2c"], &["As As", "As T", "AsT"]);
    reads::<CardBag>("Kh Kh Jk Jk", &["joker kh JK Kh"], &["Kh Kh Kh", "Jk Jk Jk Jk Jk"]);
    reads::<Deck>("As 2c As", &["as2cas"], &["As As As"]);
    reads::<Pack>("2x32+2", &["2 × 32 + 2"], &["16", "33", "56", "3x32", "52+5", "0"]);
}

#[test]
fn dice_tiles_and_squares_are_read_as_people_type_them() {
    reads::<Die>("3", &[" 3", "⚂"], &["0", "7", "33"]);
    reads::<Roll>("6 3", &["3 6", "63", "3-6", "6–3", "6, 3", "⚂⚅"], &["6", "6 7", "6 3 1", "6x3"]);
    reads::<Odds>("11/36", &["11 / 36"], &["37/36", "0/0", "11"]);
    reads::<Tile>(
        "6-3",
        &["6|3", "3-6", "[3|6]", "36", "6:3", "6 | 3"],
        &["6", "10-3", "6--3", "[6|3"],
    );
    reads::<TileSet>("0-0 6-3", &["[3|6], [0|0]"], &["6-3 3-6"]);
    reads::<Square>("e4", &["E4", "\u{feff}e4\r\n"], &["e9", "i4", "e", "e44", "é"]);
    reads::<Bitboard>("a1 e4", &["E4,a1"], &["e4 e4"]);
}

#[test]
fn an_error_is_one_short_line_whatever_the_input() {
    let error = format!("x\n{}", "é".repeat(1000)).parse::<Card>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "expected a card, such as Kh or 10♥, but found `x\\néééééééééééééé…`"
    );
}

#[test]
fn each_roll_has_as_many_outcomes_as_its_odds_say() {
    assert!(Roll::OUTCOMES.is_sorted() && Roll::ALL.is_sorted());
    for roll in Roll::ALL {
        let pairs = Die::ALL.into_iter().flat_map(|a| Die::ALL.map(|b| Roll::new(a, b)));
        let ways = pairs.filter(|&other| other == roll).count();
        assert_eq!(roll.odds(), Odds::new(ways as u64, 36).unwrap());
        assert_eq!(Roll::OUTCOMES.iter().filter(|&&other| other == roll).count(), ways);
    }
}

#[test]
fn totals_have_their_known_odds() {
    assert_eq!(Odds::of_total(2, 7), Odds::new(6, 36));
    assert_eq!(Odds::of_total(3, 10), Odds::new(27, 216));
    assert_eq!(Odds::of_total(3, 2), Odds::new(0, 216));
    assert_eq!(Odds::of_total(3, u32::MAX), Odds::new(0, 216));
    assert_eq!((0..=144).map(|n| Odds::of_total(24, n).unwrap().ways()).sum::<u64>(), 6u64.pow(24));
    assert_eq!(Odds::of_total(25, 100), None);
}

#[test]
fn a_short_pack_lacks_its_lowest_ranks() {
    for size in 0..=u8::MAX {
        let Some(pack) = Pack::new(size) else {
            assert!(!(20..=52).contains(&size) || size % 4 != 0);
            continue;
        };
        assert_eq!(pack.cards().len(), usize::from(size));
        assert_eq!(pack.cards().nth(0), Card::from_index(52 - usize::from(size)));
        for jokers in 0..=4 {
            let cards = pack.doubled().with_jokers(jokers).unwrap().cards();
            assert_eq!(
                (cards.len(), cards.count(Card::JOKER)),
                ((2 * size + jokers).into(), jokers.into())
            );
        }
    }
}

#[test]
fn cards_are_dealt_one_at_a_time_or_not_at_all() {
    let mut deck: Deck = "2c 3c 4c 5c 6c".parse().unwrap();
    assert_eq!(deck.deal::<2>(3), None);
    assert_eq!(deck.deal(2).unwrap().map(|hand| hand.to_string()), ["2c 4c", "3c 5c"]);
    assert_eq!((deck.draw(), deck.draw()), ("6c".parse().ok(), None));
    let mut stock = Pack::PIQUET.cards();
    assert_eq!((stock.deal(33, &mut Rng::new(0)), stock.len()), (None, 32));
}

#[test]
fn a_double_six_set_has_168_pips_and_each_number_on_seven_tiles() {
    assert_eq!(TileSet::DOUBLE_SIX.pips(), 168);
    for half in 0..=6 {
        let showing = TileSet::DOUBLE_SIX.showing(half);
        assert_eq!(showing.iter().filter_map(|tile| tile.other_half(half)).sum::<u8>(), 21);
        assert_eq!(showing.len(), 7);
    }
    assert!(TileSet::DOUBLE_SIX.showing(7).is_empty());
}

#[test]
fn a_bitboard_shifts_as_its_squares_step() {
    for square in Square::ALL {
        assert_eq!(Bitboard::DARK.contains(square), square.is_dark());
        for direction in Direction::ALL {
            assert_eq!(Bitboard::of(square).shift(direction).first(), square.step(direction));
            assert!(
                square
                    .step(direction)
                    .is_none_or(|to| to.step(direction.opposite()) == Some(square))
            );
        }
    }
    let slid = Bitboard::of(Square::A1).slide(Direction::NorthEast, Square::D4.into());
    assert_eq!(slid.to_string(), "b2 c3 d4");
}

#[test]
fn a_list_keeps_its_order_and_its_limit() {
    let mut list: List<u8, 5> = (1..=5).collect();
    assert_eq!(list.try_push(6), Err(6));
    assert_eq!((list.remove(1), list.remove(4)), (Some(2), None));
    list.retain(|&n| n != 4);
    assert_eq!(list.into_iter().rev().collect::<Vec<_>>(), [5, 3, 1]);
    let error = serde_json::from_str::<List<u8, 2>>("[1,2,3]").unwrap_err();
    assert!(error.to_string().contains("at most 2 values"), "{error}");
    assert!("1 2 3".parse::<List<Die, 2>>().is_err());
}

fn cards() -> impl Strategy<Value = Vec<Card>> {
    let card = prop_oneof![0..=52usize, 48..=52usize].prop_map(|i| Card::from_index(i).unwrap());
    prop::collection::vec(card, 0..40)
}

/// `cards` sorted, without the copies for which a bag has no room.
fn fitted(mut cards: Vec<Card>) -> Vec<Card> {
    cards.sort();
    let runs = cards.chunk_by(|a, b| a == b);
    runs.flat_map(|run| run.iter().take(if run[0].is_joker() { 4 } else { 2 })).copied().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

    #[test]
    fn a_bag_acts_as_a_sorted_list(a in cards(), b in cards(), few in 0..6usize) {
        let (a, b) = (fitted(a), fitted(b.into_iter().take(few).collect()));
        let (bag_a, bag_b): (CardBag, CardBag) = (a.iter().copied().collect(), b.iter().copied().collect());
        prop_assert_eq!(&bag_a.iter().collect::<Vec<_>>(), &a);
        prop_assert_eq!(&(0..).map_while(|k| bag_a.nth(k)).collect::<Vec<_>>(), &a);
        round_trips(bag_a);

        let both = fitted([&a[..], &b[..]].concat());
        let sum = (both.len() == a.len() + b.len()).then(|| both.into_iter().collect());
        prop_assert_eq!(bag_a.checked_add(bag_b), sum);

        let rest = b.iter().try_fold(a, |mut rest, card| {
            rest.remove(rest.iter().position(|held| held == card)?);
            Some(rest)
        });
        prop_assert_eq!(bag_a.checked_sub(bag_b), rest.map(CardBag::from_iter));
    }

    #[test]
    fn a_set_counts_its_members_in_order(bits: u64, more: u64) {
        for set in [bits, bits & more, bits | more, u64::MAX].map(Bitboard::from_bits) {
            prop_assert!((0..).map_while(|k| set.nth(k)).eq(set));
            round_trips(set);
        }
        round_trips(CardSet::from_bits(bits));
        round_trips(TileSet::from_bits(bits));
    }

    #[test]
    fn whatever_is_read_round_trips(text in "[0-9TJKjkhs♥é\\[\\]|x+/, -]{0,8}") {
        fn read<T: Part>(text: &str) {
            text.parse::<T>().into_iter().for_each(round_trips);
        }
        for read in [read::<CardBag>, read::<Pack>, read::<TileSet>, read::<Roll>, read::<Odds>, read::<Bitboard>] {
            read(&text);
        }
    }
}
