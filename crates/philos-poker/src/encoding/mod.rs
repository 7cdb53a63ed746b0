//! Poker for a learner. A bet is one of the four listed sizes, and an exchange takes an action for
//! each card.

mod actions;
mod memory;
mod observation;

use alloc::string::String;

use philos_core::{EventOf, Game, Player};
use philos_env::{Encode, Mask, Observation, Reward, Space};

use self::{actions::Entered, memory::Memory};
use crate::{Poker, Rules, Seen, rules::street::Draw};

/// The 52 cards and the joker.
const CARDS: usize = 53;

fn has_exchange(rules: &Rules) -> bool {
    rules.streets().iter().any(|street| street.draw != Draw::None)
}

impl Encode for Poker {
    const VERSION: u32 = 1;

    type Memory = Memory;
    type Draft = Entered;

    fn actions(&self, space: &mut Space) {
        actions::name(self.rules(), space);
    }

    #[inline]
    fn observe(
        &self,
        seat: Player,
        memory: &Memory,
        draft: Option<&Entered>,
        out: &mut impl Observation,
    ) {
        observation::write(self, seat, memory, draft, out);
    }

    #[inline]
    fn begin_move(&self) -> Entered {
        Entered::new(self)
    }

    #[inline]
    fn mask(&self, draft: &Entered, mask: &mut Mask) {
        draft.mask(self, mask);
    }

    #[inline]
    fn act(&self, draft: &mut Entered, action: u32) -> Option<EventOf<Self>> {
        draft.act(self, action).map(philos_core::Event::Move)
    }

    fn action_text(&self, _: &Entered, action: u32) -> Option<String> {
        actions::text(self.rules(), action)
    }

    #[inline]
    fn remember(&self, _: Player, seen: &Seen, memory: &mut Memory) {
        memory.note(self, seen);
    }

    /// A tournament is played for the places, and any other game for the chips.
    fn reward(&self) -> Reward {
        if self.rules().levels.rounds() > 0 { Reward::Place } else { Reward::Score }
    }
}
