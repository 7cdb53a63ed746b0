//! Take what melds, shed high cards that have few outs and are safe to give, and knock unless gin is
//! near. The search only decides between close discards, as over more moves its noise outweighs what
//! it finds.

use philos_core::{Game, Player, Viewer};
use philos_rummy::{
    Card, CardSet, Gin, Scoring,
    gin::{self, Move, Phase, View},
};

use crate::{Evaluation, Prospects};

#[derive(Default, Debug)]
pub struct Advice;

/// What an unmelded card costs beyond its value, as it takes a turn to replace.
const TURN_COST: f32 = 1.0;
/// The share of a card's cost that each out takes off, and how many outs count.
const OUT_SHARE: f32 = 0.18;
const MAX_OUTS: usize = 5;
/// How quickly outs lose their worth from turn to turn, as the opponent nears a knock.
const OUT_DECAY: f32 = 0.12;
/// The cost of a discard for each card with which the opponent could meld it, and for each that
/// would meld it with a card that they are known to hold.
const RISK: f32 = 0.5;
const KNOWN_RISK: f32 = 1.5;
/// A player whose knock would leave at most so much deadwood does better to play on, for gin
/// or an undercut.
const PATIENCE: u16 = 6;
/// Before this turn the opponent has so much deadwood that any knock pays.
const EARLY: u32 = 6;
/// Only the discards whose cost is within so much of the least are searched.
const MARGIN: f32 = 1.0;
/// The cost of a discard from a meld, beyond the deadwood that it leaves.
const BROKEN_MELD: f32 = 100.0;
/// The points that a player can expect of a round for each point less of burden.
const POINTS_PER_BURDEN: f32 = 0.8;

impl Evaluation<Gin> for Advice {
    fn evaluate(&self, game: &Gin) -> Prospects {
        let view = game.view(Viewer::All);
        Prospects::from_points(2, 40.0, |player| {
            let total = view.tally.totals[player] as f32;
            if view.phase == Phase::Deal {
                return total;
            }
            total - POINTS_PER_BURDEN * Hand::new(&view, player).burden()
        })
    }

    fn horizon(&self) -> u32 {
        6
    }

    fn weigh(&self, game: &Gin, moves: &[Move], weights: &mut [f32]) {
        let view = game.view(Viewer::All);
        let hand = Hand::new(&view, view.player);
        if view.phase != Phase::Discard {
            let limit = view.knock_limit().unwrap_or(0);
            let takes = view.pile.last().is_some_and(|&top| hand.wants(top, limit));
            keep(moves, weights, |mv| (mv == Move::Take) == takes);
        } else if let Some(knock) = knock(&view, hand.cards, moves) {
            keep(moves, weights, |mv| mv == knock);
        } else {
            hand.weigh_discards(moves, weights);
        }
    }
}

fn keep(moves: &[Move], weights: &mut [f32], is_kept: impl Fn(Move) -> bool) {
    moves.iter().zip(weights).for_each(|(&mv, weight)| *weight = is_kept(mv).into());
}

/// A hand as its holder sees it.
struct Hand {
    cards: CardSet,
    unmelded: CardSet,
    /// The cards that may be in the stock.
    live: CardSet,
    /// The cards that the opponent has taken from the pile.
    opposed: CardSet,
    /// The share of a card's cost that each out takes off, at this stage of the round.
    out_share: f32,
}

impl Hand {
    fn new(view: &View, holder: Player) -> Self {
        let cards = view.hands[holder].known.distinct();
        let live = CardSet::STANDARD - cards - view.shown - view.pile.iter().copied().collect();
        let out_share = OUT_SHARE / (1.0 + OUT_DECAY * view.turns as f32);
        Self {
            cards,
            unmelded: gin::arrange(cards).unmelded,
            live,
            opposed: view.shown - cards,
            out_share,
        }
    }

    /// How far it is from a knock, after its best discard if it has drawn.
    fn burden(&self) -> f32 {
        if self.cards.len() == gin::HAND_SIZE {
            return self.burden_of(self.unmelded);
        }
        let each = self.unmelded.iter().map(|card| self.burden_of(self.unmelded - card.into()));
        each.reduce(f32::min).unwrap_or(0.0)
    }

    /// The cost of these `loose` cards, where one that may yet be melded costs less.
    fn burden_of(&self, loose: CardSet) -> f32 {
        let cost = |card| {
            let outs = (outs(card, loose) & self.live).len().min(MAX_OUTS);
            (f32::from(value(card)) + TURN_COST) * (1.0 - self.out_share * outs as f32)
        };
        loose.iter().map(cost).sum()
    }

    /// The cost of giving the opponent `card`.
    fn risk(&self, card: Card) -> f32 {
        let possible = self.live | self.opposed;
        let partners = outs(card, possible | card.into()) & possible;
        let known = outs(card, self.opposed | card.into()) & possible;
        RISK * partners.len() as f32 + KNOWN_RISK * known.len() as f32
    }

    /// Whether `top` lowers the deadwood by going into a meld, or lowers it enough for a knock.
    fn wants(&self, top: Card, limit: u8) -> bool {
        let with_top = gin::arrange(self.cards | top.into());
        let worst = (with_top.unmelded - top.into()).iter().map(value).max().unwrap_or(0);
        let (before, after) = (Scoring::Winner.count(self.unmelded), with_top.deadwood - worst);
        let is_useful =
            !with_top.unmelded.contains(top) || before > limit.into() && after <= limit.into();
        after < before && is_useful
    }

    /// Weighs the discards of unmelded cards that cost little more than the best one.
    fn weigh_discards(&self, moves: &[Move], weights: &mut [f32]) {
        for (&mv, cost) in moves.iter().zip(&mut *weights) {
            *cost = match mv {
                Move::Discard(card) if self.unmelded.contains(card) => {
                    self.burden_of(self.unmelded - card.into()) + self.risk(card)
                }
                Move::Discard(card) => {
                    BROKEN_MELD + f32::from(gin::deadwood(self.cards - card.into()))
                }
                _ => f32::INFINITY,
            };
        }
        let least = weights.iter().copied().fold(f32::INFINITY, f32::min);
        weights.iter_mut().for_each(|cost| *cost = (1.0 - (*cost - least) / MARGIN).max(0.0));
    }
}

/// The best knock among the `moves`, unless the hand is better played on for gin or an undercut.
fn knock(view: &View, hand: CardSet, moves: &[Move]) -> Option<Move> {
    let knocks = moves.iter().filter_map(|&mv| match mv {
        Move::Knock(card) => Some((gin::deadwood(hand - card.into()), card)),
        _ => None,
    });
    let (deadwood, card) = knocks.min()?;
    let rules = view.rules;
    // Within two more turns, the round could be void.
    let is_last_chance = view.stock.len() <= 4
        || (1..=view.turns.saturating_add(2)).contains(&rules.turn_limit.into());
    // A knock wins some ten points.
    let may_win_game =
        rules.target > 0 && view.tally.totals[view.player] >= i64::from(rules.target) - 10;
    let plays_on = (1..=PATIENCE).contains(&deadwood) && view.turns >= EARLY;
    (!plays_on || is_last_chance || may_win_game).then_some(Move::Knock(card))
}

fn value(card: Card) -> u16 {
    Scoring::Winner.count(card.into())
}

/// The cards that would make a meld with `card` and another of the `loose` ones.
fn outs(card: Card, loose: CardSet) -> CardSet {
    // Four bits for each rank, with the aces moved below the twos.
    let ace_low =
        |cards: CardSet| (cards.bits() << 4 | cards.bits() >> 48) & CardSet::STANDARD.bits();
    let (own, others) = (ace_low(card.into()), ace_low(loose));
    let beside = |gap: u32| [own >> gap, own << gap].map(|place| place & others);
    let ([below, above], [two_below, two_above]) = (beside(4), beside(8));
    let ends = below >> 4 | below << 8 | above << 4 | above >> 8;
    let runs = (ends | two_below << 4 | two_above >> 4) & CardSet::STANDARD.bits();
    let rank = card.rank().map_or(CardSet::EMPTY, CardSet::rank);
    let sets = if (loose & rank).len() > 1 { rank } else { CardSet::EMPTY };
    (CardSet::from_bits(runs >> 4 | (runs & 0xf) << 48) | sets) - card.into()
}

#[test]
fn the_outs_of_a_card_complete_its_sets_and_its_ace_low_runs() {
    let of = |card: &str, loose: &str| {
        let loose = loose.parse().unwrap();
        outs(card.parse().unwrap(), loose) - loose
    };
    assert_eq!(of("7h", "7h 8h 7s 2c"), "6h 9h 7c 7d".parse().unwrap());
    assert_eq!(of("3d", "Ad 3d 5d"), "2d 4d".parse().unwrap());
    assert_eq!(of("Kc", "Qc Kc Ac"), "Jc".parse().unwrap());
}
