//! Liar for a learner: its own die, the claim, and two actions.

use philos_core::{Event, EventOf, Game, Player, dice::Die};
use philos_env::{Encode, Mask, Observation, Space};

use crate::liar::{Liar, Move};

impl Encode for Liar {
    const VERSION: u32 = 1;

    type Memory = ();
    type Draft = ();

    fn actions(&self, space: &mut Space) {
        space.add("raise", [1]).add("doubt", [1]);
    }

    fn observe(&self, seat: Player, (): &(), _: Option<&()>, out: &mut impl Observation) {
        let view = self.view(seat.into());
        out.one_hot("die", 6, view.dice.get(seat.index()).and_then(|die| die.0).map(Die::index));
        out.count("claim", 6 * self.players(), view.claim.into());
        out.player("to-move", (seat, self.players()), self.turn().player());
    }

    fn begin_move(&self) {}

    fn mask(&self, (): &(), mask: &mut Mask) {
        mask.allow_all(self.moves().into_iter().map(|mv| mv as u32));
    }

    fn act(&self, (): &mut (), action: u32) -> Option<EventOf<Self>> {
        Some(Event::Move([Move::Raise, Move::Doubt][action as usize]))
    }
}
