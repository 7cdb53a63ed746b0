//! Short playouts that meld at once and keep what may come to a meld; then who is nearer to going out.

use philos_core::{Game, PerPlayer, Viewer};
use philos_rummy::{Card, CardSet, Declaration, Meld, Move, Phase, Rummy, View};

use crate::{Evaluation, Prospects, Stance};

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<Rummy> for Advice {
    fn evaluate(&self, game: &Rummy) -> Prospects {
        let (view, scores) = (game.view(Viewer::All), game.scores());
        let burdens: PerPlayer<f32> = PerPlayer::from_fn(game.players(), |player| {
            let hand = view.hands[player].known.distinct();
            let cards = hand.iter().map(|card| 1.0 - 0.2 * promise(&view, hand, card).min(4.0));
            3.0 * cards.sum::<f32>() + 0.2 * f32::from(view.rules.scoring.count(hand))
        });
        let in_play = f32::from(view.phase != Phase::Deal);
        Prospects::from_points(game.players(), 40.0, |player| {
            let left = view.dropouts.forfeits().iter().position(|left| left.player() == player);
            left.map_or(scores[player] as f32 - in_play * burdens[player], |order| {
                LEFT / (order + 1) as f32
            })
        })
    }

    fn horizon(&self) -> u32 {
        24
    }

    fn weigh(&self, game: &Rummy, moves: &[Move], weights: &mut [f32]) {
        let view = game.view(Viewer::All);
        let hand = view.hands[view.player].known.distinct();
        let can_lay = moves.iter().any(|mv| matches!(mv, Move::Meld(_) | Move::LayOff { .. }));
        let top = view.pile.last().map_or(0.0, |&card| promise(&view, hand, card));
        for (mv, weight) in moves.iter().zip(weights) {
            *weight = match *mv {
                // Two players who each take what is of no use at once would never finish.
                Move::Take => f32::from(top >= USABLE) * 20.0,
                Move::Meld(meld) => 2.0 * meld.cards().len() as f32,
                Move::Discard(_) if can_lay => 0.0,
                Move::Discard(card) => {
                    let cost = 5.0 + f32::from(view.rules.scoring.count(CardSet::of(card)));
                    let use_ = 1.0 + 2.0 * promise(&view, hand, card);
                    cost / (use_ * use_)
                }
                _ => 1.0,
            };
        }
    }

    /// Dropping out never gains a place.
    fn stance(&self, _: &Rummy, _: Declaration) -> Stance {
        Stance::Against
    }
}

/// The points of the first player to drop out: far below any total.
const LEFT: f32 = -1e8;

/// The promise of a card that can be laid now.
const USABLE: f32 = 4.0;

/// How near `card` is to being laid, with the rest of `hand`.
fn promise(view: &View, hand: CardSet, card: Card) -> f32 {
    let Some((rank, suit)) = card.rank().zip(card.suit()) else { return 0.0 };
    let kin = (hand & (CardSet::rank(rank) | CardSet::suit(suit))) | CardSet::of(card);
    let melds = kin.len() >= 3 && Meld::all_in(kin).any(|meld| meld.cards().contains(card));
    if melds || view.melds.iter().any(|meld| meld.extensions().contains(card)) {
        return USABLE;
    }
    let steps = |other: Card| {
        let apart = other.rank().map_or(0, |other| other.index().abs_diff(rank.index()));
        apart.min(13 - apart)
    };
    let partners = kin.iter().filter(|&other| other != card).map(|other| match steps(other) {
        0 | 1 => 1.0,
        2 => 0.5,
        _ => 0.0,
    });
    partners.sum::<f32>().min(2.0)
}
