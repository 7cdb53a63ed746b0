//! A control variate: the pot times the change in equity that each card brings. Its mean is 0
//! however the players play, so taking it from their winnings removes noise and adds no bias.

use philos_core::{Event, EventOf, Game, Rng, Viewer};
use philos_poker::{CardBag, Chance, Poker, Status, Strength, View};

const RUNOUTS: u16 = 100;

/// The luck of the players whose seats have one parity.
pub(crate) struct Luck {
    pub(crate) chips: f64,
    parity: usize,
    /// Their equity after the last card, unless somebody has moved since.
    equity: Option<f64>,
    rng: Rng,
}

impl Luck {
    pub(crate) fn new(parity: usize, rng: Rng) -> Self {
        Self { chips: 0.0, parity, equity: None, rng }
    }

    /// Takes note of an `event` in the state `before` it. The first cards are left to the duplicate.
    pub(crate) fn note(&mut self, before: &Poker, event: EventOf<Poker>) {
        let Event::Chance(chance) = event else { return self.equity = None };
        let mut view = before.view(Viewer::All);
        if view.street == 0 {
            return;
        }
        let old = self.equity.unwrap_or_else(|| self.estimate(&view));
        view.stock.known.remove(chance.card());
        match chance {
            Chance::Down(to, card) | Chance::Up(to, card) => view.hands[to].up.insert(card),
            _ => view.board.insert(chance.card()),
        };
        let (new, pot) =
            (self.estimate(&view), view.pots.iter().map(|pot| pot.amount).sum::<u64>());
        self.chips += (new - old) * pot as f64;
        self.equity = Some(new);
    }

    /// Their mean share of the pot if all hands are filled up, and nobody folds or draws again.
    fn estimate(&mut self, view: &View) -> f64 {
        let variant = view.rules.variant;
        let shared = if variant.board_size() > 0 { view.board } else { CardBag::EMPTY };
        let shares = (0..RUNOUTS).map(|_| {
            let mut stock = view.stock.known;
            let mut fill = |cards: CardBag, size: usize| -> CardBag {
                let new = (cards.len()..size).filter_map(|_| stock.draw(&mut self.rng));
                new.collect::<CardBag>().checked_add(cards).unwrap_or(cards)
            };
            let board = fill(shared, variant.board_size());
            let hands: Vec<(bool, Strength)> = (view.hands.entries())
                .filter(|&(player, _)| view.seats[player].status == Status::In)
                .map(|(player, hand)| {
                    let cards = hand.up.checked_add(hand.down.known).unwrap_or(hand.up);
                    let strength = view.rules.strength(fill(cards, variant.hand_size()), board);
                    (player.index() % 2 == self.parity, strength)
                })
                .collect();
            match (share(&hands, |hand| hand.high), share(&hands, |hand| hand.low)) {
                (Some(high), Some(low)) => 0.5 * (high + low),
                (high, low) => high.or(low).unwrap_or(0.0),
            }
        });
        shares.sum::<f64>() / f64::from(RUNOUTS)
    }
}

/// The part of the best `hands` by this `value` that are marked, if any has such a value.
fn share<T: Ord>(hands: &[(bool, Strength)], value: fn(&Strength) -> Option<T>) -> Option<f64> {
    let best = Some(hands.iter().filter_map(|hand| value(&hand.1)).max()?);
    let winners = hands.iter().filter(|hand| value(&hand.1) == best);
    Some(winners.clone().filter(|hand| hand.0).count() as f64 / winners.count() as f64)
}
