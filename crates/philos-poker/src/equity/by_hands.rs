//! Counting hand against hand, with the boards in classes. This suits few hands.
//!
//! Without a flush only a board's ranks matter, so five cards to come are 6,175 cases, each standing
//! for as many boards as the deck can give it suits. All are first counted as if suits did not
//! matter. Then, for each suit, the boards on which somebody has a flush are moved to their true
//! winners; of those it matters only which ranks have that suit. No board has three cards each of two
//! suits, so none is moved twice.

use alloc::vec::Vec;
use core::ops::Range;

use philos_core::List;

use super::{
    MAX_RANGES, Tally,
    matchup::{Combo, Matchup, choose},
    notation::WHOLE,
    symmetry::Symmetry,
    tally::winners,
};
use crate::hand::{
    community::Ranks,
    lanes::{self, ranks_in},
};

/// By the number of things, and how many of them are taken.
const CHOOSE: [[u32; 8]; 8] = {
    let (mut table, mut index) = ([[0; 8]; 8], 0);
    while index < 64 {
        table[index / 8][index % 8] = choose(index / 8, index % 8) as u32;
        index += 1;
    }
    table
};

/// The ranks of the cards to come.
#[derive(Clone)]
pub(super) struct Runout {
    /// Each rank, and how often it comes.
    groups: List<(u8, u8), 5>,
    /// The ranks of the whole board.
    board: Ranks,
}

/// Every runout that the deck can give.
pub(super) fn runouts(matchup: &Matchup) -> Vec<Runout> {
    /// `cards` is a board with these `groups`, in any suits.
    fn grow(deck: u64, cards: u64, groups: List<(u8, u8), 5>, all: &mut Vec<Runout>) {
        let lacking = 5 - cards.count_ones();
        if lacking == 0 {
            return all.push(Runout { groups, board: Ranks::of(cards) });
        }
        for rank in groups.last().map_or(0, |last| last.0 + 1)..13 {
            let mut cards = cards;
            for (count, bit) in (1..=lacking as u8).zip(lanes::bits(deck & of_rank(rank))) {
                cards |= 1 << bit;
                grow(deck, cards, groups.into_iter().chain([(rank, count)]).collect(), all);
            }
        }
    }
    let mut all = Vec::new();
    grow(matchup.deck, matchup.board, List::new(), &mut all);
    all
}

const fn of_rank(rank: u8) -> u64 {
    0x0001_0001_0001_0001 << rank
}

/// Counts the ways of giving each range a hand that have these `numbers`.
pub(super) fn count(
    matchup: &Matchup,
    symmetry: Symmetry,
    runouts: &[Runout],
    numbers: Range<u64>,
    tally: &mut Tally,
) {
    for mut number in numbers {
        let hands = matchup.ranges.iter().map(|range| {
            let combo = range[(number % range.len() as u64) as usize];
            number /= range.len() as u64;
            combo
        });
        let hands: List<Combo, MAX_RANGES> = hands.collect();
        let used = hands.iter().fold(0, |used, hand| used | hand.cards);
        if used.count_ones() as usize != hands.len() * matchup.hand_size {
            continue;
        }
        let orbit = symmetry.orbit(|suit| {
            hands.iter().fold(0, |all, hand| all << 16 | u128::from(ranks_in(hand.cards, suit)))
        });
        if orbit == 0 {
            continue;
        }
        let weights = hands.iter().map(|hand| f64::from(hand.weight) / f64::from(WHOLE));
        let weight = weights.product::<f64>() * f64::from(orbit);
        let deck = matchup.deck & !used;
        let boards = match hands.len() {
            2 => boards::<2>(matchup, &hands, deck, runouts),
            3 => boards::<3>(matchup, &hands, deck, runouts),
            4 => boards::<4>(matchup, &hands, deck, runouts),
            5 => boards::<5>(matchup, &hands, deck, runouts),
            _ => boards::<MAX_RANGES>(matchup, &hands, deck, runouts),
        };
        tally.weights.iter_mut().zip(boards).for_each(|(sum, won)| *sum += weight * f64::from(won));
    }
}

/// A suit in which somebody can make a flush.
#[derive(Clone, Copy)]
struct Draw<const N: usize> {
    holes: [u16; N],
    board: u16,
    deck: u16,
    /// How many cards of it must come for that.
    needs: usize,
}

/// How many boards each set of winners has.
fn boards<const N: usize>(
    matchup: &Matchup,
    hands: &[Combo],
    deck: u64,
    runouts: &[Runout],
) -> [i32; 1 << MAX_RANGES] {
    let (high, hands): (_, [Combo; N]) = (matchup.high, core::array::from_fn(|index| hands[index]));
    let left: [usize; 16] =
        core::array::from_fn(|rank| (deck & of_rank(rank as u8)).count_ones() as usize);
    let draws = (0..4).filter_map(|suit| {
        let (holes, board) =
            (hands.map(|hand| ranks_in(hand.cards, suit)), ranks_in(matchup.board, suit));
        let least = holes.iter().map(|&hole| high.flush_needs(hole)).min()?;
        let needs = least.saturating_sub(board.count_ones()) as usize;
        (needs <= matchup.to_come).then(|| Draw { holes, board, deck: ranks_in(deck, suit), needs })
    });
    let draws: List<Draw<N>, 4> = draws.collect();

    let mut won = [0; 1 << MAX_RANGES];
    for Runout { groups, board } in runouts {
        let ways = |(rank, count): (u8, u8), less: usize| {
            CHOOSE[(left[usize::from(rank % 16)] - less) % 8][usize::from(count % 8)]
        };
        let boards: u32 = groups.iter().map(|&group| ways(group, 0)).product();
        if boards == 0 {
            continue;
        }
        let plain = hands.map(|hand| high.unsuited(hand.ranks, *board));
        let mut unmoved = boards as i32;
        for draw in draws.iter().filter(|draw| draw.needs <= groups.len()) {
            // The ways to deal the ranks that the suit lacks; and for each other rank, its bit and
            // the ways to deal it without a card of the suit and with one.
            let (mut others, mut choices) = (1, List::<(u16, u32, u32), 5>::new());
            for &(rank, count) in groups {
                match draw.deck & 1 << rank {
                    0 => others *= ways((rank, count), 0),
                    bit => choices.push((bit, ways((rank, count), 1), ways((rank, count - 1), 1))),
                }
            }
            let Some(spare) = choices.len().checked_sub(draw.needs) else { continue };
            each_subset(&choices, spare, draw.board, others, &mut |suited, boards| {
                let values = (0..N).map(|at| plain[at].max(high.suited(draw.holes[at], suited)));
                won[winners(values)] += boards as i32;
                unmoved -= boards as i32;
            });
        }
        won[winners(plain.into_iter())] += unmoved;
    }
    won
}

/// Visits each set of the `choices` that leaves out at most `spare` of them, as its ranks with those
/// `taken`, and its ways times those `so_far`.
#[inline]
fn each_subset(
    mut choices: &[(u16, u32, u32)],
    spare: usize,
    mut taken: u16,
    mut so_far: u32,
    visit: &mut impl FnMut(u16, u32),
) {
    while let [(bit, without, with), rest @ ..] = choices {
        match spare {
            0 => {}
            1 => {
                let all = |(taken, ways), &(bit, _, with)| (taken | bit, ways * with);
                let (ranks, ways) = rest.iter().fold((taken, so_far * without), all);
                visit(ranks, ways);
            }
            _ => each_subset(rest, spare - 1, taken, so_far * without, visit),
        }
        (choices, taken, so_far) = (rest, taken | bit, so_far * with);
    }
    visit(taken, so_far);
}
