//! Knocks, lay-offs and points.

use std::{cmp::Reverse, collections::HashSet};

use philos_core::{Game, Player, Rng, Viewer};
use philos_rummy::{
    CardSet, Meld, Scoring,
    gin::{self, FinalTable, Move, Outcome, RoundResult},
};
use philos_testkit::Play;

use super::{POOR, table};
use crate::plain::{arrangements, is_ace_low, narrow_pack, some_of};

/// Player 0 knocks with the first of these hands.
fn knock(hands: [&str; 2]) -> (FinalTable, RoundResult) {
    let mut spare = (CardSet::STANDARD - hands.join(" ").parse().unwrap()).iter();
    let (upcard, drawn) = (spare.next().unwrap(), spare.next().unwrap());
    let game = table("", &upcard.to_string(), hands);
    let view = game.then(&format!("stock, deal 0 {drawn}, knock {drawn}")).view(Viewer::Public);
    view.last_table.zip(view.last_round).unwrap()
}

fn told(hands: [&str; 2]) -> [String; 3] {
    let (table, result) = knock(hands);
    let lines: Vec<_> = format!("{table}\n{result}").lines().map(Into::into).collect();
    lines.try_into().unwrap()
}

const FIVE: &str = "2c 3c 4c 5c 9c 9d 9h Ad As 3s";

#[test]
fn the_knocker_scores_the_difference_in_deadwood() {
    assert_eq!(
        told([FIVE, POOR]),
        [
            "player 0 held [9c 9d 9h] [2c 3c 4c 5c] 3s Ad As (deadwood 5)",
            "player 1 held 3h 5d 7h 8h 8s Td Jc Qd Qh Kc (deadwood 81)",
            "player 0 knocked; points 76 0"
        ]
    );
}

#[test]
fn the_defender_melds_and_lays_off_on_sets_and_on_both_ends_of_runs() {
    let [_, defender, result] = told([FIVE, "Ac 6c 7c 9s Jd Qd Kd 3d 4h Th"]);
    assert_eq!(
        defender,
        "player 1 held [Jd Qd Kd] 3d 4h Th (deadwood 17), and laid off 6c 7c 9s Ac"
    );
    assert_eq!(result, "player 0 knocked; points 12 0");
}

#[test]
fn nothing_is_laid_off_on_the_knockers_deadwood_nor_an_ace_on_a_king() {
    let (table, _) = knock(["Jh Qh Kh 5c 6c 7c 8c 2d 2s 3d", "Ah 2h 4d 4s 6h 7d 9s Td Js Kc"]);
    assert!(table.lay_offs.is_empty());
}

#[test]
fn the_defender_breaks_up_a_meld_if_that_leaves_less() {
    let [_, defender, _] = told([FIVE, "6c 6d 6h 6s 7c Jd Qd Kd 3h Th"]);
    assert_eq!(
        defender,
        "player 1 held [6d 6h 6s] [Jd Qd Kd] 3h Th (deadwood 13), and laid off 6c 7c"
    );
}

#[test]
fn gin_earns_25_and_allows_no_lay_offs() {
    let [_, defender, result] =
        told(["2c 3c 4c 5c 9c 9d 9h 2h 2d 2s", "6c 9s Jd Qd Kd Jh Qh Kh Th Td"]);
    assert!(defender.ends_with("6c 9s (deadwood 15)"), "{defender}");
    assert_eq!(result, "player 0 went gin (bonus 25); points 40 0");
}

#[test]
fn gin_is_never_undercut() {
    let (_, result) = knock(["2c 3c 4c 5c 9c 9d 9h 2h 2d 2s", "Js Qs Ks Jd Qd Kd Jh Qh Kh Th"]);
    assert_eq!((result.outcome, &result.points[..]), (Outcome::Gin, &[25, 0][..]));
}

#[test]
fn a_defender_with_no_more_deadwood_undercuts_for_the_difference_and_25() {
    let against = |last| knock([FIVE, &format!("Js Qs Ks Jd Qd Kd Jh Qh Kh {last}")]).1;
    let points = ["6h", "5h", "3h", "6c"].map(|last| against(last).points.to_string());
    assert_eq!(points, ["1 0", "0 25", "0 27", "0 30"]);
    let RoundResult { outcome, knocker, winner, bonus, .. } = against("5h");
    assert_eq!(
        (outcome, knocker, winner, bonus),
        (Outcome::Undercut, Some(Player(0)), Some(Player(1)), 25)
    );
}

#[test]
fn the_knockers_melds_are_those_that_allow_the_fewest_lay_offs() {
    let square = "4c 5c 6c 4d 5d 6d 4h 5h 6h As";
    let spread = |card| told([square, &format!("{card} 9s 9d Td Th Js Jh Qc Kd Ks")])[0].clone();
    assert_eq!(spread("7c"), "player 0 held [4c 4d 4h] [5c 5d 5h] [6c 6d 6h] As (deadwood 1)");
    assert_eq!(spread("6s"), "player 0 held [4c 5c 6c] [4d 5d 6d] [4h 5h 6h] As (deadwood 1)");
}

/// All that can be left of `cards` after lay-offs on `melds`, one by one in any order.
fn leftovers(cards: CardSet, melds: &[Meld], all: &mut HashSet<CardSet>) {
    all.insert(cards);
    for (card, at) in cards.iter().flat_map(|card| (0..melds.len()).map(move |at| (card, at))) {
        if let Some(longer) = melds[at].with(card).filter(is_ace_low) {
            let mut melds = melds.to_vec();
            melds[at] = longer;
            leftovers(cards - card.into(), &melds, all);
        }
    }
}

/// The knocker's deadwood, how many cards are laid off, and the defender's deadwood.
fn by_trying_everything(knocker: CardSet, defender: CardSet) -> (u16, usize, Reverse<u16>) {
    let count = |cards| Scoring::Winner.count(cards);
    let spreads = arrangements(knocker, is_ace_low);
    let least = spreads.iter().map(|&(_, left)| count(left)).min().unwrap();
    let defend = |melds: &[Meld]| {
        let each = arrangements(defender, is_ace_low).into_iter().flat_map(|(_, loose)| {
            let mut all = HashSet::new();
            leftovers(loose, if least == 0 { &[] } else { melds }, &mut all);
            all.into_iter().map(move |left| (count(left), (loose - left).len()))
        });
        let (deadwood, laid_off) = each.min().unwrap();
        (least, laid_off, Reverse(deadwood))
    };
    let best = spreads.iter().filter(|&&(_, left)| count(left) == least);
    best.map(|(melds, _)| defend(melds)).min().unwrap()
}

#[test]
fn both_hands_are_arranged_as_by_trying_everything() {
    let (rng, mut knocks, mut lay_offs) = (&mut Rng::new(3), 0, 0);
    while knocks < 600 {
        let pack = narrow_pack(6 + knocks % 3, rng);
        let knocker = some_of(pack, 10, rng);
        let defender = some_of(pack - knocker, 10, rng);
        if gin::deadwood(knocker) > 10 {
            continue;
        }
        let (table, _) = knock([&knocker.to_string(), &defender.to_string()]);
        let [spread, own] = [table.arrangements[0], table.arrangements[1]];
        let found = (spread.deadwood, table.lay_offs.len(), Reverse(own.deadwood));
        assert_eq!(found, by_trying_everything(knocker, defender), "{table}");

        let mut melds = spread.melds;
        let mut cards: CardSet =
            own.melds.iter().flat_map(|meld| meld.cards()).chain(own.unmelded).collect();
        for lay_off in table.lay_offs {
            let meld = &mut melds[usize::from(lay_off.meld)];
            *meld = meld.with(lay_off.card).filter(is_ace_low).unwrap();
            assert!(cards.insert(lay_off.card), "{table}");
        }
        assert_eq!(cards, defender, "{table}");
        (knocks, lay_offs) = (knocks + 1, lay_offs + table.lay_offs.len());
    }
    assert!(lay_offs > 300, "{lay_offs}");
}

#[test]
fn the_knocks_are_the_discards_that_leave_little_enough() {
    let rng = &mut Rng::new(4);
    for case in 0..2000 {
        let cards = some_of(narrow_pack(4 + case % 6, rng), 11, rng);
        let (taken, limit) = (some_of(cards, 1, rng), case as u16 % 11);
        let other = some_of(CardSet::STANDARD - cards, 10, rng);
        let hands = [(cards - taken).to_string(), other.to_string()];
        let game = table(&format!("knock={limit}"), &taken.to_string(), [&hands[0], &hands[1]]);
        let mut listed = game.then("take").moves();
        listed.retain(|mv| matches!(mv, Move::Knock(_)));
        let low =
            (cards - taken).iter().filter(|&card| gin::deadwood(cards - card.into()) <= limit);
        assert_eq!(listed[..], low.map(Move::Knock).collect::<Vec<_>>(), "{cards}");
    }
}
