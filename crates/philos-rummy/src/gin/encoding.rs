//! Gin rummy for a learner. Each move is one action.

use philos_core::{Event, EventOf, Game, Player, cards::Card};
use philos_env::{Encode, Mask, Observation, Space};

use super::{Gin, Move, PLAYERS, Phase, Seen};
use crate::memory::{CARDS, PileMemory, turns_left};

const STOCK: u32 = 0;
const TAKE: u32 = 1;
const PASS: u32 = 2;
const FIRST_DISCARD: u32 = 3;
const FIRST_KNOCK: u32 = FIRST_DISCARD + CARDS as u32;

const PHASES: [Phase; 5] =
    [Phase::FirstOffer, Phase::SecondOffer, Phase::Passed, Phase::Draw, Phase::Discard];

impl Encode for Gin {
    const VERSION: u32 = 1;

    type Memory = PileMemory<{ PLAYERS as usize }>;
    type Draft = ();

    fn actions(&self, space: &mut Space) {
        space.add("stock", [1]).add("take", [1]).add("pass", [1]);
        space.add("discard", [CARDS]).add("knock", [CARDS]);
    }

    #[inline]
    fn observe(
        &self,
        seat: Player,
        memory: &Self::Memory,
        draft: Option<&()>,
        out: &mut impl Observation,
    ) {
        let (rules, round) = (self.rules(), &self.round);
        memory.observe(seat, &round.hands, round.shown, &round.pile, out);
        out.bits("taken", CARDS, round.taken.bits());
        out.one_hot("phase", PHASES.len(), PHASES.iter().position(|&phase| phase == round.phase));
        out.count(
            "knock-limit",
            10,
            round.upcard.map_or(0, |upcard| rules.knock.limit(upcard).into()),
        );
        out.count("stock", CARDS as u8, round.stock.len());
        out.count("turns-left", 255, turns_left(round.turns, rules.turn_limit));
        out.flag("to-move", draft.is_some());
        out.standings(seat, &self.sheet.tally, rules.limits());
    }

    fn begin_move(&self) {}

    #[inline]
    fn mask(&self, (): &(), mask: &mut Mask) {
        mask.allow_all(self.moves().iter().map(|&mv| match mv {
            Move::Stock => STOCK,
            Move::Take => TAKE,
            Move::Pass => PASS,
            Move::Discard(card) => FIRST_DISCARD + card.index() as u32,
            Move::Knock(card) => FIRST_KNOCK + card.index() as u32,
        }));
    }

    #[inline]
    fn act(&self, (): &mut (), action: u32) -> Option<EventOf<Self>> {
        let card = |first: u32| Card::from_index((action - first) as usize);
        Some(Event::Move(match action {
            STOCK => Move::Stock,
            TAKE => Move::Take,
            PASS => Move::Pass,
            FIRST_DISCARD..FIRST_KNOCK => Move::Discard(card(FIRST_DISCARD)?),
            _ => Move::Knock(card(FIRST_KNOCK)?),
        }))
    }

    #[inline]
    fn remember(&self, _: Player, seen: &Seen, memory: &mut Self::Memory) {
        match *seen {
            Event::Move(Move::Discard(card)) => memory.discard(self.round.player, card),
            Event::Move(Move::Stock | Move::Pass) => {
                memory.decline(self.round.player, &self.round.pile)
            }
            _ => {}
        }
    }
}
