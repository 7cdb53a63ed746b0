//! Playouts in which everyone bets by the strength of their own cards.

use philos_core::{Game, List, Rng, Viewer};
use philos_poker::{Card, CardBag, Category, Hand, Move, Phase, Poker, Variant, View};

use super::{
    cards::{is_beaten, joined, rivals, shared},
    draws::Sorted,
    worth::Worth,
};
use crate::{Evaluation, Prospects, evaluation::by_scores, expert::keep_heaviest};

/// This many deals tell how strong a hand is.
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
        } else if view.phase == Phase::Showdown {
            let mucks = is_beaten(&view);
            return moves
                .iter()
                .zip(weights)
                .for_each(|(&mv, weight)| *weight = f32::from((mv == Move::Muck) == mucks));
        }
        let pot = view.seats.iter().map(|seat| seat.bet + seat.staked + seat.dead).sum::<u64>();
        let call = view.choices.map_or(0, |choices| choices.call);
        let (strength, before) = (strength(&view), pot.saturating_sub(call).max(1) as f32);
        // Whoever puts in many times the pot is met only by strong hands.
        let needed = |cost: u64| 0.92 * cost as f32 / (cost as f32 + before);
        for (&mv, weight) in moves.iter().zip(weights) {
            *weight = match mv {
                Move::Fold => f32::from(call > 0 && strength < 0.2 + 0.8 * needed(call)),
                Move::Check | Move::BringIn => 1.0,
                Move::Call => f32::from(strength >= needed(call)),
                _ => {
                    let margin = strength
                        - 0.5
                        - 0.45 * needed(game.effect(mv).map_or(0, |effect| effect.cost));
                    if margin > 0.0 { 0.3 + margin } else { 0.0 }
                }
            };
        }
    }
}

fn hand(cards: impl IntoIterator<Item = Card>) -> Hand {
    cards.into_iter().fold(Hand::EMPTY, Hand::with)
}

/// How many draws a variant has in which players draw for a low hand.
fn low_draws(variant: Variant) -> u8 {
    match variant {
        Variant::SingleDraw => 1,
        Variant::TripleDraw | Variant::Badugi => 3,
        _ => 0,
    }
}

/// Roughly what part of the pot the player to move can expect, by what they can see.
fn strength(view: &View) -> f32 {
    let (variant, board, own) = (view.rules.variant, shared(view), &view.hands[view.player]);
    let seen = view.hands.iter().map(|cards| cards.up).chain([own.down.known, view.board]);
    let unseen =
        seen.fold(view.rules.pack().cards(), |all, seen| all.checked_sub(seen).unwrap_or(all));
    // In seven-card stud, a shared card takes the place of each player's last.
    let size = variant.hand_size() - board.len().saturating_sub(variant.board_size());

    // The same cards always get the same deals, and so the same weights.
    let mut rng = Rng::new(own.down.known.distinct().bits());
    let mut stock: List<Card, 54> = unseen.iter().collect();
    let mut won = 0.0;
    for rival in rivals(view).cycle().take(DEALS.into()) {
        let mut left = stock.len();
        let mut fill = |mut cards: CardBag, size: usize| {
            for _ in 0..size.saturating_sub(cards.len()).min(left) {
                left -= 1;
                stock.swap(rng.below(left as u64 + 1) as usize, left);
                cards.insert(stock[left]);
            }
            cards
        };
        let board = fill(board, variant.board_size());
        // A rival's cards are dealt anew, so they have all their draws still to come.
        let hands = [(joined(own.down.known, own.up), view.street), (view.hands[rival].up, 0)];
        let [own, other] = hands.map(|(cards, drawn)| {
            let (dealt, draws) =
                (fill(cards, size), (1..=low_draws(variant).saturating_sub(drawn)).rev());
            let cards = draws.fold(dealt, |cards, left| fill(kept(view, cards, left), size));
            Worth::of(&view.rules, cards, board)
        });
        won += 0.5 * own.halves(other).iter().sum::<f32>();
    }
    // Each further rival makes it less likely, though most will fold.
    let heads_up = won / f32::from(DEALS);
    rivals(view).skip(1).fold(heads_up, |chance, _| chance * (0.7 + 0.3 * heads_up))
}

/// What a player keeps in the first of so many `draws`.
fn kept(view: &View, held: CardBag, draws: u8) -> CardBag {
    let sorted = Sorted::new(&view.rules, held, draws);
    sorted.keep(sorted.count())
}

/// The weight of a move of the exchange: what is made is kept, and for the rest, more cards are better.
fn exchange(view: &View, mv: Move) -> f32 {
    let (held, ranking) = (view.hands[view.player].down.known, view.rules.ranking());
    let without = |cards| held.checked_sub(cards).unwrap_or(held);
    if low_draws(view.rules.variant) > 0 {
        let unwanted = without(kept(view, held, low_draws(view.rules.variant) + 1 - view.street));
        return f32::from(
            mv == if unwanted.is_empty() { Move::Stand } else { Move::discard(unwanted) },
        );
    }
    let made = ranking.value(hand(held));
    match mv {
        Move::Stand if made.category() >= Category::Straight => 1.0,
        Move::Stand => 0.01,
        Move::Discard { cards, open: false } => {
            let kept = without(cards);
            let is_kept = |card: Card| kept.contains(card);
            let is_wild = |card: Card| card.is_joker() || card.rank() == view.rules.wild.0;
            let is_paired =
                |card: Card| held.iter().filter(|c| c.rank() == card.rank()).count() > 1;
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

#[cfg(test)]
mod tests {
    use alloc::format;

    use philos_core::{Event, Player};
    use philos_poker::Chance;

    use super::*;

    /// A game for two with the cards dealt in this order, and player 1 to move.
    fn dealt(variant: &str, cards: &str) -> View {
        let mut game = Poker::new(format!("variant={variant} players=2").parse().unwrap()).unwrap();
        for card in cards.split(' ').map(|card| card.parse().unwrap()) {
            game.advance(Event::Chance(match game.chance(0).unwrap() {
                Chance::Down(to, _) => Chance::Down(to, card),
                Chance::Up(to, _) => Chance::Up(to, card),
                _ => Chance::Board(card),
            }));
        }
        let mut view = game.view(Viewer::All);
        view.player = Player(1);
        view
    }

    #[test]
    fn a_hand_is_as_strong_as_its_variant_makes_it() {
        for (high, low, cards) in [
            ("seven-stud", "razz", "3d Kc 4d Kd 5d Kh"),
            ("omaha", "badugi", "3d Ac 4d Ad 5d Kc 6d Kd"),
        ] {
            let strength = |variant| strength(&dealt(variant, cards));
            assert!(strength(high) > strength(low) + 0.1, "{high}, {low}");
        }
    }
}
