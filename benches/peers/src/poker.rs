//! Ranking the same million hands, each library starting from loose cards of its own type.

use std::array;

use philos_examples::hands;
use philos_poker::HandValue;
use poker_eval::eval::{five, seven};
use rs_poker::{
    core::{CardBitSet, Rankable},
    omaha::OmahaHand,
};

use crate::race::{self, Entrant, Settings, Work};

const REPEAT: u32 = 20;

fn entrant<H: 'static>(
    name: &'static str,
    hands: Vec<H>,
    value: impl Fn(&H) -> u64 + 'static,
) -> Entrant<'static> {
    (name, Box::new(move || hands::each(&hands, REPEAT, &value)))
}

/// The 52 cards in a library's own type.
fn pack<C>(read: impl Fn(&str) -> Option<C>) -> Vec<C> {
    let names = (0..52).filter_map(philos_poker::Card::from_index).map(|card| card.to_string());
    names.map(|name| read(&name).expect("every library reads `Td`")).collect()
}

fn converted<C: Copy, const N: usize>(hands: &[[u8; N]], pack: &[C]) -> Vec<[C; N]> {
    hands.iter().map(|hand| hand.map(|card| pack[usize::from(card)])).collect()
}

fn work<const N: usize>(by_slice: bool) -> Work<'static> {
    let ours = hands::deal::<N>();
    let dealt: Vec<[u8; N]> = ours.iter().map(|hand| hand.map(|card| card.index() as u8)).collect();

    let rs_hands = converted(&dealt, &pack(|name| rs_poker::core::Card::try_from(name).ok()));
    let rs = entrant("rs_poker", rs_hands, |cards| cards[..].rank().value_bits().into());

    // Its cards are two words each, so it is faster from their numbers.
    let aya_pack = pack(|name| name.parse::<aya_poker::base::Card>().ok());
    let aya = entrant("aya_poker", dealt.clone(), move |cards| {
        let mut hand = aya_poker::base::Hand::new();
        cards.iter().for_each(|&card| hand.insert_unchecked(&aya_pack[usize::from(card)]));
        aya_poker::poker_rank(&hand).0.into()
    });

    let eval = if N == 5 {
        let table = five::build_tables(false);
        entrant("poker_eval", dealt.clone(), move |cards| {
            five::get_rank_five(&table, array::from_fn(|i| cards[i].into())).into()
        })
    } else {
        let table = seven::build_tables(false);
        entrant("poker_eval", dealt.clone(), move |cards| {
            seven::get_rank(&table, array::from_fn(|i| cards[i].into())).into()
        })
    };

    let (name, rank): (_, fn(&[_], u32) -> u64) = if by_slice {
        ("as a slice", hands::rank::<N>)
    } else {
        ("one by one", hands::rank_singly)
    };
    let philos: Entrant<'static> = ("Philos", Box::new(move || rank(&ours, REPEAT)));
    Work {
        name: format!("{N} cards, {name}"),
        tolerance: 0.0,
        entrants: vec![philos, rs, aya, eval],
    }
}

/// Four cards of the hand, and five of the board. The others get theirs as sets, ready made.
fn omaha() -> Work<'static> {
    let ours = hands::deal::<9>();
    let dealt: Vec<[u8; 9]> = ours.iter().map(|hand| hand.map(|card| card.index() as u8)).collect();

    let rs_cards = converted(&dealt, &pack(|name| rs_poker::core::Card::try_from(name).ok()));
    let set = |cards: &[_]| {
        let mut set = CardBitSet::new();
        cards.iter().for_each(|&card| set.insert(card));
        set
    };
    let rs_hand = |cards: &[_; 9]| OmahaHand::new(set(&cards[..4]), set(&cards[4..]));
    let rs_hands: Vec<_> = rs_cards.iter().map(rs_hand).map(Result::unwrap).collect();
    let rs = move || hands::each(&rs_hands, 1, |hand| hand.rank().value_bits().into());

    let aya_cards = converted(&dealt, &pack(|name| name.parse::<aya_poker::base::Card>().ok()));
    let aya_hands: Vec<[aya_poker::base::Hand; 2]> = aya_cards
        .iter()
        .map(|cards| [cards[..4].iter().collect(), cards[4..].iter().collect()])
        .collect();
    let aya = move || {
        hands::each(&aya_hands, 1, |[hole, board]| aya_poker::omaha_rank(hole, board).0.into())
    };

    let philos = move || {
        hands::each(&ours, 1, |cards| HandValue::omaha(&cards[..4], &cards[4..]).bits().into())
    };
    let entrants: Vec<Entrant<'static>> = vec![
        ("Philos", Box::new(philos)),
        ("rs_poker", Box::new(rs)),
        ("aya_poker", Box::new(aya)),
    ];
    Work { name: "four cards and a board of five".into(), tolerance: 0.0, entrants }
}

pub fn run(settings: &Settings) {
    let rows = [work::<5>(true), work::<7>(true), work::<5>(false), work::<7>(false)];
    race::table("hands ranked, millions/s", settings, rows);
    race::table("Omaha hands ranked, millions/s", settings, [omaha()]);
}
