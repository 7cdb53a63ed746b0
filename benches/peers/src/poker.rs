//! Ranking the same million hands, each library starting from loose cards of its own type.

use std::array;

use philos_examples::hands;
use poker_eval::eval::{five, seven};
use rs_poker::core::Rankable;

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

fn work<const N: usize>() -> Work<'static> {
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

    let philos: Entrant<'static> = ("Philos", Box::new(move || hands::rank(&ours, REPEAT)));
    Work { name: format!("{N} cards"), tolerance: 0.0, entrants: vec![philos, rs, aya, eval] }
}

pub fn run(settings: &Settings) {
    race::table("hands ranked, millions/s", settings, [work::<5>(), work::<7>()]);
}
