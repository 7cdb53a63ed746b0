//! Playouts in which everyone bets by the strength of their own cards.

use philos_core::{Game, Rng, Viewer};
use philos_poker::{Card, CardBag, Category, Hand, Move, Phase, Poker, Status, Variant, View};

use super::keep_heaviest;
use crate::{Evaluation, Prospects, evaluation::by_scores};

/// So many deals tell how strong a hand is.
const DEALS: u16 = 32;

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<Poker> for Advice {
    fn evaluate(&self, game: &Poker) -> Prospects {
        let seats = game.view(Viewer::All).seats;
        let chips: u64 = seats.iter().map(|seat| seat.stack + seat.bet + seat.staked).sum();
        by_scores(game, chips as f32 / seats.len() as f32)
    }

    fn horizon(&self) -> u32 {
        400
    }

    fn weigh(&self, game: &Poker, moves: &[Move], weights: &mut [f32]) {
        let view = game.view(Viewer::All);
        if view.phase == Phase::Exchange {
            moves.iter().zip(&mut *weights).for_each(|(&mv, weight)| *weight = exchange(&view, mv));
            return keep_heaviest(weights, 3);
        }
        let pot = view.seats.iter().map(|seat| seat.bet + seat.staked + seat.dead).sum::<u64>();
        let call = view.choices.map_or(0, |choices| choices.call);
        let (strength, before) = (strength(&view), pot.saturating_sub(call).max(1) as f32);
        // Whoever puts in many times the pot is met only by strong hands.
        let needed = |cost: u64| 0.92 * cost as f32 / (cost as f32 + before);
        for (&mv, weight) in moves.iter().zip(weights) {
            *weight = match mv {
                Move::Fold => f32::from(call > 0 && strength < 0.2 + 0.8 * needed(call)),
                Move::Check => 1.0,
                Move::Call => f32::from(strength >= needed(call)),
                _ => {
                    let margin = strength - 0.5 - 0.45 * needed(game.effect(mv).map_or(0, |effect| effect.cost));
                    if margin > 0.0 { 0.3 + margin } else { 0.0 }
                }
            };
        }
    }
}

fn hand(cards: impl IntoIterator<Item = Card>) -> Hand {
    cards.into_iter().fold(Hand::EMPTY, Hand::with)
}

/// Roughly how likely the player to move is to hold the best hand, by what they can see.
fn strength(view: &View) -> f32 {
    let is_holdem = view.rules.variant == Variant::Holdem;
    let board = if is_holdem { view.board } else { CardBag::EMPTY };
    let own = &view.hands[view.player];
    let seen = view.hands.iter().map(|cards| cards.up).chain([own.down.known, view.board]);
    let unseen = seen.fold(view.rules.pack().cards(), |all, seen| all.checked_sub(seen).unwrap_or(all));
    let rivals = || {
        let still_in = view.seats.entries().filter(|(_, seat)| seat.status == Status::In);
        still_in.map(|(player, _)| player).filter(|&player| player != view.player)
    };

    // The same cards always get the same deals, and so the same weights.
    let mut rng = Rng::new(own.down.known.distinct().bits());
    let (ranking, size) = (view.rules.ranking(), if is_holdem { 7 } else { 5 });
    let mut stock: philos_core::List<Card, 54> = unseen.iter().collect();
    let mut wins = 0.0;
    for rival in rivals().cycle().take(DEALS.into()) {
        let mut left = stock.len();
        let mut fill = |mut hand: Hand, size: usize| {
            while hand.len() < size && left > 0 {
                left -= 1;
                stock.swap(rng.below(left as u64 + 1) as usize, left);
                hand.insert(stock[left]);
            }
            hand
        };
        let shared = fill(hand(board), if is_holdem { 5 } else { 0 });
        let own = fill(own.down.known.iter().chain(own.up).fold(shared, Hand::with), size);
        let other = fill(view.hands[rival].up.iter().fold(shared, Hand::with), size);
        wins += 0.5 * f32::from(ranking.value(own).cmp(&ranking.value(other)) as i8 + 1);
    }
    // Each further rival makes it less likely, though most will fold.
    let heads_up = wins / f32::from(DEALS);
    rivals().skip(1).fold(heads_up, |chance, _| chance * (0.7 + 0.3 * heads_up))
}

/// The weight of a move of the exchange: what is made is kept, and for the rest, more cards are better.
fn exchange(view: &View, mv: Move) -> f32 {
    let (held, ranking) = (view.hands[view.player].down.known, view.rules.ranking());
    let without = |cards| held.checked_sub(cards).unwrap_or(held);
    let made = ranking.value(hand(held));
    match mv {
        Move::Stand if made.category() >= Category::Straight => 1.0,
        Move::Stand => 0.01,
        Move::Discard { cards, open: false } => {
            let kept = without(cards);
            let is_kept = |card: Card| kept.contains(card);
            let is_wild = |card: Card| card.is_joker() || card.rank() == view.rules.wild.0;
            let is_paired = |card: Card| held.iter().filter(|c| c.rank() == card.rank()).count() > 1;
            let keeps_all = held.iter().filter(|&c| is_wild(c) || is_paired(c)).all(is_kept);
            let height: usize = kept.iter().filter_map(Card::rank).map(|rank| rank.index()).sum();
            let is_flush_draw =
                kept.len() == 4 && kept.iter().all(|c| kept.iter().all(|d| c.suit() == d.suit()));
            let count = if is_flush_draw { 4.0 } else { cards.len().min(3) as f32 };
            f32::from(keeps_all && made.category() < Category::Straight)
                * (count + 0.01 * height as f32)
        }
        Move::Swap { give, take } => {
            let new = ranking.value(hand(without(give).iter().chain(take)));
            if new > made { 1.0 + f32::from(new.bits()) } else { 0.0 }
        }
        _ => 0.0,
    }
}
