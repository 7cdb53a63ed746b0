//! High Card for a learner: one action chooses a card, and another lays it.

use philos_core::{
    Event, EventOf, Game, Player,
    cards::{Card, CardBag},
};
use philos_env::{Encode, Mask, Observation, Space};

use crate::high_card::{ACE, Fault, HighCard};

const LAY: u32 = 52;

impl Encode for HighCard {
    const VERSION: u32 = 1;

    /// The cards that the seat has been dealt.
    type Memory = CardBag;
    type Draft = Option<Card>;

    fn actions(&self, space: &mut Space) {
        space.add("choose", [52]).add("lay", [1]);
    }

    fn observe(
        &self,
        seat: Player,
        dealt: &CardBag,
        draft: Option<&Option<Card>>,
        out: &mut impl Observation,
    ) {
        let owner = if self.has(Fault::LeakInObservation) { seat.left(2) } else { seat };
        out.cards("hand", [52], 0, [self.hands[owner.index()]]);
        out.cards("dealt", [52], 0, [*dealt]);
        let chosen = draft.copied().flatten().filter(|_| !self.has(Fault::HidesDraft));
        out.one_hot("chosen", 52, chosen.map(Card::index));
        out.part("tricks", [1], if self.has(Fault::ExceedsBound) { 1 } else { 5 })[0] =
            self.tricks[seat.index()];
        if self.has(Fault::ChangesShape) && self.led.is_some() {
            out.flag("led", true);
        }
    }

    fn begin_move(&self) -> Option<Card> {
        None
    }

    fn mask(&self, chosen: &Option<Card>, mask: &mut Mask) {
        if chosen.is_some() {
            return mask.allow_if(LAY, !self.has(Fault::MaskEndsDead));
        }
        let mut cards = self.moves();
        match self.rules.fault {
            Fault::MaskHidesMove if cards.len() > 1 => _ = cards.pop(),
            Fault::MaskAllowsTwice => cards.push(cards[0]),
            Fault::MaskAllowsStranger if !cards.contains(&ACE) => cards.push(ACE),
            _ => {}
        }
        mask.allow_all(cards.into_iter().map(|card| card.index() as u32));
    }

    fn act(&self, chosen: &mut Option<Card>, action: u32) -> Option<EventOf<Self>> {
        if action == LAY {
            return chosen.map(Event::Move);
        }
        *chosen = Card::from_index(action as usize);
        None
    }

    fn remember(&self, seat: Player, _: &Self::Seen, dealt: &mut CardBag) {
        let owner = if self.has(Fault::LeakInMemory) { seat.left(2) } else { seat };
        *dealt = (dealt.distinct() | self.hands[owner.index()].distinct()).into();
    }
}
