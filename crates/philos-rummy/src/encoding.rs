//! Rummy for a learner. Each move is one action: there is one for every meld that exists.

use philos_core::{
    Event, EventOf, Game, Player,
    cards::{Card, CardSet, Rank},
};
use philos_env::{Encode, Mask, Observation, Space};

use crate::{
    MOST_PLAYERS, Meld, Move, Phase, Rummy, Seen,
    memory::{CARDS, PileMemory, turns_left},
};

/// A run begins with the ace, the two and so on up to the queen, and has 3 to 13 cards.
const RUN_STARTS: usize = 12;
const RUN_LENGTHS: usize = 11;

const STOCK: usize = 0;
const TAKE: usize = 1;
const FIRST_DISCARD: usize = 2;
const FIRST_LAY_OFF: usize = FIRST_DISCARD + CARDS;
const FIRST_SET: usize = FIRST_LAY_OFF + 3 * CARDS;
const FIRST_RUN: usize = FIRST_SET + 13 * 5;

/// What everyone has seen in this round.
#[derive(Clone, Default, Debug)]
pub struct Memory {
    pile: PileMemory<MOST_PLAYERS>,
    /// The pile that last became the stock.
    recycled: CardSet,
}

/// The place of a card's rank in a run, where an ace is low.
fn rung(card: Card) -> usize {
    (card.index() / 4 + 1) % 13
}

fn meld_action(meld: Meld) -> usize {
    let (cards, first) = (meld.cards(), meld.iter().next().unwrap_or(Card::JOKER));
    let (rank, suit) = (first.index() / 4, first.index() % 4);
    if meld.is_run() {
        FIRST_RUN + (suit * RUN_STARTS + rung(first)) * RUN_LENGTHS + cards.len() - 3
    } else {
        let missing_suit = (cards.bits() >> (4 * rank)).trailing_ones() as usize;
        FIRST_SET + 5 * rank + missing_suit
    }
}

/// 0 for a set, 1 for the low end of a run and 2 for its high end. A card fits at most one of each.
fn lay_off_row(card: Card, meld: Meld) -> usize {
    let is_high = match card.rank() {
        Some(Rank::Ace) => meld.cards().intersects(CardSet::rank(Rank::King)),
        _ => meld.iter().next().is_some_and(|first| rung(card) > rung(first)),
    };
    if meld.is_run() { 1 + usize::from(is_high) } else { 0 }
}

impl Rummy {
    fn action_of(&self, mv: Move) -> u32 {
        (match mv {
            Move::Stock => STOCK,
            Move::Take => TAKE,
            Move::Discard(card) => FIRST_DISCARD + card.index(),
            Move::LayOff { card, meld } => {
                let row = lay_off_row(card, self.round.melds[usize::from(meld)]);
                FIRST_LAY_OFF + row * CARDS + card.index()
            }
            Move::Meld(meld) => meld_action(meld),
        }) as u32
    }
}

impl Encode for Rummy {
    const VERSION: u32 = 1;

    type Memory = Memory;
    type Draft = ();

    fn actions(&self, space: &mut Space) {
        space.add("stock", [1]).add("take", [1]).add("discard", [CARDS]).add("lay-off", [3, CARDS]);
        space.add("set", [13, 5]).add("run", [4, RUN_STARTS, RUN_LENGTHS]);
    }

    fn observe(&self, seat: Player, memory: &Memory, _: Option<&()>, out: &mut impl Observation) {
        let (rules, round) = (self.rules(), &self.round);
        let (seats, hands) = ((seat, rules.players), &round.hands[..rules.players.into()]);
        memory.pile.observe(seat, hands, round.shown, &round.pile, out);
        out.bits("recycled", CARDS, memory.recycled.bits());

        let mut melded = [0; 2];
        round
            .melds
            .iter()
            .for_each(|meld| melded[usize::from(meld.is_run())] |= meld.cards().bits());
        out.rows("melds", [2, CARDS], melded);
        out.bits("fitting", CARDS, round.extensions.bits());
        out.bits("taken", CARDS, round.taken.bits());
        out.flag("drawn", round.phase == Phase::Play);
        out.flag("melded", round.melded);
        out.each_player("hand-sizes", seats, CARDS as u8, |player| hands[player.index()].len());
        out.count("stock", CARDS as u8, round.stock.len());
        out.count("turns-left", 255, turns_left(round.turns, rules.turn_limit));
        out.player("to-move", seats, self.turn().player());
        out.standings(seat, &self.sheet.tally, rules.limits());
    }

    fn begin_move(&self) {}

    fn mask(&self, (): &(), mask: &mut Mask) {
        mask.allow_all(self.moves().iter().map(|&mv| self.action_of(mv)));
    }

    fn act(&self, (): &mut (), action: u32) -> Option<EventOf<Self>> {
        self.moves().iter().copied().find(|&mv| self.action_of(mv) == action).map(Event::Move)
    }

    fn remember(&self, _: Player, seen: &Seen, memory: &mut Memory) {
        let round = &self.round;
        match *seen {
            Event::Move(Move::Discard(card)) => memory.pile.discard(round.player, card),
            Event::Move(Move::Stock) => {
                memory.pile.decline(round.player, &round.pile);
                if round.stock.is_empty() {
                    memory.recycled = round.pile.iter().rev().skip(1).copied().collect();
                }
            }
            _ => {}
        }
    }
}
