//! Simple players of any variant, who judge their cards against one random hand.

use philos_bots::{Bot, Kind, Level};
use philos_core::{Event, EventOf, Game, Invalid, Player, Rng, Seed, Turn};
use philos_poker::{CardBag, Move, Phase, Poker, View};

const DEALS: u16 = 60;

/// From the chance to beat a random hand, the pot odds and the raises so far: the part of the pot to
/// raise by; 0 to call; or `None` to fold.
type Rule = fn(f64, f64, u8) -> Option<f64>;

pub(crate) struct Style {
    rule: Rule,
    rng: Rng,
}

impl Style {
    pub(crate) fn named(name: &str) -> Option<Self> {
        let rule: Rule = match name {
            "caller" => |_, _, _| Some(0.0),
            "maniac" => |chance, _, raises| match chance > 0.4 {
                _ if raises < 3 => Some(1.0),
                is_fair => is_fair.then_some(f64::from(chance > 0.7)),
            },
            "rock" => |chance, odds, raises| match chance > 0.78 + 0.04 * f64::from(raises) {
                true => Some(0.7),
                false => (chance > 0.45 + 0.5 * odds).then_some(0.0),
            },
            "pot-odds" => |chance, odds, raises| {
                // Each raise is taken to mean one more hand to beat.
                let chance = chance.powi(raises.max(1).into());
                if chance > 0.66 { Some(0.6) } else { (chance > odds + 0.1).then_some(0.0) }
            },
            _ => return None,
        };
        Some(Self { rule, rng: Rng::new(0) })
    }

    /// How often its cards beat a random hand, if both are filled up and nobody draws.
    fn chance(&mut self, view: &View) -> f64 {
        let (variant, hand) = (view.rules.variant, view.hands[view.player]);
        let own: CardBag = hand.down.known.iter().chain(hand.up).collect();
        let shared = if variant.board_size() > 0 { view.board } else { CardBag::EMPTY };
        let mut unseen = view.rules.pack().cards();
        own.iter().chain(view.board).for_each(|card| _ = unseen.remove(card));
        let halves = (0..DEALS).map(|_| {
            let mut stock = unseen;
            let mut fill = |cards: CardBag, size: usize| -> CardBag {
                let new = (cards.len()..size).filter_map(|_| stock.draw(&mut self.rng));
                cards.iter().chain(new).collect()
            };
            let board = fill(shared, variant.board_size());
            let [own, other] = [own, CardBag::EMPTY]
                .map(|cards| view.rules.strength(fill(cards, variant.hand_size()), board));
            let (high, low) = (own.high.cmp(&other.high), own.low.cmp(&other.low));
            let first = if own.high.is_some() { high } else { low };
            let second = if own.low.or(other.low).is_some() { low } else { high };
            f64::from(first as i8 + second as i8 + 2)
        });
        halves.sum::<f64>() / f64::from(4 * DEALS)
    }
}

impl Bot<Poker> for Style {
    fn choose(&mut self, view: &View, seat: Player) -> Result<Option<EventOf<Poker>>, Invalid> {
        let is_to_move = Poker::imagine(view, &mut self.rng)?.turn() == Turn::Player(seat);
        let Some(choices) = view.choices.filter(|_| is_to_move && view.phase == Phase::Bet) else {
            return Kind::Level(Level::Casual)
                .build::<Poker>(self.rng.next_u64())
                .choose(view, seat);
        };
        let staked: u64 = view.seats.iter().map(|seat| seat.bet + seat.staked + seat.dead).sum();
        let (pot, standing) = ((staked + choices.call).max(1) as f64, view.betting.standing);
        let wish =
            (self.rule)(self.chance(view), choices.call as f64 / pot, view.betting.full_bets);
        Ok(Some(Event::Move(match (wish, choices.raise) {
            (Some(size), Some(amounts)) if size > 0.0 => {
                let to = amounts.round_down(standing + (size * pot) as u64);
                if standing == 0 { Move::Bet(to) } else { Move::Raise(to) }
            }
            _ if choices.bring_in => Move::BringIn,
            _ if choices.call == 0 => Move::Check,
            (None, _) => Move::Fold,
            _ => Move::Call,
        })))
    }

    fn reseed(&mut self, seed: Seed) {
        self.rng = Rng::new(seed);
    }
}
